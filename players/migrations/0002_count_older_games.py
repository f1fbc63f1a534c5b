from typing import Any

from django.db import migrations


def leave_to_a_worker(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    if apps.get_model("games", "Game").objects.using(database).exists():
        apps.get_model("players", "StatsBacklog").objects.using(database).create()


class Migration(migrations.Migration):
    dependencies = [("players", "0001_stats")]

    operations = [migrations.RunPython(leave_to_a_worker, migrations.RunPython.noop)]
