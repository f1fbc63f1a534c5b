from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Importing these registers their tasks, signal receivers and types of notice.
        from games import archiving, removal, reviews  # noqa: F401
        from games.notices import turns  # noqa: F401  # isort: skip  (first on the page, too)
        from games.notices import lobby, nudges, results, talk  # noqa: F401
        from games.play import presence, tasks  # noqa: F401
