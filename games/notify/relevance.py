"""Whether a notice is still worth sending when its time comes."""

from accounts.models import Account, Channel
from games import queries
from games.models import Game, Notice, Seat
from ludo.engine import COLORS


def why_not_send(notice: Notice, channel: Channel, game: Game | None, seats: list[Seat]) -> str:
    """Why the notice should no longer be sent; empty if it should."""
    account = channel.account
    if not channel.enabled or notice.type not in channel.types or not account.is_active:
        return "The channel no longer takes these."
    if game is None:
        later = channel.notices.filter(created_at__gt=notice.created_at)
        overtaken = later.filter(prepared__about=notice.prepared["about"])
        return (
            "A later notice took its place." if channel.transport.for_people and overtaken else ""
        )
    if not _is_current(notice, account, game, seats):
        return "Out of date: the game had moved on."
    if not channel.transport.for_people:
        # A program is sent the game itself, and play in a private one is for its players.
        hidden = game.started_at and not queries.may_see(game, seats, account)
        return "The game is private." if hidden and game.version != notice.version else ""
    if notice.is_end_reminder:
        return ""
    if _goes_without_saying(notice, game, seats):
        return "The end of the game made it needless."
    later = channel.notices.filter(game=game, created_at__gt=notice.created_at)
    # Talk and play are told apart, so neither takes the other's place.
    of_its_kind = later.filter if notice.type == "message" else later.exclude
    if of_its_kind(type="message").exists():
        return "A later notice of this game took its place."
    if notice.type == "turn" and _told_already(channel, game):
        return "The player had been told of this turn."
    return ""


def _is_current(notice: Notice, account: Account, game: Game, seats: list[Seat]) -> bool:
    seat = queries.seat_of(seats, account)
    if seat is None:
        return notice.type == "unseated"
    match notice.type:
        case "invitation":
            return not game.ended and (account.is_bot or not seat.taken)
        case "unseated":
            return game.ended and not seat.taken
        case "declined":
            return game.waiting and any(each.state == Seat.State.OPEN for each in seats)
        case "table_full":
            return game.waiting and all(each.taken for each in seats)
        case "message":
            return seat.unread > 0
        case "game_over" | "forfeited" | "finished":
            return True
    if notice.is_end_reminder:
        return seat.state == Seat.State.PLAYING and not game.time_up
    if notice.type == "reminder" and game.paused:
        return False
    return game.version == notice.version and game.waiting_on_id == account.id


def _goes_without_saying(notice: Notice, game: Game, seats: list[Seat]) -> bool:
    if notice.type in ("forfeited", "finished"):
        return game.ended
    # Built-in bots play on for a moment after the only person has resigned.
    states = [seat.state for seat in seats if seat.account_id]
    return notice.type == "game_over" and states == [Seat.State.RESIGNED]


def _told_already(channel: Channel, game: Game) -> bool:
    """Another player's going raises the version, which a bot must know but a person need not."""
    sent = channel.notices.filter(game=game, type="turn", status=Notice.Status.DELIVERED)
    told = sent.order_by("-created_at").values_list("version", flat=True).first()
    if told is None:
        return False
    since = queries.events_after(game, told, len(COLORS))
    return all(event["type"] in ("left", "abandoned") for event in since)
