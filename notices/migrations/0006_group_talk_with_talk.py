from typing import Any

from django.db import migrations


def add_group_types(apps: Any, schema_editor: Any) -> None:
    """A person's choice about talk and invitations carries over to groups."""
    channels = apps.get_model("notices", "Channel").objects.using(schema_editor.connection.alias)
    chosen = channels.filter(types__isnull=False).exclude(kind="webhook")
    pairs = ("message", "group_message"), ("invitation", "open_seat")
    for id, types in list(chosen.values_list("id", "types")):
        if more := [new for old, new in pairs if old in (types or ())]:
            channels.filter(pk=id).update(types=[*types, *more])


class Migration(migrations.Migration):
    dependencies = [("notices", "0005_channels_of_groups")]

    operations = [migrations.RunPython(add_group_types)]
