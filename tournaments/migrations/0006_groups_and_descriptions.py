from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0005_changes_and_cancel_reason"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="description",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="tournament",
            name="group_id",
            field=models.UUIDField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="group_name",
            field=models.CharField(default="", max_length=80),
        ),
    ]
