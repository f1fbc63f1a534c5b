"""The engine's actions on a locked game: a roll, a move, a colour leaving."""

import random
from datetime import timedelta
from typing import Any

from games.clocks import clock
from games.locking import LockedGame
from games.models import Game, Seat
from games.play import endings
from ludo import bots
from ludo.engine import Move, step
from ludo.records import dice

CARETAKER = "medium"

rng = random.SystemRandom()


def draw(locked: LockedGame) -> int:
    game, seeds = locked.game, [seat.seed for seat in locked.seats]
    game.dice_drawn += 1
    secret = game.renewals[-1]["secret"] if game.renewals else game.secret
    return dice.die(secret, str(game.id), seeds, game.dice_drawn - 1)


def roll(locked: LockedGame, by: str) -> None:
    act(locked, {"roll": [draw(locked) for _ in range(locked.position.rules.dice)]}, by)


def move(locked: LockedGame, chosen: Move | str, by: str) -> None:
    act(locked, {"move": str(chosen)}, by)


def act_as_caretaker(locked: LockedGame) -> None:
    """The caretaker makes the one action that is due."""
    if locked.position.dice:
        move(locked, bots.choose(CARETAKER, locked.position, rng), "caretaker")
    else:
        roll(locked, "caretaker")


def act(locked: LockedGame, action: dict[str, Any], by: str) -> None:
    game = locked.game
    position, events = step(locked.position, action)
    clock.stop(locked)
    locked.set_position(position)
    # The engine's spelling of a move, not the player's.
    locked.actions.append({"move": events[0]["move"]} if "move" in action else action)
    for event in events:
        match event["type"]:
            case "turn_passed":
                game.turn_left = timedelta(seconds=game.turn_seconds)
                game.timed_out = game.asked_this_turn = False
                game.nudged_by = ""
                for seat in locked.seats:
                    seat.nudged = False
            case "finished" if not locked.seat(event["color"]).gone:
                locked.seat(event["color"]).state = Seat.State.FINISHED.value
            case "left":
                event["reason"] = locked.seat(event["color"]).state
            case "game_over":
                endings.end(locked, Game.Status.FINISHED, event["ranks"])
        locked.add_event(by, **event)
    if game.active and not position.rules.teams:  # With teams, a finished colour plays on.
        finished = [locked.seat(event["color"]) for event in events if event["type"] == "finished"]
        locked.notices += [(seat, "finished") for seat in finished if not seat.local]
