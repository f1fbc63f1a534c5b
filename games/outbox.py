"""Which notices a game's players are owed at once, and which after a delay."""

from datetime import datetime, timedelta

from accounts import quiet_hours
from accounts.models import Account
from games.models import Game, Seat
from ludo.service.db import compiled
from notices import outbox

# Someone who moved this lately is probably still watching. Their notices are delayed, and are
# dropped as out of date if they play on.
STILL_WATCHING = timedelta(minutes=10)
# Goes out as a `reminder` with no version, since no move makes it out of date.
END_REMINDER = "end_reminder"


def writes(
    game: Game, owed: list[tuple[Seat, str]], now: datetime, caller: Account | None = None
) -> list[compiled.Write]:
    rows = []
    for seat, about in owed:
        if seat.account is None:
            continue
        type, version = ("reminder", None) if about == END_REMINDER else (about, game.version)
        acted = seat.acted_at is not None and now - seat.acted_at < STILL_WATCHING
        watching = acted or seat.is_present(now)
        delayed = type == "message" or (watching and type in ("turn", "reminder"))
        if type == "reminder" and quiet_hours.are_near(seat.account, now):
            delayed = False  # Or it would be held until the morning.
        # A person needs no mail about what they have just done. A turn or talk may be missed.
        seen = seat.account == caller and type not in ("turn", "message")
        rows += outbox.for_account(
            seat.account, type, game.id, version, now, delayed=delayed, only_programs=seen
        )
    return compiled.insert(rows)
