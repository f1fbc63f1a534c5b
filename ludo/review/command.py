"""The command line of `ludo review`."""

import argparse
import json
import sys
from dataclasses import replace

from tqdm import tqdm

from ludo.bots.review import MISTAKES
from ludo.engine import COLORS
from ludo.engine.errors import word
from ludo.parallel import cores, in_parallel
from ludo.records import BadRecord, files
from ludo.review.games import Game, read_game, review_game
from ludo.review.report import as_text, summarise
from ludo.terminal import count, new_parser

_EXAMPLES = """examples:
  ludo review game.json --color red --boards
  ludo arena my_bot:choose medium --games 50 --records games.ndjson
  ludo review games.ndjson --player my_bot:choose"""


class NothingToReview(ValueError):
    """The file holds no game that fits the command."""


def _parser() -> argparse.ArgumentParser:
    parser = new_parser(
        "review", "Find the luck and the mistakes in recorded games, offline.", _EXAMPLES
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="a game's record, a record on each line, or - for stdin")
    add("--color", type=word, choices=COLORS, help="review only this colour")
    add("--player", metavar="NAME", help="review only this username, level or module:function")
    add("--mistakes", type=count, default=MISTAKES, help=f"how many to list (default: {MISTAKES})")
    add("--boards", action="store_true", help="draw the board before each listed mistake")
    add("--jobs", type=count, default=cores(), help="how many processes (default: all cores)")
    add("--json", action="store_true", help="print JSON instead of text")
    return parser


def _read(name: str) -> list[Game]:
    games = []
    for number, record in enumerate(files.read(name), 1):
        try:
            if game := read_game(number, record):
                games.append(game)
        except BadRecord as error:
            raise BadRecord(f"game {number} of {name} is not a valid record. {error}") from None
    if not games:
        raise NothingToReview(f"no game in {name} was ever started.")
    return games


def _narrowed(games: list[Game], color: str | None, player: str | None) -> list[Game]:
    """The games in which that colour and player have a seat, with only those seats to review."""
    chosen = []
    for game in games:
        seats = {
            seat: name
            for seat, name in game.players.items()
            if color in (None, seat) and (player is None or word(player) == word(name))
        }
        if seats:
            chosen.append(replace(game, players=seats))
    if not chosen:
        wanted = " as ".join(each for each in (player, color) if each is not None)
        known = sorted({f"{name} as {at}" for game in games for at, name in game.players.items()})
        raise NothingToReview(f"no game has {wanted}. The seats include: {', '.join(known[:16])}.")
    return chosen


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    try:
        games = _narrowed(_read(options.file), options.color, options.player)
        reviews = in_parallel(review_game, games, options.jobs)
        # `disable=None` shows the bar only on a terminal.
        with tqdm(reviews, total=len(games), unit="game", leave=False, disable=None) as progress:
            summary = summarise(progress, options.mistakes)
    except (files.Unreadable, BadRecord, NothingToReview) as error:
        print(f"ludo review: {error}", file=sys.stderr)
        return 1 if isinstance(error, BadRecord) else 2
    except KeyboardInterrupt:
        return 130
    text = json.dumps(summary, indent=2) if options.json else as_text(summary, options.boards)
    # A player's name may have letters that the terminal's encoding lacks.
    encoding = sys.stdout.encoding
    print(text.encode(encoding, "backslashreplace").decode(encoding))
    return 0
