"""Making a group, coming into it by its link, and running it."""

import pytest

from accounts.models import Account
from groups.models import Group, Member
from tests.support.api import PASSWORD, Caller
from tests.support.groups import Club
from tests.support.world import stored


def test_a_new_group_has_its_maker_as_admin_and_a_first_season(api):
    maker, key = api.guest(), {"Idempotency-Key": "1"}
    group = maker.post("/groups", {"name": " घर 🎲 "}, headers=key)
    assert (group["name"], group["role"], group["members"]) == ("घर 🎲", "admin", 1)
    assert (group["season"]["number"], group["season"]["winners"]) == (1, [])
    assert maker.post("/groups", {"name": " घर 🎲 "}, headers=key) == group
    assert maker.all("/groups") == [group]


@pytest.mark.parametrize(
    ("body", "pointer", "code"),
    [
        ({"name": " "}, "/name", "blank"),
        ({"name": "\u200b"}, "/name", "blank"),
        ({"name": "two\nlines"}, "/name", "invalid_name"),
        ({"name": "x" * 81}, "/name", "max_length"),
        ({"terms": {"visibility": "public"}}, "/terms/visibility", "group_is_private"),
        ({"terms": {"rated": True, "first": "red"}}, "/terms/first", "rated_first"),
        ({"terms": {"rated": True, "rules": {"dice": 2}}}, "/terms/rules", "rated_house_rules"),
        ({"terms": {"clock": {"turn_seconds": 1}}}, "/terms/clock/turn_seconds", "min_value"),
        ({"terms": {"seats": []}}, "/terms/seats", "unknown_field"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(api, body, pointer, code):
    club = Club(api)
    before, body = stored(), {"name": "New"} | body
    for method, path in ("POST", "/groups"), ("PATCH", club.path):
        [error] = club.admin.call(method, path, body, "invalid_request")["errors"]
        assert (error["pointer"], error["code"]) == (pointer, code)
    assert stored() == before


def test_the_link_lets_in_people_guests_and_bots_once_each(api):
    club = Club(api)
    newcomers = api.person(), api.guest(), api.bot()
    for each in newcomers:
        for code in None, "", "wrong", "ü":
            each.post(f"{club.path}/join", {"invite_code": code}, "not_found")
        joined = each.post(f"{club.path}/join", {"invite_code": f" {club.code.upper()} "})
        assert (joined["role"], joined["invite_code"]) == ("member", club.code)
        assert each.post(f"{club.path}/join") == joined
    assert list(club.roles()) == [each.id for each in (club.admin, *newcomers)]


def test_the_link_shows_the_name_but_no_member_until_it_is_replaced(api, family):
    def page():
        return api.send("GET", f"http://ludo.test/c/{family.id}/{family.code}").text

    preview = f"{family.path}/invites/{family.code}"
    assert api.get(preview) == {"id": family.id, "name": "Sunday table", "members": 4}
    assert ("Join Sunday table" in page(), "Mum" in page()) == (True, False)

    code = family.admin.post(f"{family.path}/invite-code")["invite_code"]
    api.get(preview, "not_found")
    assert "Sunday table" not in page()
    newcomer = family.join(api.guest(), "not_found")
    family.code = code
    assert family.get(family.join(newcomer))["members"] == 5


def test_the_link_lets_a_newcomer_into_a_service_that_needs_a_code(api, settings):
    club = Club(api)
    cup = club.tournament()
    settings.SIGN_UP = "code"
    api.post("/guests", refused="invitation_required")
    assert cup["invite_code"] is None
    by_link = {"invite_code": club.code}
    club.join(Caller(api.http, **api.post("/guests", by_link)))
    sign_up = {"username": "gran", "password": PASSWORD} | by_link
    club.join(Caller(api.http, **api.post("/accounts", sign_up)))
    assert club.get()["members"] == 3

    by_new_link = {"invite_code": club.admin.post(f"{club.path}/invite-code")["invite_code"]}
    api.post("/guests", by_link, "invitation_required")
    settings.SIGN_UP = "closed"
    api.post("/guests", by_new_link, "sign_up_closed")


def test_an_owner_brings_a_bot_and_takes_it_out(api, family):
    _, dad, gran, _ = family.members
    bot = api.bot(dad)
    path = f"{family.path}/members/{bot.username}"
    gran.put(path, refused="not_found")
    assert dad.put(path) == dad.put(path)
    [error] = family.promote(bot, refused="invalid_request")["errors"]
    assert error["code"] == "bot_as_admin"
    gran.delete(path, "not_admin")
    dad.delete(path)
    bot.get(family.path, "not_found")
    assert dad.put(path)["role"] == "member"


def test_there_is_always_an_admin(family):
    mum, dad, *_ = family.members
    family.promote(mum, "member", "last_admin")
    family.promote(dad)
    family.promote(mum, "member")
    family.promote(mum, refused="not_admin")
    assert [id for id, role in family.roles().items() if role == "admin"] == [dad.id]
    for name in "nobody", "%00", "@":
        dad.patch(f"{family.path}/members/{name}", {"role": "admin"}, "not_found")


def test_a_play_token_cannot_give_up_an_admins_place(api, family):
    def playing(member):
        return Caller(api.http, member.post("/me/tokens")["token"])

    mum, dad, *_ = family.members
    playing(mum).post(f"{family.path}/leave", refused="insufficient_scope")
    assert playing(dad).post(f"{family.path}/leave")["role"] is None


def test_a_group_takes_1024_members_and_invites_them_all_to_a_tournament(api):
    club = Club(api)
    crowd = Account.objects.bulk_create(Account(username=f"member{n}") for n in range(1022))
    Member.objects.bulk_create(Member(group_id=club.id, account=each) for each in crowd)
    last, late = club.join(api.guest()), club.join(api.guest(), "group_full")
    bot = api.bot(club.admin)
    club.admin.put(f"{club.path}/members/{bot.username}", refused="group_full")
    assert club.get()["members"] == len(club.standings()) == 1024
    assert last.get(f"/tournaments/{club.tournament()['id']}")["you"] == "invited"
    club.leave(last)
    assert club.get(club.join(late))["members"] == 1024


def test_an_account_is_in_only_so_many_groups(api, monkeypatch):
    monkeypatch.setattr(Group, "MAX_FOR_AN_ACCOUNT", 1)
    own, other = Club(api), Club(api)
    own.admin.post("/groups", {"name": "Second"}, "limit_reached")
    other.join(own.admin, "limit_reached")
    assert api.get("/config")["limits"]["groups"] == len(own.admin.all("/groups")) == 1
