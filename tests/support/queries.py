"""The statements that a request makes, and how the database would run them."""

import re
from contextlib import contextmanager

from django.db import connection

from tests.support.processes import ON_POSTGRES

# Partial indexes that hold only work still to be done, and a table of one row.
MAY_BE_READ_WHOLE = {
    "games_heartbeat",
    "tables_unscored",
    "notices_due",
    "notices_owed",
    "one_ticket_a_pool",
    "tickets_in_order",
}


@contextmanager
def statements():
    made = []

    def note(execute, sql, values, *rest):
        if "SAVEPOINT" not in sql:
            made.append((sql, values))
        return execute(sql, values, *rest)

    with connection.execute_wrapper(note):
        yield made


def unindexed(sql, values):
    """The tables and indexes that this statement would read from end to end."""
    if not ON_POSTGRES:
        steps = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}", values).fetchall()
        scans = (re.match(r"SCAN (?:\w+ USING .*INDEX )?(\w+_\w+)", step[-1]) for step in steps)
        return [found[1] for found in scans if found]
    link = connection.connection
    # Tables this small are best read whole, so the planner is told to do so only if it must.
    for way in ("seqscan", "mergejoin", "hashjoin"):
        link.execute(f"SET LOCAL enable_{way} = off")
    nodes = [link.execute(f"EXPLAIN (FORMAT JSON) {sql}", values).fetchone()[0][0]["Plan"]]
    for node in nodes:
        nodes += node.get("Plans", [])
    scans = [node for node in nodes if node["Node Type"].endswith("Scan")]
    return [
        node.get("Index Name") or node["Relation Name"]
        for node in scans
        if ("Index Name" in node and "Index Cond" not in node) or node["Node Type"] == "Seq Scan"
    ]
