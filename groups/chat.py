"""What a group's own channels tell its chat, and how they keep from flooding it."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone
from django.utils.text import get_text_list

from games import queries
from games.locking import LockedGame
from games.models import Game, Seat
from games.notices.base import names
from games.signals import game_ended, group_game_waits
from groups import seasons
from groups.models import Score
from notices import messages, outbox, sentences, types
from notices.messages import Words
from notices.models import Channel, Notice
from notices.transports.transport import OutgoingMessage, Sentence
from notices.types import Outdated
from tournaments.models import Tournament
from tournaments.signals import tournament_moved_on

TURN_WAITS = timedelta(minutes=5)  # Before the chat is told of it.
TURNS_APART = timedelta(minutes=30)  # In one game.
MOST_IN_AN_HOUR = 30  # Of each type. A round of a big tournament has hundreds of tables.
MOST_LEADERS_NAMED = 4

say = sentences.register(
    chat_seat="{0} needs one more player for a game of Ludo",
    chat_seats="{0} needs {1} more players for a game of Ludo",
    chat_seated="At the table: {0}.",
    chat_turn="It is {0}’s turn at Ludo",
    chat_against="They are playing with {0}.",
    chat_won="{0} won at Ludo",
    chat_place_2="Second: {0}.",
    chat_place_3="Third: {0}.",
    chat_place_4="Fourth: {0}.",
    chat_leader="{0} leads the season with {1} points.",
    chat_leaders="{0} share the season’s lead with {1} points.",
    chat_many_leaders="{0} players share the season’s lead with {1} points.",
    chat_uncounted="It does not count towards the season.",
    chat_tournament="A new Ludo tournament: {0}",
    chat_enter="Any member can enter.",
    chat_round="{0}: round {1} has begun",
    chat_tables="The tables are drawn.",
    chat_finished="{0} is over",
    chat_winner="{0} won.",
    chat_no_winner="It has no winner.",
)

Wording = Callable[[Notice], Words]


def _told(channel: Channel, type: str, within: timedelta) -> QuerySet[Notice]:
    lately = channel.notices.filter(created_at__gt=timezone.now() - within)
    return lately.filter(type=type, status=Notice.Status.DELIVERED)


def chat_type(name: str, label: str, subject: str) -> Callable[[Wording], Wording]:
    def register(wording: Wording) -> Wording:
        def compose(notice: Notice, channel: Channel) -> OutgoingMessage:
            words = wording(notice)
            if _told(channel, name, timedelta(hours=1)).count() >= MOST_IN_AN_HOUR:
                raise Outdated(f"The chat has had {MOST_IN_AN_HOUR} of these within an hour.")
            return messages.for_person(notice, channel, words)

        types.register(types.NoticeType(name, label, subject, compose, for_groups=True))
        return wording

    return register


def _game(notice: Notice) -> tuple[Game, list[Seat], str]:
    game = Game.objects.get(pk=str(notice.subject_id))
    return game, queries.seats_at(game), f"{settings.PUBLIC_URL}/g/{game.id}"


@chat_type("group_seats", "A game needs players", "game")
def seats_open(notice: Notice) -> Words:
    game, seats, url = _game(notice)
    wanted, host = sum(s.state == Seat.State.OPEN for s in seats), sentences.player(game.creator)
    if not (game.waiting and wanted):
        raise Outdated("Out of date: the game had no seat to take.")
    title = say("chat_seats", host, wanted) if wanted > 1 else say("chat_seat", host)
    seated = say("chat_seated", names([seat for seat in seats if seat.taken]))
    return Words(title, [seated], url, "Take a seat")


@chat_type("group_turn", "Whose turn it is", "game")
def turn(notice: Notice) -> Words:
    game, seats, url = _game(notice)
    if game.version != notice.version or not game.waiting_on_id or game.paused:
        raise Outdated("Out of date: the game had moved on.")
    color = game.read_position().mover
    mover = [seat for seat in seats if seat.color == color]
    others = say("chat_against", names([seat for seat in seats if seat not in mover]))
    return Words(say("chat_turn", names(mover)), [others], url, "Open the game")


@chat_type("group_result", "Results", "game")
def result(notice: Notice) -> Words:
    game, seats, url = _game(notice)
    ranks = sorted({seat.rank or 0 for seat in seats})
    places = {rank: names([seat for seat in seats if seat.rank == rank]) for rank in ranks}
    winners = places.pop(1)
    lines = [say(f"chat_place_{rank}", who) for rank, who in places.items()]
    return Words(say("chat_won", winners), [*lines, *_lead(game)], url)


def _lead(game: Game) -> list[Sentence]:
    score = Score.objects.filter(game=game).select_related("season").first()
    if score is None:
        return [say("chat_uncounted")]
    leaders = seasons.leaders(score.season)
    if not leaders:
        return []
    if len(leaders) > MOST_LEADERS_NAMED:
        return [say("chat_many_leaders", len(leaders), leaders[0].points)]
    who = str(get_text_list([sentences.player(row.account).english for row in leaders], "and"))
    return [say("chat_leaders" if len(leaders) > 1 else "chat_leader", who, leaders[0].points)]


@chat_type("group_tournament", "Tournaments and their rounds", "tournament")
def tournament_news(notice: Notice) -> Words:
    cup = Tournament.objects.get(pk=str(notice.subject_id))
    url = f"{settings.PUBLIC_URL}/t/{cup.id}"
    if cup.status == Tournament.Status.FINISHED:
        won = say("chat_winner", sentences.player(cup.winner.account)) if cup.winner else None
        return Words(say("chat_finished", cup.name), [won or say("chat_no_winner")], url)
    if cup.open:
        return Words(say("chat_tournament", cup.name), [say("chat_enter")], url, "Enter")
    if cup.running and cup.round:
        return Words(say("chat_round", cup.name, cup.round), [say("chat_tables")], url)
    raise Outdated("Out of date: the tournament had moved on.")


@receiver(group_game_waits)
def tell_of_waiting(locked: LockedGame, **_: object) -> None:
    game = locked.game
    assert game.group_id
    if game.waiting:
        outbox.owe_group(game.group_id, "group_seats", game.id)
    elif game.timed:  # Otherwise only one member plays, and keeps nobody waiting.
        wait = partial(_wait_for_turn, game)
        outbox.owe_group(game.group_id, "group_turn", game.id, game.version, wait)


def _wait_for_turn(game: Game, channel: Channel) -> timedelta:
    """The log has when a turn began, and it may have been told as much as TURNS_APART later."""
    lately = _told(channel, "group_turn", 2 * TURNS_APART).filter(subject_id=game.id)
    return TURNS_APART if lately.exists() else TURN_WAITS


@receiver(game_ended)
def tell_of_result(locked: LockedGame, **_: object) -> None:
    game = locked.game
    if game.group_id and game.status == Game.Status.FINISHED:
        outbox.owe_group(game.group_id, "group_result", game.id)


@receiver(tournament_moved_on)
def tell_of_tournament(tournament: Tournament, **_: object) -> None:
    if tournament.group_id:
        outbox.owe_group(tournament.group_id, "group_tournament", tournament.id)
