import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import players.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0017_presence_and_local_seats"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CountedGame",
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
            ],
        ),
        migrations.CreateModel(
            name="StatsBacklog",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "after",
                    models.UUIDField(default=uuid.UUID("00000000-0000-0000-0000-000000000000")),
                ),
                (
                    "through",
                    models.UUIDField(default=uuid.UUID("ffffffff-ffff-ffff-ffff-ffffffffffff")),
                ),
                ("due_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Stats",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("preset", models.CharField(max_length=32)),
                ("public", models.BooleanField()),
                ("places", models.JSONField(default=players.models.no_places)),
                ("captures", models.IntegerField(default=0)),
                ("captured", models.IntegerField(default=0)),
                ("faces", models.JSONField(default=players.models.no_faces)),
                ("ahead", models.IntegerField(default=0)),
                ("behind", models.IntegerField(default=0)),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("account", "other", "preset", "public"), name="one_row_of_stats"
                    )
                ],
            },
        ),
    ]
