"""What a notice says to a person."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.conf import settings

from accounts.models import Account
from accounts.shapes import show_player
from games import queries
from games.actions.notices import Prepared
from games.models import Game, Seat
from games.notify.sentences import Argument, say
from ludo.bots import orders
from ludo.engine import Position
from ludo.service.delivery.transport import Sentence

# By the standing order that would notice it, the gravest first.
_STAKES = {
    "escape": "in_danger",
    "home": "can_go_home",
    "column": "can_reach_column",
    "enter": "can_enter",
    "safe": "can_be_safe",
}
_WHAT_NOW = {
    "declined": "fill_seat",
    "table_full": "start_it",
    "forfeited": "out_of_time",
    "finished": "place_safe",
}


class Wording(NamedTuple):
    title: Sentence
    lines: list[Sentence]
    button: str
    url: str
    main_line: int = 0  # A device translates only one.


def _name(seat: Seat) -> Argument:
    """Usernames only: they cannot hold a link or a line break, nor pass for someone else."""
    if seat.account is None:
        return Argument(f"the {seat.level} bot", seat.level)
    username = show_player(seat.account)["username"]
    if seat.account.kind == Account.Kind.DELETED:
        return Argument("a deleted player", username)
    return Argument(f"{username} (bot)" if seat.account.is_bot else username, username)


def names(seats: list[Seat]) -> Argument:
    english, neutral = zip(*map(_name, seats), strict=True)
    return Argument(", ".join(english), ", ".join(neutral))


def _title(name: str, others: list[Seat]) -> Sentence:
    return say(name, names(others)) if others else say(f"{name}_alone")


def _time(when: datetime, account: Account) -> Argument:
    local = when.astimezone(ZoneInfo(account.time_zone))
    english = f"{local:%A %d %B at %H:%M} ({account.time_zone})"
    return Argument(english, f"{local:%Y-%m-%d %H:%M}")


def _result(game: Game, own: Seat) -> Sentence:
    if game.rules["teams"]:
        team = "team_won" if own.rank == 1 else "team_lost"
        return say(f"you_{own.state}_{team}" if own.gone else team)
    return say(f"you_{own.state}" if own.gone else f"place_{own.rank}")


def _at_stake(position: Position, seats: list[Seat]) -> list[Sentence]:
    """Only what anyone can see on the board, so it hints at no move."""
    moves, stakes = position.legal_moves(), []
    if victims := sorted({color for move in moves for color, _ in move.captures}):
        players = names([seat for seat in seats if seat.color in victims])
        stakes.append(
            say("can_capture", Argument(" or ".join(map(str.title, victims)), players.neutral))
        )
    stakes += [
        say(name) for order, name in _STAKES.items() if orders.matching(order, position, moves)
    ]
    if stakes or len(moves) < 2:
        return stakes[:2]
    if orders.matching("no_risk", position, moves) != moves:
        return [say("risky_move")]
    return [say("moves", len(moves))]


def _end(game: Game, account: Account) -> Sentence:
    assert game.ends_at
    return say("game_ends", _time(game.ends_at, account))


def ping() -> Wording:
    return Wording(say("ping"), [say("reached")], "Open Ludo", settings.PUBLIC_URL)


def prepared(notice: Prepared) -> Wording:
    return Wording(Sentence(*notice["title"]), [Sentence(*notice["line"])], "See it", notice["url"])


def about(type: str, game: Game, seats: list[Seat], account: Account) -> Wording:
    own, url = queries.seat_of(seats, account), f"{settings.PUBLIC_URL}/g/{game.id}"
    if type == "unseated":
        return _unseated(game, seats)
    assert own
    others = [seat for seat in seats if seat is not own and seat.taken]
    match type:
        case "invitation":
            title = say("invitation", _name(queries.creators_seat(game, seats)))
            line = say("seat_kept", game.rules["preset"], len(seats))
            return Wording(title, [line], "See the invitation", url)
        case "turn" | "reminder" if game.waiting_on_id == account.id:
            lines, main_line = _turn(game, seats, account), 0 if type == "turn" else -1
            return Wording(_title(type, others), lines, "Make your move", url, main_line)
        case "turn" | "reminder":
            name, lines = "ends_soon", [_end(game, account)]
        case "message":  # Never the text, which could hold a link.
            name, lines = type, [say("unread", own.unread) if own.unread > 1 else say("one_unread")]
        case "game_over" if own.rank:
            name, lines = type, [_result(game, own)]
        case "game_over":
            name, lines = game.status, [say("unranked")]
        case _:
            name, lines = type, [say(_WHAT_NOW[type])]
    return Wording(_title(name, others), lines, "See it", url)


def _unseated(game: Game, seats: list[Seat]) -> Wording:
    if game.started_at:
        why = "started_without_you"
    else:
        why = f"it_{game.status}" if game.ended else "seats_changed"
    title = say("unseated", _name(queries.creators_seat(game, seats)))
    return Wording(title, [say(why)], "Open Ludo", settings.PUBLIC_URL)


def _turn(game: Game, seats: list[Seat], account: Account) -> list[Sentence]:
    assert game.deadline
    position = game.read_position()
    faces = list(map(str, position.dice))
    dice = Argument(" and ".join(faces), ", ".join(faces))
    lines = [*_at_stake(position, seats), say("dice", dice) if faces else say("your_roll")]
    ends_first = game.ends_at and game.ends_at < game.deadline
    if not ends_first:
        lines.append(say("deadline", _time(game.deadline, account)))
    if ends_first or game.end_reminded:
        lines.append(_end(game, account))
    return lines
