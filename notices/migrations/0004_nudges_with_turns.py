from typing import Any

from django.db import migrations


def add_nudges(apps: Any, schema_editor: Any) -> None:
    """A person who chose to hear of turns gets nudges too. A program gets what it asked for."""
    channels = apps.get_model("notices", "Channel").objects.using(schema_editor.connection.alias)
    chosen = channels.filter(types__isnull=False).exclude(kind="webhook")
    for id, types in list(chosen.values_list("id", "types")):
        if types and "turn" in types and "nudge" not in types:
            channels.filter(pk=id).update(types=[*types, "nudge"])


class Migration(migrations.Migration):
    dependencies = [("notices", "0003_notices_by_owner")]

    operations = [migrations.RunPython(add_nudges)]
