from typing import Any

from django.db import migrations


def add_type(apps: Any, schema_editor: Any) -> None:
    channels = apps.get_model("accounts", "Channel").objects.using(schema_editor.connection.alias)
    # Not to a webhook: its program may expect a game in every notice.
    for channel in channels.exclude(kind="webhook").iterator():
        if {"turn", "invitation", "game_over"} & set(channel.types):
            channel.types = [*channel.types, "tournament"]
            channel.save(update_fields=["types"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0010_fill_in_search_names")]

    operations = [migrations.RunPython(add_type)]
