"""What a chat shows for a group's link, as Open Graph properties."""

from uuid import UUID

from groups import queries


def invitation(id: UUID, code: str) -> dict[str, str]:
    """The chat's own servers may keep it, so it names no member."""
    group = queries.by_link(id, code)
    if group is None:
        return {}
    return {
        "title": f"Join {group.name} to play Ludo",
        "description": "Play a turn whenever it suits you, and keep the score together.",
    }
