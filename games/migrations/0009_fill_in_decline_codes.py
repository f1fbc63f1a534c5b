import re
from typing import Any

from django.db import migrations

# Every sentence that a seat could have been given.
SENTENCES = {
    "declined": r"The invitation was declined",
    "bot_preset": r"The bot does not play the preset (?P<preset>.+)\.",
    "bot_house_rules": r"The bot does not play house rules",
    "bot_option": r"The bot does not play the house rule (?P<option>.+)\.",
    "bot_turn_seconds": r"The bot plays only turns of (?P<min_seconds>\d+) to (?P<max_seconds>\d+)",
    "bot_busy": r"The bot is busy: it plays at most (?P<max_games>\d+)",
}


def fill_in(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("games", "Seat").objects.using(schema_editor.connection.alias)
    for id, reason in list(seats.exclude(decline_reason="").values_list("id", "decline_reason")):
        for code, pattern in SENTENCES.items():
            if found := re.match(pattern, reason):
                params = {k: int(v) if v.isdigit() else v for k, v in found.groupdict().items()}
                seats.filter(pk=id).update(decline_code=code, decline_params=params)


class Migration(migrations.Migration):
    dependencies = [("games", "0008_decline_codes")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
