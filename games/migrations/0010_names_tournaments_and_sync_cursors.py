import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_fill_in_decline_codes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="name",
            field=models.CharField(default="", max_length=80),
        ),
        migrations.AddField(
            model_name="game",
            name="tournament",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="notice",
            name="prepared",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="SyncCursor",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("live_through", models.BigIntegerField()),
                ("rest_through", models.BigIntegerField(null=True)),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
