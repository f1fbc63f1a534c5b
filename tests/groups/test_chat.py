"""A group's own channels, against the stand-ins for the chats."""

import pytest

from groups import chat as group_chat
from tests.support.api import awaited
from tests.support.chats import CHATS, Discord
from tests.support.contract import SCHEMA
from tests.support.groups import finish
from tests.support.service import work

TYPES = ["group_seats", "group_turn", "group_result", "group_tournament"]


@pytest.fixture
def chat(request, family, settings, later):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    with getattr(request, "param", Discord)() as running:
        running.added = family.admin.post(f"{family.path}/channels", running.channel)
        running.at = f"{family.path}/channels/{running.added['id']}"
        yield running


def told(chat):
    """The posts since the last look."""
    work()
    found, chat.received[:] = list(chat.received), []
    return found


def titles(chat):
    return [post.text.splitlines()[0] for post in told(chat)]


@pytest.mark.parametrize("chat", CHATS.values(), indirect=True)
def test_each_chat_is_told_of_seats_turns_and_results_with_a_link(family, chat, later):
    _, dad, gran, _ = family.members
    game = family.lobby(gran, "open", first="red")
    gran.set_seat(game, autoplay="off")
    [seats] = told(chat)
    game = dad.do(game, "join")
    later(minutes=5)
    [turn] = told(chat)
    gran.set_seat(game, autoplay="forced")
    finish(game, gran, dad)
    [result] = told(chat)
    assert seats.text.startswith(
        "Gran needs one more player for a game of Ludo\nAt the table: Gran."
    )
    assert turn.text.startswith("It is Gran’s turn at Ludo\nThey are playing with Dad.")
    assert result.text.startswith(
        "Gran won at Ludo\nSecond: Dad.\nGran leads the season with 12 points."
    )
    for post in seats, turn, result:
        assert post.links == [f"http://ludo.test/g/{game['id']}"]


@pytest.mark.parametrize("chat", CHATS.values(), indirect=True)
def test_the_address_is_shown_to_nobody_even_when_it_has_gone(family, chat, operator):
    mum = family.admin
    mum.post(f"{chat.at}/ping")
    assert titles(chat) == ["A test from Ludo"]
    chat.delete()
    mum.post(f"{chat.at}/ping")
    work()
    [channel], log = mum.all(f"{family.path}/channels"), mum.all(f"{family.path}/deliveries")
    assert (channel["failing"], {each["status"] for each in log}) == (True, {"delivered", "failed"})
    assert mum.all("/me/channels") == mum.all("/me/deliveries") == []
    page = operator.get(f"/admin/groups/group/{family.id}/change/").text
    shown = chat.added, channel, log, mum.patch(chat.at), mum.get("/me/export"), page
    assert chat.secret not in str(shown)


@pytest.mark.parametrize("chat", CHATS.values(), indirect=True)
def test_a_name_pings_nobody_and_makes_no_link(family, chat):
    name = "@everyone <!here> [x](http://evil.example)"
    family.admin.patch("/me", {"display_name": name})
    made = family.tournament(name=name), family.lobby(family.admin, "open")
    posts = told(chat)
    assert [post.pings for post in posts] == [[], []]
    links = {link.rpartition("/")[2] for post in posts for link in post.links}
    assert links == {each["id"] for each in made}


@pytest.fixture
def move(family):
    """Makes the next move of a game between Mum and Dad, and returns who is awaited then."""
    players = family.members[:2]
    for each in players:
        each.patch("/me", {"autoplay": "off"})
    game = family.game(*players)

    def make():
        now = players[0].game(game)
        return awaited(awaited(now, players).act(now)["game"], players).account["display_name"]

    return make


def test_a_fast_game_is_not_told_of_until_a_turn_has_waited(family, chat, move, later):
    for _ in range(12):
        name = move()
        later(minutes=4)
        assert told(chat) == []
    assert len(family.admin.all(f"{family.path}/deliveries")) == 1
    later(minutes=1)
    assert titles(chat) == [f"It is {name}’s turn at Ludo"]
    later(hours=3)
    assert told(chat) == []


def test_a_leisurely_game_does_not_have_each_turn_told(chat, move, later):
    minutes = []
    for minute in range(0, 130, 10):
        move()
        later(minutes=10)
        minutes += [minute] * len(told(chat))
    assert minutes == [0, 60, 120]


def test_after_one_turn_the_next_is_told_only_half_an_hour_on(chat, move, later):
    later(minutes=5)
    assert len(told(chat)) == 1
    move()
    later(minutes=29)
    assert told(chat) == []
    later(minutes=1)
    assert len(told(chat)) == 1


def test_no_turn_is_told_that_keeps_nobody_waiting(family, chat, later):
    mum, dad, gran, _ = family.members
    for each in family.members:
        each.patch("/me", {"autoplay": "off"})
    family.game(mum, "easy")
    family.game(dad, gran, first="red")
    dad.post("/me/holiday", {"days": 2})
    mum.create("open")
    later(minutes=10)
    assert told(chat) == []


