from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_fill_in_unread_reminders_and_rematches"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="decline_code",
            field=models.CharField(default="", max_length=32),
        ),
        migrations.AddField(
            model_name="seat",
            name="decline_params",
            field=models.JSONField(default=dict),
        ),
    ]
