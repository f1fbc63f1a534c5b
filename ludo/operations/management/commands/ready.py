from typing import Any

from django.core.management import BaseCommand, CommandError

from ludo.operations import monitoring


class Command(BaseCommand):
    help = "Say whether the database, Redis and the sweep work, as /readyz does."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        found = monitoring.states()
        for part, state in found.items():
            self.stdout.write(f"{part}: {state}")
        if bad := monitoring.troubles(found):
            raise CommandError(f"Not ready: {bad}.")
