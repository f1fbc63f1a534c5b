import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0010_names_tournaments_and_sync_cursors"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=80)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=16,
                    ),
                ),
                (
                    "invite_code",
                    models.CharField(
                        default=games.models.game.new_invite_code, max_length=32, unique=True
                    ),
                ),
                ("revision", models.IntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("starts_at", models.DateTimeField(null=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "format",
                    models.CharField(
                        choices=[("league", "League"), ("knockout", "Knockout")],
                        default="league",
                        max_length=16,
                    ),
                ),
                ("table_size", models.SmallIntegerField(default=4)),
                ("rounds", models.SmallIntegerField(null=True)),
                ("round", models.SmallIntegerField(default=0)),
                ("max_players", models.SmallIntegerField(default=1024)),
                ("accept_bots", models.BooleanField(default=False)),
                ("rules", models.JSONField()),
                ("turn_seconds", models.IntegerField()),
                ("bank_seconds", models.IntegerField()),
                ("game_seconds", models.IntegerField(null=True)),
                ("on_timeout", models.CharField(default="autoplay", max_length=8)),
                (
                    "ask",
                    models.CharField(
                        choices=[("every_choice", "Every Choice"), ("key_moments", "Key Moments")],
                        default="key_moments",
                        max_length=16,
                    ),
                ),
                ("visibility", models.CharField(default="private", max_length=8)),
                ("rated", models.BooleanField(default=False)),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="organised",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("invited", "Invited"),
                            ("entered", "Entered"),
                            ("left", "Left"),
                            ("absent", "Absent"),
                            ("removed", "Removed"),
                            ("replaced", "Replaced"),
                        ],
                        max_length=16,
                    ),
                ),
                ("place", models.BigIntegerField(null=True)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "replaces",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tournaments.entry",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="tournaments.tournament",
                    ),
                ),
                ("drawn_for", models.CharField(max_length=64)),
                ("last_rounds", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="tournament",
            name="winner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="tournaments.entry",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entries",
                to="tournaments.tournament",
            ),
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.SmallIntegerField()),
                ("number", models.SmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("expired", "Expired"),
                            ("cancelled", "Cancelled"),
                            ("bye", "Bye"),
                        ],
                        default="waiting",
                        max_length=16,
                    ),
                ),
                ("seats", models.JSONField()),
                (
                    "game",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["status", "starts_at"], name="tournaments_by_status"),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["visibility", "-created_at"], name="tournaments_public"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["tournament", "place"], name="entries_by_place"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("tournament", "account"), name="one_entry"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "replaced"), _negated=True),
                fields=("tournament", "place"),
                name="one_holder",
            ),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("status__in", ["waiting", "active"])),
                fields=["tournament", "status"],
                name="tables_unscored",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                fields=("tournament", "round", "number"), name="one_table"
            ),
        ),
    ]
