"""The command line of `ludo arena`."""

import argparse
import json
import random
import sys
from collections.abc import Iterable, Iterator

from tqdm import tqdm

from ludo.arena.match import BotFailed, Game, Match, play_match, read_player
from ludo.arena.report import as_table, summarise
from ludo.bots import LEVELS
from ludo.bots.loading import BotNotLoaded
from ludo.engine import PRESETS, InvalidRules, Rules
from ludo.engine.errors import word
from ludo.parallel import cores
from ludo.terminal import count, new_parser

_EXAMPLES = """examples:
  ludo arena my_bot:choose medium
  ludo arena hard easy easy easy --preset casual --rule play_on=false --games 2000
  ludo arena hard medium --preset partners --json
  ludo arena my_bot:choose medium --games 50 --records games.ndjson"""


class NotSaved(Exception):
    """The file of records cannot be written."""


def _option(text: str) -> tuple[str, object]:
    name, equals, value = map(word, text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"must look like play_on=false, not {text!r}")
    if value.isdecimal():
        return name, int(value)
    return name, {"true": True, "false": False}.get(value, value)


def _parser() -> argparse.ArgumentParser:
    parser = new_parser(
        "arena", "Play bots against each other offline, with rotating seats.", _EXAMPLES
    )
    add = parser.add_argument
    add(
        "players",
        nargs="+",
        metavar="PLAYER",
        help=f"two to four of {', '.join(LEVELS)} or module:function. With teams, the first and "
        "third are partners, and two players take two seats each",
    )
    add("--preset", default="standard", help=f"{', '.join(PRESETS)} (default: standard)")
    add(
        "--rule",
        type=_option,
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="change one option of the preset; may be repeated",
    )
    add("--games", type=count, default=1000, help="how many games (default: 1000)")
    add("--seed", type=int, help="the same seed repeats a match (default: a new one)")
    add("--jobs", type=count, default=cores(), help="how many processes (default: all cores)")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--records", metavar="FILE", help="write a record of each game, for `ludo review`")
    return parser


def _saved(games: Iterable[Game], name: str) -> Iterator[Game]:
    """Passes the games on, once each one's record is on a line of the file."""
    try:
        with open(name, "w", encoding="utf-8") as file:
            for game in games:
                print(json.dumps(game.record, separators=(",", ":")), file=file)
                yield game
    except OSError as error:
        raise NotSaved(f"Cannot write the records to {name}: {error.strerror}.") from None


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_intermixed_args(argv)
    try:
        rules = Rules.from_dict({"preset": arguments.preset} | dict(arguments.rule))
        players = tuple(map(read_player, arguments.players))
    except (InvalidRules, BotNotLoaded) as error:
        parser.error(str(error))
    if rules.teams and len(players) not in (2, 4):
        parser.error(f"Teams need two or four players, not {len(players)}.")
    if not 2 <= len(players) <= 4:
        parser.error(f"A game needs two to four players, not {len(players)}.")
    if rules.teams and len(players) == 2:
        players *= 2
    seed = random.SystemRandom().randrange(10**6) if arguments.seed is None else arguments.seed
    match = Match(rules, players, arguments.games, seed, recorded=arguments.records is not None)
    games = play_match(match, arguments.jobs)
    if match.recorded:
        games = _saved(games, arguments.records)
    try:
        # `disable=None` shows the bar only on a terminal.
        with tqdm(games, total=match.games, unit="game", leave=False, disable=None) as progress:
            summary = summarise(match, progress)
    except BotFailed as error:
        print(f"{error}\nTo see it again, add --seed {seed}.", file=sys.stderr)
        return 1
    except NotSaved as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130
    print(json.dumps(summary, indent=2) if arguments.json else as_table(summary))
    return 0
