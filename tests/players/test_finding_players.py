"""Search, recent opponents, the list of bots, and an owner's view of a bot's games."""

import re

import pytest
from django.db import connection

from accounts import removal
from accounts.models import Account, SearchWord
from ludo.service.api import limits
from notices.models import Channel
from players import directory
from tests.support.api import started
from tests.support.service import work
from tests.support.tournaments import Cup


def found(caller, **query):
    return [player["username"] for player in caller.all("/players", **query)]


@pytest.mark.parametrize("typed", ["zoe", " ZOË ", "@zo", "Zoe\u0308", "ｚｏｅ"])
def test_a_name_is_found_as_people_type_it_with_usernames_first(api, typed):
    api.person("abc", display_name="Zoë Åberg")
    api.bot(username="Zoe-bot")
    api.person("zoe")
    api.person("chloe", display_name="Chloe")
    assert found(api, q=typed, limit=1) == ["zoe", "Zoe-bot", "abc"]
    assert found(api, q=typed, kind="person") == ["zoe", "abc"]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Wanda Marsh", "marsh"),
        ("Wanda Marsh", "Mar  wan"),
        ("Łucja", "lucja"),
        ("Lucja", "ŁUCJA"),
        ("Søren Straße", "soren strasse"),
        ("Anne-Marie O’Brien", "marie obrien"),
        ("Anne-Marie O’Brien", "o'bri"),
        ("Işık", "isik"),
        ("Наташа", "nata"),
        ("प्रिया शर्मा", "शर्मा"),
        ("محمد علي", "علي"),
    ],
)
def test_any_word_of_a_name_finds_it_in_any_spelling(api, name, typed):
    api.person("someone", display_name=name)
    api.person("other", display_name="Wanda Smith")
    assert found(api, q=typed) == ["someone"]


def test_those_whom_the_caller_knows_come_first_and_only_so_is_a_guest_found(api):
    me, friend = api.person(), api.person("zed", display_name="Mum Two")
    api.person("mumble")
    met, entered, _ = guests = [api.guest() for _ in range(3)]
    for guest in guests:
        guest.patch("/me", {"display_name": "Mum"})
    started(me, friend, met, nameless := api.guest())
    Cup(api, [entered], me)
    assert found(me, q="mum") == [*sorted([met.username, entered.username]), "zed", "mumble"]
    assert found(me, q=f"Guest {nameless.username[-4:]}") == [nameless.username]
    assert found(api, q="mum") == ["mumble", "zed"]


def test_a_search_that_finds_nothing_reads_no_table_through(api):
    me = api.person()
    crowd = Account.objects.bulk_create(Account(username=f"p{n}") for n in range(3000))
    SearchWord.objects.bulk_create(SearchWord(account=a, word=a.username.encode()) for a in crowd)
    connection.cursor().execute("ANALYZE accounts_account")
    connection.cursor().execute("ANALYZE accounts_searchword")
    search = directory.search(Account.objects.get(pk=me.id), "nobody here", None)
    plan = search.order_by(*directory.ORDER)[:51].explain()
    assert not re.search(r"\bSCAN (accounts|[UV]\d)|Seq Scan on accounts", plan), plan
    assert "accounts_searchword_word" in plan


def test_a_search_follows_a_rename_in_any_script_and_takes_no_wildcards(api):
    person = api.person("a_1", display_name="Old")
    api.person("ab1")
    person.patch("/me", {"display_name": "Ἑλένη"})
    assert [found(api, q=q) for q in ("ΕΛΕ", "old", "a_", "%")] == [["a_1"], [], ["a_1"], []]


def test_guests_and_the_blocked_banned_and_deleted_are_not_found(api):
    me, blocker, blocked, banned, gone, muted = (api.person(f"pal{n}") for n in range(6))
    api.post("/guests", {"display_name": "Pal"})
    api.bot(blocker, username="pal-bot")
    blocker.put("/me/blocks/pal0")
    me.put(f"/me/blocks/{blocked.username}")
    me.put(f"/me/mutes/{muted.username}")
    removal.ban(Account.objects.get(pk=banned.id))
    gone.delete("/me")
    assert found(me, q="pal") == ["pal0", "pal5"]
    assert found(api, q="pal") == ["pal-bot", "pal0", "pal1", "pal2", "pal5"]
    assert found(me, q="guest") == found(me, q="del") == found(me) == []


