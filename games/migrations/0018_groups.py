from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_presence_and_local_seats"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="group_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="group_name",
            field=models.CharField(default="", max_length=80),
        ),
        migrations.AddField(
            model_name="report",
            name="group_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("group_id__isnull", False)),
                fields=["group_id", "ended_at"],
                name="games_of_group",
            ),
        ),
    ]
