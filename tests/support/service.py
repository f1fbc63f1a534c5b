"""Reaching behind the API, for tests that run the views in their own process."""

from accounts import letters
from games.actions import clock, matchmaking, overdue, play, reviews
from games.actions.table import at_table
from games.models import Game
from games.notify import outbox
from ludo.engine import Position


def work():
    """Does, here and now, all that the workers owe at this moment."""
    overdue.attend_all()
    matchmaking.match_all()
    while owed := list(Game.objects.filter(status="active", waiting_on=None)):
        for game in owed:
            overdue.advance(game.id)
    letters.send_owed()
    reviews.write_owed()
    for channel_id in outbox.channels_owed():
        outbox.send_owed(channel_id)


def place(game, **position):
    """Puts a running game in a position, and plays on from it. Its record will not verify."""
    with at_table(game["id"]) as table:
        clock.stop(table)
        table.position = Position.from_dict(table.game.read_rules(), position)
        table.game.position = table.position.to_dict()
        play.play_on(table)
