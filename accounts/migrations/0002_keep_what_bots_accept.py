from typing import Any

from django.db import migrations

# All that the programs of the bots made before this migration can have met.
KNOWN = {
    "presets": ["standard", "competitive", "partners", "loudoo", "loudoo-one-die", "casual"],
    "options": [
        "dice",
        "must_enter",
        "safe_squares",
        "blockade",
        "capture_required",
        "capture_goes_home",
        "capture_bonus",
        "home_bonus",
        "three_sixes",
        "teams",
        "play_on",
    ],
}


def keep_to_the_known_rules(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("accounts", "Account").objects.using(schema_editor.connection.alias)
    for bot in accounts.filter(kind="bot"):
        bot.accepts = {**KNOWN, **bot.accepts}
        bot.save(update_fields=["accepts"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [migrations.RunPython(keep_to_the_known_rules)]
