"""`ludo verify`."""

import argparse
import sys

from ludo.engine.errors import word
from ludo.records import files
from ludo.records.record import BadRecord, verify


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="ludo verify", description="Replay a game's record, and check every die and move."
    )
    parser.add_argument(
        "record",
        help="a file from GET /games/{id}/record, one with a record on each line, or - for stdin",
    )
    parser.add_argument("--commitment", help="the commitment that you saw before the game began")
    options = parser.parse_args(argv)
    try:
        records = files.read(options.record)
    except files.Unreadable as error:
        print(f"ludo verify: {error}", file=sys.stderr)
        return 2
    for number, record in enumerate(records, 1):
        try:
            verify(record)
            commitment = word(record["dice"]["commitment"])
            if options.commitment is not None and word(options.commitment) != commitment:
                raise BadRecord("The record's commitment is not the one that you saw.")
        except BadRecord as error:
            which = f"Game {number}: " if len(records) > 1 else ""
            print(f"Not verified. {which}{error}", file=sys.stderr)
            return 1
    count = sum(len(record.get("actions") or []) for record in records)
    dice = f"{len(records)} commitments" if len(records) > 1 else f"commitment {commitment}"
    print(f"Verified: {count} actions follow the rules and the dice of {dice}.")
    return 0
