"""`python -m tests.faults`: a long run."""

import argparse
import random
import statistics
import sys
from functools import partial

from tests.faults import faults, harness, services

parser = argparse.ArgumentParser("python -m tests.faults", description=harness.__doc__)
parser.add_argument("--faults", type=int, default=208, help="default: %(default)s")
parser.add_argument("--tables", type=int, default=8, help="games at once; default: %(default)s")
parser.add_argument("--seed", type=int, default=0, help="of the faults' order and lengths")
parser.add_argument("--sqlite", action="store_true", help="one `ludo serve` on SQLite")
parser.add_argument("--small-disk", help="with --sqlite: a folder on a file system to be filled")
options = parser.parse_args()

with services.Single(options.small_disk) if options.sqlite else services.Cluster() as service:
    if options.sqlite:
        kinds = faults.of_single(service, bool(options.small_disk))
    else:
        kinds = faults.of_cluster(service)
    order, plan = random.Random(options.seed), []
    while len(plan) < options.faults:
        plan += order.sample(kinds, len(kinds))
    say = partial(print, file=sys.stderr)
    report = harness.run(
        service, plan[: options.faults], tables=options.tables, seed=options.seed, say=say
    )

for name, figure in report.figures.items():
    print(f"{name}: {dict(sorted(figure.items())) if isinstance(figure, dict) else figure}")
problems = report.problems
for name, times in sorted(report.seconds_to_answer.items()):
    print(f"a move with {name}: median {statistics.median(times):.3f} s, most {max(times):.3f} s")
    # Only the time-out can tell a frozen database from a slow one.
    if max(times) >= (7 if name == "PostgreSQL frozen" else 1):
        problems.append(f"With {name}, a move's answer was slow.")
print(*problems, f"{len(problems)} problems", sep="\n")
sys.exit(bool(problems))
