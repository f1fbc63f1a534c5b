from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        # Importing these registers their task and signal receivers.
        from players.stats import backlog, counting  # noqa: F401