def test_people_cannot_be_listed_and_searching_is_limited(api, settings, monkeypatch):
    person = api.person()
    assert found(api) == found(api, q="\u0301") == []
    assert api.get("/players", "invalid_request", kind="person")["errors"][0]["pointer"] == "/q"
    settings.RATE_LIMITS = True
    monkeypatch.setitem(limits.LIMITS, "search", (1, 60))
    for caller in api, person:
        caller.get("/players", q="a")
        assert caller.get("/players", "rate_limited", q="b")["limit"] == "search"


def test_a_bot_is_online_while_it_polls_or_its_webhook_works(api, later):
    idle, polling, hooked, deaf = (api.bot(username=f"bot{n}") for n in range(4))
    api.person("bot-fan").get("/me/turns")
    idle.get("/me")
    polling.get("/me/turns")
    hooked.post("/me/channels", {"kind": "webhook", "url": "https://bot.invalid/"})
    deaf.post(
        "/me/channels", {"kind": "webhook", "url": "https://x.invalid/", "types": ["message"]}
    )
    assert found(api) == ["bot1", "bot2", "bot0", "bot3"]
    assert found(api, q="bot", online="false") == ["bot0", "bot3"]

    for seconds in (29, 50, 50):  # The longest that a poll is held.
        later(seconds=seconds)
        assert api.get("/players/bot1")["online"]
        polling.get("/me/changes")
    later(seconds=90)
    Channel.objects.update(healthy=False)
    assert found(api, online="true") == []


def test_a_listed_bot_says_what_it_accepts(api):
    owner = api.person()
    bot = api.bot(owner, accepts={"presets": ["quick"]})
    (listed,) = api.all("/players", kind="bot")
    assert listed == api.get(f"/players/{bot.username}")
    assert (listed["accepts"]["presets"], listed["owner"]["id"]) == (["quick"], owner.id)
    assert not {"online", "accepts"} & api.get(f"/players/{owner.username}").keys()


def test_opponents_come_once_each_latest_first_if_they_can_be_invited(api, later):
    me, friend, unplayed, blocked, gone = api.people(5)
    bot, guest = api.bot(), api.guest()
    for others in ([friend, "easy"], [blocked, gone], [bot], [guest], [friend]):
        later(minutes=1)
        game = started(me, *others)
    me.create(unplayed)
    blocked.put(f"/me/blocks/{me.username}")
    gone.delete("/me")

    met = me.all("/me/opponents", limit=1)
    assert [each["id"] for each in met] == [friend.id, guest.id, bot.id]
    assert met[0]["played_at"] == game["started_at"]


def test_an_owner_reads_a_bots_private_games_but_gets_no_seat_or_talk(api):
    owner, rival = api.people(2)
    bot = api.bot(owner)
    waiting, game = rival.create(bot, "open"), rival.create(bot)
    rival.do(game, "messages", text="Between us")
    path = f"/bots/{bot.username}/games"
    assert [each["id"] for each in owner.all(path)] == [game["id"], waiting["id"]]

    (shown,) = owner.all(path, status="waiting")
    assert (shown["you"], shown["invite_code"]) == (None, None)
    assert "orders" not in shown["seats"][1]
    owner.do(waiting, "join", "not_found")
    owner.get(f"/games/{game['id']}/messages", "not_seated")
    owner.do(game, "resign", "not_seated")
    api.bot(owner).get(f"/games/{game['id']}", "not_found")

    rival.do(game, "resign")
    owner.do(game, "rematch", "not_seated")
    owner.get(f"/games/{game['id']}/review")
    work()
    assert owner.get(f"/games/{game['id']}/review")["status"] == "ready"
    assert owner.get(f"/games/{game['id']}/record")["ranks"] == {"red": 2, "yellow": 1}
    assert owner.events(game)[-1]["type"] == "game_over"


def test_a_guest_is_found_by_the_members_of_their_group_and_nobody_else(api):
    member, stranger = api.people(2)
    guest, group = api.guest(), member.post("/groups", {"name": "Family"})
    guest.patch("/me", {"display_name": "Zenobia"})
    guest.post(f"/groups/{group['id']}/join", {"invite_code": group["invite_code"]})
    assert [each["id"] for each in member.all("/players", q="zeno")] == [guest.id]
    assert stranger.all("/players", q="zeno") == []
