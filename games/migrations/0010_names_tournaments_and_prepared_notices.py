from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_fill_in_decline_codes"),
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
    ]
