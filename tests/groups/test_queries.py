"""What reading a group costs, however much is in it."""

import pytest
from django.db import connection

from groups import queries
from groups.models import Group
from tests.support.groups import Club
from tests.support.queries import MAY_BE_READ_WHOLE, statements, unindexed
from tests.support.world import undone

PARTS = ["", "/standings", "/standings?season=1", "/games", "/members", "/seasons", "/messages"]


def paths(club):
    return ["/groups", "/games?scope=open", *(club.path + p for p in [*PARTS, "/tournaments"])]


def grow(api, club):
    member = club.join(api.guest())
    club.play(member, club.admin)
    club.lobby(member, "open")
    club.say(member, "Hello")
    club.tournament()
    Club(api, [member, club.admin])


def test_reading_makes_no_more_queries_as_the_group_grows(api):
    def counts():
        found = {}
        for path in paths(club):
            with statements() as made:
                club.admin.get(path)
            found[path] = len(made)
        return found

    club = Club(api)
    grow(api, club)
    club.admin.post(f"{club.path}/seasons")
    few = counts()
    for _ in range(3):
        grow(api, club)
        club.admin.post(f"{club.path}/seasons")
    assert counts() == few
    assert max(few.values()) <= 7


@pytest.mark.usefixtures("no_statistics")
def test_rows_are_found_by_index_and_standings_read_no_game(api):
    club = Club(api)
    with statements() as made:
        grow(api, club)
        for path in paths(club):
            club.admin.get(path)
        assert {topic for topic, _ in queries.recent_talk()} == {club.id}
    for sql, values in made:
        if sql.startswith("SELECT"):
            assert set(unindexed(sql, values)) <= MAY_BE_READ_WHOLE, sql
    with statements() as made:
        club.standings()
    assert not [sql for sql, _ in made if "games_game" in sql or "groups_score" in sql]


def test_a_read_that_a_deletion_overtakes_is_no_fault(api):
    club, statuses = Club(api), set()
    grow(api, club)
    for path in paths(club):
        for stop in range(1, 7):
            left = iter(range(stop, -999, -1))

            def overtaken(execute, *arguments, left=left):
                if not next(left):
                    Group.objects.all().delete()
                return execute(*arguments)

            with undone(), connection.execute_wrapper(overtaken):
                statuses.add(club.admin.send("GET", path).status_code)
    assert statuses == {200, 404}
