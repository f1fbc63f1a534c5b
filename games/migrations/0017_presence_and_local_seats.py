from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_fill_in_talk_for_streams"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="assistant_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="nudged_by",
            field=models.CharField(default="", max_length=8),
        ),
        migrations.AddField(
            model_name="game",
            name="timed",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="message",
            name="is_reaction",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="autoplay_before",
            field=models.CharField(default="forced", max_length=8),
        ),
        migrations.AddField(
            model_name="seat",
            name="local_name",
            field=models.CharField(default="", max_length=60),
        ),
        migrations.AddField(
            model_name="seat",
            name="nudged",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="played_from",
            field=models.CharField(default="", max_length=8),
        ),
        migrations.AddField(
            model_name="seat",
            name="present_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="was_present",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("present_until__isnull", False)),
                fields=["present_until"],
                name="seats_present",
            ),
        ),
    ]
