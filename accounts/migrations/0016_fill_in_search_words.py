from itertools import islice
from typing import Any

from django.db import migrations

from accounts.models import search_words


def fill_in(apps: Any, schema_editor: Any) -> None:
    database, word = schema_editor.connection.alias, apps.get_model("accounts", "SearchWord")
    accounts = apps.get_model("accounts", "Account").objects.using(database)
    named = accounts.filter(kind__in=["person", "bot"]).values_list(
        "id", "username", "display_name"
    )
    words = (
        word(account_id=id, word=each.encode())
        for id, *names in named
        for each in sorted(search_words(*names))
    )
    while batch := list(islice(words, 5000)):
        word.objects.using(database).bulk_create(batch)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0015_search_words_and_next")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
