"""Drawing a tournament's next round from its stored tables. Nothing here is saved."""

import hashlib

from tournaments import draw, queries, scoring
from tournaments.colors import Seats
from tournaments.models import Entry, Plan, Table, Tournament


def next_round(
    tournament: Tournament, holders: dict[int, Entry]
) -> tuple[list[Seats], Plan | None]:
    """No tables if it is over. A league has a new plan if its players have changed."""
    past = list(tournament.tables.order_by("round", "number"))
    entered = {place: holders[place] for place in sorted(holders) if holders[place].entered}
    # A league's last player has byes to the end, so nobody wins by leaving while they lead.
    if tournament.round == tournament.rounds or len(entered) < (1 if tournament.is_league else 2):
        return [], None
    size = tournament.table_size
    if tournament.is_league:
        return _league_round(tournament, entered, past)
    if not past:
        return draw.first_knockout_round(list(entered), size, queries.kept_apart(entered)), None
    winners = [scoring.goes_on(each, holders) for each in past if each.round == tournament.round]
    if len(winners) - winners.count(None) < 2:
        return [], None
    return draw.next_knockout_round(winners, size, _history(past)), None


def _history(past: list[Table]) -> draw.History:
    return draw.History(
        {seat["place"]: seat["color"] for seat in table.seats if seat["color"] or not seat["gone"]}
        for table in past
    )


def _league_round(
    tournament: Tournament, entered: dict[int, Entry], past: list[Table]
) -> tuple[list[Seats], Plan | None]:
    places, size, apart = list(entered), tournament.table_size, queries.kept_apart(entered)
    rounds = range(tournament.round, tournament.rounds or 0)
    drawn_for = hashlib.sha256(repr((places, sorted(map(sorted, apart)))).encode()).hexdigest()
    plan = Plan.objects.filter(tournament=tournament).first() or Plan(tournament.id, last_rounds=[])
    kept = [
        draw.without_the_missing(list(map(dict, tables)), entered, size)
        for tables in plan.last_rounds[-len(rounds) :]
    ]
    if plan.drawn_for == drawn_for:
        return kept[0], None
    plan.drawn_for = drawn_for
    fresh, history = draw.league(places, size, rounds, _history(past), apart), _history(past)
    # In a round robin, a new draw would lose some pairs their one meeting.
    if _seats_everyone(kept, places, size) and (
        draw.unfairness(kept, places, history, apart)
        < draw.unfairness(fresh, places, history, apart)
    ):
        return kept[0], plan
    plan.last_rounds = [[list(seats.items()) for seats in tables] for tables in fresh]
    return fresh[0], plan


def _seats_everyone(plan: list[list[Seats]], places: list[int], size: int) -> bool:
    """And at tables that lack at most one."""
    full_enough = all(len(seats) >= size - 1 for tables in plan for seats in tables)
    return bool(plan) and full_enough and sum(map(len, plan[0])) == len(places)
