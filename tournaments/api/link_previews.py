"""What a chat shows for a tournament's link, as Open Graph properties."""

from uuid import UUID

from games.api.link_previews import picture
from ludo.engine import Position
from tournaments import queries
from tournaments.colors import PALETTES
from tournaments.models import Tournament


def tournament(id: UUID, code: str) -> dict[str, str]:
    """A private one has none, unless the link has its code."""
    found = Tournament.objects.filter(pk=id).first()
    if found is None or not queries.may_see(found, None, code):
        return {}
    return {
        "title": found.name,
        "description": f"A Ludo {found.format}, at tables of {found.table_size}.",
        **picture(Position.start(found.read_rules(), PALETTES[found.table_size])),
    }
