from typing import Any

from django.db import migrations

from accounts.models import searchable


def fill_in(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("accounts", "Account").objects.using(schema_editor.connection.alias)
    for id, name in list(accounts.exclude(display_name="").values_list("id", "display_name")):
        accounts.filter(pk=id).update(search_name=searchable(name))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_search_names_polls_and_token_makers")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
