import django.db.models.deletion
from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("games", "0013_seat_declined_by")]

    operations = [
        migrations.CreateModel(
            name="GameArchive",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("packed", models.BinaryField()),
            ],
        ),
        # The default makes every game due, and PostgreSQL rewrites no row for it, as it would for
        # an update of those that have ended. The worker passes over the live ones.
        migrations.AddField(
            model_name="game",
            name="archive_at",
            field=models.DateTimeField(default=timezone.now, null=True),
            preserve_default=False,
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("archive_at__isnull", False)),
                fields=["archive_at"],
                name="games_to_archive",
            ),
        ),
    ]
