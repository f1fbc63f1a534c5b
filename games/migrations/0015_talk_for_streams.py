from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_archives"),
    ]

    operations = [
        migrations.AddField(
            model_name="message",
            name="version",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="last_message_seq",
            field=models.IntegerField(default=0),
        ),
    ]
