from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce


def fill_in(apps: Any, schema_editor: Any) -> None:
    seats, messages, blocks, accounts = (
        apps.get_model(name).objects.using(schema_editor.connection.alias)
        for name in ("games.Seat", "games.Message", "accounts.Block", "accounts.Account")
    )
    reader = OuterRef(OuterRef("account"))
    owner = accounts.filter(pk=OuterRef(reader)).values("owner")

    def is_reader(end: str) -> Q:
        return Q((end, reader)) | Q((f"{end}__in", owner))

    def is_sender(end: str) -> Q:
        return Q((end, OuterRef("sender"))) | Q((end, OuterRef("sender__owner")))

    either_way = is_reader("account") & is_sender("other") | is_sender("account") & is_reader(
        "other"
    )
    muted = Q(kind="mute", account=reader, other=OuterRef("sender"))
    silenced = blocks.filter(muted | Q(either_way, kind="block"))
    heard = (
        Q(whispered_to=None) | Q(whispered_to=OuterRef("account")) | Q(sender=OuterRef("account"))
    )
    readable = messages.filter(heard, ~Exists(silenced), game=OuterRef("game")).exclude(text="")
    last = readable.order_by("-seq").values("seq")[:1]
    taken = seats.filter(game__in=messages.values("game"), account__isnull=False)
    taken.exclude(state="invited").update(last_message_seq=Coalesce(Subquery(last), 0))


class Migration(migrations.Migration):
    dependencies = [("games", "0015_talk_for_streams"), ("accounts", "0016_fill_in_search_words")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
