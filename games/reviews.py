"""A game's review is worked out once, by a worker, when it is first asked for."""

from datetime import datetime
from uuid import UUID

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Coalesce

from accounts.models import Account
from games import log, queries
from games.models import Game, Review
from ludo.bots import review
from ludo.engine import Position, step
from ludo.service.api.problems import Problem
from ludo.service.background import claims

ACTIONS_A_TASK = 100  # A whole game takes seconds, for which a worker would do nothing else.
_STRANGERS = UUID(int=0)  # All who ask without a token take their turns as one.


def ask(game: Game, account: Account | None) -> Review:
    if not (game.ended and game.started_at):
        raise Problem("game_not_over", "Only a game that was played and has ended has a review.")
    asker = {"asked_by": account.person_id if account else None}
    row, new = Review.objects.defer("notes").get_or_create(asker, game=game)
    if new:
        claims.start_soon("reviews", game.id)
    elif row.due_at and queries.seat_of(queries.seats_at(game), account):
        # A player does not wait behind all that a stranger has asked for.
        Review.objects.filter(pk=row.pk).update(**asker)
    return row


def _due(now: datetime) -> QuerySet[Review]:
    rows = Review.objects.filter(due_at__lte=now)
    return rows.annotate(owner=Coalesce("asked_by", Value(_STRANGERS)), since=F("due_at"))


@claims.task("reviews", _due)
def write_review(game_id: UUID) -> None:
    owed = Review.objects.filter(pk=game_id, due_at__isnull=False)
    if (row := owed.select_related("game").first()) is None:
        return
    game, done, actions = row.game, len(row.notes), log.actions_of(row.game)
    colors = [seat.color for seat in queries.seats_at(game)]
    start = position = Position.start(game.read_rules(), colors, game.first)
    for action in actions[:done]:
        position, _ = step(position, action)
    part = actions[done : done + ACTIONS_A_TASK]
    notes = row.notes + review.notes_on(position, part, _unchosen(game), done)
    if len(notes) < len(actions):
        owed.update(notes=notes)
    else:
        owed.update(notes=[], result=review.summary(start, notes), due_at=None)


def _unchosen(game: Game) -> set[int]:
    """The actions that were made for their player. Each action has one of these three events."""
    events = log.all_events(game)
    deciders = [event["by"] for event in events if event["type"] in ("rolled", "moved", "left")]
    return {index for index, by in enumerate(deciders) if by not in ("player", "built_in")}
