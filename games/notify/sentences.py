"""Every sentence of a notice, by the localisation key that a push carries.

A key keeps its meaning and the order of its arguments for good. Its English may be reworded.
"""

from typing import NamedTuple

from ludo.service.delivery.transport import Sentence

SENTENCES = {
    # Titles. {0} is the other players; a key that ends in _alone is for when there are none.
    "ludo_turn": "Your turn in your Ludo game with {0}",
    "ludo_reminder": "Reminder: time is short in your Ludo game with {0}",
    "ludo_ends_soon": "Reminder: your Ludo game with {0} ends soon",
    "ludo_declined": "A seat is open again in your Ludo game with {0}",
    "ludo_declined_alone": "A seat is open again in your Ludo game",
    "ludo_table_full": "Everyone is seated for your Ludo game with {0}",
    "ludo_forfeited": "You have forfeited your Ludo game with {0}",
    "ludo_finished": "You have finished in your Ludo game with {0}",
    "ludo_message": "New talk in your Ludo game with {0}",
    "ludo_message_alone": "New talk in your Ludo game",
    "ludo_game_over": "Game over: your Ludo game with {0}",
    "ludo_expired": "Game over: your Ludo game with {0} expired",
    "ludo_expired_alone": "Game over: your Ludo game expired",
    "ludo_cancelled": "Game over: your Ludo game with {0} was cancelled",
    "ludo_cancelled_alone": "Game over: your Ludo game was cancelled",
    # Titles in which {0} is the host.
    "ludo_invitation": "{0} invites you to play Ludo",
    "ludo_unseated": "You no longer have a seat in the Ludo game of {0}",
    "ludo_ping": "A test from Ludo",
    # Bodies
    "ludo_can_capture": "You can capture {0}.",
    "ludo_in_danger": "A token of yours is in danger.",
    "ludo_can_go_home": "You can bring a token home.",
    "ludo_can_reach_column": "You can reach your home column.",
    "ludo_can_enter": "You can bring a token out.",
    "ludo_can_be_safe": "You can reach a safe square.",
    "ludo_risky_move": "A move could put a token in danger.",
    "ludo_moves": "You have {0} moves to choose from.",
    "ludo_dice": "You have {0} to play.",
    "ludo_your_roll": "It is your roll.",
    "ludo_deadline": "Your time runs out on {0}.",
    "ludo_game_ends": "The game ends on {0}: what is left is then played for everyone.",
    "ludo_seat_kept": "A seat is kept for you in a {0} game of {1} players.",
    "ludo_fill_seat": "Someone declined or left. Invite another player, or give the seat to a bot.",
    "ludo_start_it": "It starts when you say so.",
    "ludo_out_of_time": "Your time ran out, and the game goes on without you.",
    "ludo_place_safe": "Your place is safe. The others play on for theirs.",
    "ludo_one_unread": "You have 1 unread message.",
    "ludo_unread": "You have {0} unread messages.",
    "ludo_place_1": "You won.",
    "ludo_place_2": "You came second.",
    "ludo_place_3": "You came third.",
    "ludo_place_4": "You came fourth.",
    "ludo_you_resigned": "You resigned.",
    "ludo_you_forfeited": "You forfeited.",
    "ludo_team_won": "Your team won.",
    "ludo_team_lost": "Your team lost.",
    "ludo_you_resigned_team_won": "You resigned. Your team won without you.",
    "ludo_you_resigned_team_lost": "You resigned. Your team lost.",
    "ludo_you_forfeited_team_won": "You forfeited. Your team won without you.",
    "ludo_you_forfeited_team_lost": "You forfeited. Your team lost.",
    "ludo_unranked": "Nobody is ranked.",
    "ludo_started_without_you": "It started without you.",
    "ludo_it_expired": "It expired.",
    "ludo_it_cancelled": "It was cancelled.",
    "ludo_seats_changed": "The host has changed its seats.",
    "ludo_reached": "Notices reach you here.",
}


class Argument(NamedTuple):
    english: str
    neutral: str  # Fit for a sentence in any language.


def say(name: str, *arguments: Argument | str | int) -> Sentence:
    given = [a if isinstance(a, Argument) else Argument(str(a), str(a)) for a in arguments]
    key = f"ludo_{name}"
    text = SENTENCES[key].format(*(each.english for each in given))
    return Sentence(text, key, [each.neutral for each in given])
