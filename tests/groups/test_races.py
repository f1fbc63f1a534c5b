"""Two things at once in a group. One is stopped at a write, and the other starts then."""

import pytest

from games.models import Game, Seat
from groups.models import Group, Member, Score, Season, Standing
from tests.support.groups import Club, finish
from tests.support.races import interleaved

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def race(set_up, stops=(0, 1, 2, 4, 7)):
    """`set_up` returns the two sides, and a check of what they leave."""
    for order in 1, -1:
        for stop in stops:
            *sides, check = set_up()
            if not interleaved(*sides[::order], stop):
                assert stop, "Nothing was interleaved."
                break
            check()


@pytest.fixture
def people(api):
    return api.people(3)


@pytest.mark.parametrize("other", ["season", "rename", "deletion", "removal", "game"])
def test_a_game_that_ends_beside_a_change_counts_once(api, people, other):
    admin, winner, loser = people

    def set_up():
        club = Club(api, people)
        game = club.game(winner, loser)
        second = club.game(admin, winner) if other == "game" else None
        sides = {
            "season": lambda: admin.post(f"{club.path}/seasons"),
            "rename": lambda: admin.patch(club.path, {"name": "Renamed"}),
            "deletion": lambda: admin.delete(club.path),
            "removal": lambda: club.remove(winner),
            "game": lambda: finish(second, winner, admin),
        }

        def check():
            ended, seasons = winner.game(game), Season.objects.filter(group=club.id)
            name = {"rename": "Renamed", "deletion": None}.get(other, "Sunday table")
            assert (ended["status"], (ended["group"] or {}).get("name")) == ("finished", name)
            games = {"deletion": 0, "game": 2}.get(other, 1)
            rows = Standing.objects.filter(season__in=seasons, account=winner.id)
            assert sum(each.games for each in seasons) == games
            assert sum(row.points for row in rows) == 12 * games
            assert all(row.won_season == bool(row.season.ended_at) for row in rows)
            assert Score.objects.filter(game=game["id"]).count() == 2 * bool(games)

        return lambda: finish(game, winner, loser), sides[other], check

    race(set_up)


def test_two_admins_who_leave_together_leave_one(api, people):
    def set_up():
        club = Club(api, people)
        club.promote(people[1])

        def check():
            assert club.roles(people[2]) == {people[2].id: "admin"}

        return lambda: club.leave(people[0]), lambda: club.leave(people[1]), check

    race(set_up)


def test_of_two_admins_who_remove_each_other_one_stays(api, people):
    def set_up():
        club = Club(api, people)
        club.promote(people[1])

        def removing(one, other):
            return lambda: one.send("DELETE", f"{club.path}/members/{other.username}")

        def check():
            roles = club.roles(people[2])
            assert (sorted(roles.values()), roles[people[2].id]) == (["admin", "member"], "member")

        return removing(*people[:2]), removing(*people[1::-1]), check

    race(set_up)


def test_only_one_gets_the_last_place(api, people, monkeypatch):
    monkeypatch.setattr(Group, "MAX_MEMBERS", 2)

    def set_up():
        club = Club(api, people[:1])

        def joining(player):
            return lambda: player.send("POST", f"{club.path}/join", {"invite_code": club.code})

        def check():
            assert Member.objects.filter(group=club.id).count() == 2

        return joining(people[1]), joining(people[2]), check

    race(set_up)


@pytest.mark.parametrize("sitting", ["create", "join"])
@pytest.mark.parametrize("other", ["removal", "deletion"])
def test_no_lobby_keeps_a_former_member_or_a_deleted_group(api, people, sitting, other):
    admin, member, _ = people

    def set_up():
        club = Club(api, [admin, member])
        lobby = club.lobby(admin, "open", "open")
        new = {"group_id": club.id, "seats": [{"kind": "me"}, {"kind": "open"}]}
        request = ("/games", new) if sitting == "create" else (f"/games/{lobby['id']}/join",)
        path = club.path if other == "deletion" else f"{club.path}/members/{member.username}"

        def check():
            waiting = Game.objects.filter(group_id=club.id, status="waiting")
            assert waiting.count() == (other == "removal")
            assert not Seat.objects.filter(game__in=waiting, account=member.id).exists()

        return lambda: member.send("POST", *request), lambda: admin.delete(path), check

    race(set_up)