def test_a_result_says_who_shares_the_lead_or_that_it_did_not_count(family, chat, monkeypatch):
    def last_line():
        [post] = told(chat)
        return post.text.splitlines()[-2]

    mum, dad, gran, _ = family.members
    dad.do(family.game(mum, dad), "resign")
    assert last_line() == "It does not count towards the season."
    mum.do(family.lobby(mum, dad), "cancel")
    family.play(mum, dad)
    assert last_line() == "Mum leads the season with 12 points."
    family.play(dad, mum)
    assert last_line() == "Dad and Mum share the season’s lead with 12 points."
    monkeypatch.setattr(group_chat, "MOST_LEADERS_NAMED", 2)
    family.play(gran, mum)
    assert last_line() == "3 players share the season’s lead with 12 points."


def test_a_result_of_teams_names_both_winners(family, chat):
    mum, dad, gran, _ = family.members
    finish(family.game(*family.members, rules={"teams": True}), mum, gran, dad)
    [post] = told(chat)
    assert post.text.startswith("Mum and Gran won at Ludo\nSecond: Dad and Kid.")


def test_a_tournament_is_told_of_as_it_is_made_at_each_round_and_at_its_end(family, chat):
    mum, dad, gran, _ = family.members
    mum.patch(chat.at, {"types": ["group_tournament"]})
    cup = family.tournament(rounds=2)["id"]
    path, said = f"/tournaments/{cup}", told(chat)
    for each in dad, gran:
        each.post(f"{path}/join")
    mum.post(f"{path}/start")
    for round in 1, 2:
        said += told(chat)
        dad.do(*dad.all(f"{path}/games", round=round), "resign")
    said += told(chat)
    assert [post.text.splitlines()[:2] for post in said] == [
        ["A new Ludo tournament: Cup", "Any member can enter."],
        ["Cup: round 1 has begun", "The tables are drawn."],
        ["Cup: round 2 has begun", "The tables are drawn."],
        ["Cup is over", "Gran won."],
    ]
    assert {link for post in said for link in post.links} == {f"http://ludo.test/t/{cup}"}


def test_a_busy_group_has_only_so_many_of_a_type_in_an_hour(family, chat, later, monkeypatch):
    def opened(count):
        for _ in range(count):
            family.lobby(family.admin, "open", "open")
        return titles(chat)

    monkeypatch.setattr(group_chat, "MOST_IN_AN_HOUR", 2)
    assert opened(1) == opened(1) == ["Mum needs 2 more players for a game of Ludo"]
    assert opened(2) == []
    later(hours=1)
    assert len(opened(1)) == 1


def test_the_admins_choose_what_is_told_and_the_channel_outlives_them(api, family, chat):
    mum, dad, gran, _ = family.members
    offered = [each["name"] for each in api.get("/config")["group_notice_types"]]
    assert chat.added["types"] == offered == TYPES
    mum.patch(chat.at, {"types": ["turn"]}, "invalid_request")
    mum.post("/me/channels", chat.channel | {"types": ["group_turn"]}, "invalid_request")
    mum.patch(chat.at, {"types": ["group_result"]})
    mum.delete("/me")
    family.lobby(dad, "open")
    family.play(dad, gran)
    assert titles(chat) == ["Dad won at Ludo"]
    for stop in lambda: dad.patch(chat.at, {"enabled": False}), lambda: dad.delete(chat.at):
        family.play(dad, gran)
        stop()
        assert told(chat) == []


def test_a_busy_chat_is_told_after_its_wait_and_a_deleted_one_is_turned_off(family, chat, later):
    mum, dad, *_ = family.members
    chat.limit(600)
    family.play(mum, dad)
    assert told(chat) == []
    later(minutes=9)
    assert told(chat) == []
    later(minutes=1)
    assert titles(chat) == ["Mum won at Ludo"]
    chat.delete()
    family.play(mum, dad)
    work()
    assert mum.all(f"{family.path}/channels")[0]["disabled_code"] == "gone"
    again = mum.post(f"{family.path}/channels", chat.channel)
    assert (again["id"], again["enabled"]) == (chat.added["id"], True)


def test_a_channel_is_a_chat_with_just_its_own_fields(family):
    def fault(**body):
        problem = family.admin.post(f"{family.path}/channels", body, "invalid_request")
        return [(each["pointer"], each["code"]) for each in problem["errors"]]

    url = "https://chat.invalid/topic"
    assert fault(kind="webhook", url=url) == [("/kind", "invalid_choice")]
    assert fault(kind="ntfy") == [("/url", "required")]
    assert fault(kind="telegram", url=url) == [("/chat_id", "required")]
    assert fault(kind="ntfy", url=url, chat_id="1") == [("/chat_id", "not_for_channel")]
    assert fault(kind="ntfy", url=f"{url}!") == [("/url", "invalid_chat_url")]
    fields = SCHEMA["components"]["schemas"]["NewGroupChannelRequest"]["properties"]
    assert set(fields) == {"kind", "name", "types", "enabled", "url", "chat_id"}


def test_a_group_has_five_channels_and_none_of_anothers(family):
    mum, path = family.admin, f"{family.path}/channels"
    bodies = [{"kind": "ntfy", "url": f"https://chat.invalid/{n}"} for n in range(6)]
    ids = [mum.post(path, body)["id"] for body in bodies[:5]]
    mum.post(path, bodies[5], "limit_reached")
    other = mum.post("/groups", {"name": "Other"})
    mum.delete(f"/groups/{other['id']}/channels/{ids[0]}", "not_found")
    mum.delete(f"/me/channels/{ids[0]}", "not_found")
    assert {each["id"] for each in mum.all(path)} == set(ids)
