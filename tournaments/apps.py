from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        # Importing these registers their task, sweep job, listeners and hooks.
        from tournaments.actions import removal, rounds  # noqa: F401
