"""Leaving, removal, a ban, the deletion of an account or of the group, and a guest's carry-over."""

import pytest

from accounts import removal
from accounts.models import Account
from groups.models import Group, GroupMessage, Score
from notices.models import Channel
from tests.support.api import seat
from tests.support.groups import Club, finish


def row(player):
    return Account.objects.get(pk=player.id)


WAYS = {
    "leaving": lambda club, player: club.leave(player),
    "removal": lambda club, player: club.remove(player),
    "ban": lambda club, player: removal.ban(row(player)),
    "deletion": lambda club, player: player.delete("/me"),
}


@pytest.mark.parametrize("way", WAYS)
def test_whoever_goes_leaves_their_points_and_frees_their_seats(api, family, way):
    mum, dad, gran, kid = family.members
    family.join(api.bot(dad))
    family.play(dad, mum)
    mum.post(f"{family.path}/seasons")
    family.play(dad, gran)
    own, invited = family.lobby(dad, "open"), family.lobby(mum, dad)
    joined = dad.do(family.lobby(mum, "open", "open"), "join")
    family.say(dad, "Goodbye")

    WAYS[way](family, dad)
    assert list(family.roles()) == [mum.id, gran.id, kid.id]
    first = family.standings()[0]
    assert (first["player"]["id"], first["points"], first["member"]) == (dad.id, 12, False)
    assert mum.all(f"{family.path}/seasons")[1]["winners"] == [first["player"]]
    assert mum.game(own)["status"] == "cancelled"
    for game in invited, joined:
        assert {each["state"] for each in mum.game(game)["seats"][1:]} == {"open"}
    talk = [] if way == "deletion" else ["Goodbye"]
    assert (family.talk(mum), family.get()["unread"]) == (talk, len(talk))
    assert GroupMessage.objects.get().text == "".join(talk)


@pytest.mark.parametrize("way", ["leaving", "removal"])
def test_whoever_goes_plays_out_their_game_and_sees_no_other(api, family, way):
    mum, dad, gran, _ = family.members
    bot = family.join(api.bot(dad))
    own, other = family.game(dad, mum), family.game(mum, gran)
    WAYS[way](family, dad)
    for each in dad, bot:
        each.get(family.path, "not_found")
        each.get(f"/games/{other['id']}", "not_found")
    finish(own, dad, mum)
    assert family.points() == {dad.id: 12, mum.id: 0}


def test_one_who_left_comes_back_by_the_link_to_their_points(api, family):
    mum, dad, *_ = family.members
    family.join(api.bot(dad))
    family.play(dad, mum)
    left = family.leave(dad)
    assert (left["role"], left["invite_code"], left["members"]) == (None, None, 3)
    family.join(dad)
    assert [family.standings()[0][name] for name in ("points", "member")] == [12, True]


def test_one_who_was_removed_needs_a_new_link_and_so_do_their_bots(api, family):
    dad = family.members[1]
    family.remove(dad)
    family.join(dad, "forbidden")
    family.join(api.bot(dad), "forbidden")
    family.code = family.admin.post(f"{family.path}/invite-code")["invite_code"]
    assert family.get(family.join(dad))["role"] == "member"


@pytest.mark.parametrize("way", ["leaving", "ban", "deletion"])
def test_the_longest_standing_person_follows_the_last_admin(api, way):
    admin, bot, guest, first, second = api.person(), api.bot(), api.guest(), *api.people(2)
    club = Club(api, [admin, bot, guest, first, second])
    for going, heir in (admin, first), (first, second), (second, guest):
        WAYS[way](club, going)
        assert [id for id, role in club.roles(bot).items() if role == "admin"] == [heir.id]


@pytest.mark.parametrize("way", ["leaving", "deletion"])
def test_a_group_goes_with_its_last_person(api, way):
    club = Club(api, [api.person(), api.bot()])
    club.play(*club.members)
    WAYS[way](club, club.admin)
    assert not Group.objects.exists()


def test_a_group_waits_for_its_last_persons_ban_to_be_lifted(api):
    club = Club(api)
    removal.ban(row(club.admin))
    club.join(api.guest(), "not_found")
    removal.unban(row(club.admin))
    assert club.get()["role"] == "admin"
    removal.ban(row(club.admin))
    removal.delete(row(club.admin))
    assert not Group.objects.exists()


def test_a_deleted_groups_games_and_tournaments_stay_with_their_players(api, family):
    mum, dad, gran, _ = family.members
    ended, live, lobby = family.play(mum, dad), family.game(mum, dad), family.lobby(dad, "open")
    cup = f"/tournaments/{family.tournament()['id']}"
    family.say(dad, "Hello")
    mum.post(f"{family.path}/channels", {"kind": "ntfy", "url": "https://chat.invalid/topic"})

    mum.delete(family.path)
    assert mum.all("/groups") == []
    assert [model.objects.count() for model in (GroupMessage, Score, Channel)] == [0, 0, 0]
    assert dad.game(ended)["group"] is None
    gran.get(f"/games/{live['id']}", "not_found")
    assert finish(live, mum, dad)["status"] == "finished"
    stranger = api.guest()
    assert stranger.do(lobby, "join", invite_code=dad.game(lobby)["invite_code"])["you"]
    assert stranger.post(f"{cup}/join", {"invite_code": mum.get(cup)["invite_code"]})["you"]


def carry(guest, account, refused=None):
    account.post("/me/guest-games", {"token": guest.token}, refused)


def test_a_guests_place_talk_points_and_titles_go_to_their_account(api, family):
    mum, *_, kid = family.members
    family.promote(kid)
    family.play(kid, mum)
    mum.post(f"{family.path}/seasons")
    family.say(kid, "I won")
    live, account = family.game(kid, mum), api.person()

    carry(kid, account)
    kid.get(family.path, "not_found")
    assert family.get(account)["role"] == "admin"
    assert account.all(f"{family.path}/messages")[0]["sender"]["id"] == account.id
    assert account.all(f"{family.path}/seasons")[1]["winners"][0]["id"] == account.id
    finish(account.game(live), account, mum)
    assert family.points() == family.points(season=1) == {account.id: 12, mum.id: 0}


def test_a_guest_whose_account_is_a_member_too_becomes_one_with_it(family):
    mum, dad, gran, kid = family.members
    family.play(kid, gran)
    family.play(mum, gran)
    shared = family.play(dad, kid, mum)
    carry(kid, mum)
    assert family.roles() == {mum.id: "admin", dad.id: "member", gran.id: "member"}
    assert family.points() == {mum.id: 24, dad.id: 12, kid.id: 6, gran.id: 0}
    assert seat(mum.game(shared), kid)["rank"] == 2


def test_an_account_that_comes_back_as_a_guest_is_shut_out_no_longer(api, family):
    _, dad, _, kid = family.members
    family.remove(dad)
    carry(kid, dad)
    assert dad.put(f"{family.path}/members/{api.bot(dad).username}")["role"] == "member"


def test_guests_are_no_way_round_the_limit_on_groups(api, family, monkeypatch):
    kid, account = family.members[-1], Club(api).admin
    monkeypatch.setattr(Group, "MAX_FOR_AN_ACCOUNT", 1)
    carry(kid, account, "limit_reached")
    assert (len(account.all("/groups")), family.get(kid)["role"]) == (1, "member")
