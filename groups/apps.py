from django.apps import AppConfig


class GroupsConfig(AppConfig):
    name = "groups"

    def ready(self) -> None:
        # Importing these registers their signal receivers and types of notice.
        from groups import chat, notices, queries, removal, seasons, talk  # noqa: F401
