"""A description, running a tournament again, and inviting a pasted list of names."""

import pytest

from accounts import removal
from accounts.models import Account
from ludo.service.api import limits
from tests.support.api import started
from tests.support.service import mailed, with_mail
from tests.support.tournaments import Cup


def paste(cup, *names, refused=None):
    found = cup.organiser.post(f"{cup.path}/players", {"names": names}, refused)
    return found.get("results")


def test_a_description_keeps_its_lines_can_be_emptied_and_goes_with_its_writer(api):
    cup = Cup(api, 2, description=" Bring cake.\r\n\r\n<b>7 pm</b> ")
    assert cup.players[0].get(cup.path)["description"] == "Bring cake.\n\n<b>7 pm</b>"
    cup.organiser.patch(cup.path, {"description": "x" * 2001}, "invalid_request")
    assert cup.organiser.patch(cup.path, {"description": ""})["description"] == ""
    cup.organiser.patch(cup.path, {"description": "Ring me"})
    assert cup.players[0].get(cup.path)["changed"] == []
    cup.start().organiser.delete("/me")
    assert cup.players[0].get(cup.path)["description"] == ""


@pytest.mark.parametrize(
    "terms",
    [
        {"format": "knockout", "table_size": 2, "clock": {"game_seconds": 0}},
        {"rounds": 1, "rules": {"preset": "casual"}, "ask": "every_choice", "max_players": 9},
        {"clock": {"turn_seconds": 60, "bank_seconds": 7}, "visibility": "public", "rounds": 2},
    ],
)
def test_running_it_again_copies_its_terms(api, terms):
    cup = Cup(api, description="Monthly", **terms)
    before = cup.get()
    for _ in range(2):
        cup.join(api.guest())
    cup.start().play_to_the_end()
    again = cup.organiser.post(f"{cup.path}/again")
    differing = {name for name in before if again[name] != before[name]}
    assert differing - {"revision"} == {"id", "invite_code", "created_at"}


def test_running_it_again_invites_its_entrants_and_enters_nobody_but_bots(api):
    keen, removed, banned, blocking, bot = *api.people(4), api.bot()
    cup = Cup(api, [keen, removed, banned, blocking, bot], accept_bots=True)
    cup.invite(api.person())
    cup.start().organiser.delete(f"{cup.path}/players/{removed.username}")
    removal.ban(Account.objects.get(pk=banned.id))
    blocking.put(f"/me/blocks/{cup.organiser.username}")
    with_mail(keen)

    path, key = f"{cup.path}/again", {"Idempotency-Key": "1"}
    cup.organiser.post(path, {"starts_at": "2020-01-01T00:00:00Z"}, "invalid_request")
    again = cup.organiser.post(path, {"name": "Second cup"}, headers=key)
    assert cup.organiser.post(path, {"name": "Second cup"}, headers=key) == again
    entrants = cup.organiser.all(f"/tournaments/{again['id']}/players")
    states = {each["player"]["id"]: each["state"] for each in entrants}
    assert (again["name"], states) == ("Second cup", {keen.id: "invited", bot.id: "entered"})
    assert [again["id"] in letter.body for letter in mailed()] == [True]


def met(cup, player):
    started(cup.organiser, player)
    return player


AS_PASTED = [
    *("ann_k", "ANN_K", "@ann_k", " ann_k\r", "\ufeffann_k", "ann_k,", "ann_k;", "ann_k\t\t"),
    *("Zoë O'Neil", "zoe\u0308  o’neil", "Zoë\u00a0O'Neil", "\u2068Zoë O'Neil\u2069"),
    *("1. Zoë O'Neil", "12) ann_k", "3 - ann_k", "4.\u2060 \u2060ann_k", "- ann_k", "-ann_k"),
    *("• ann_k", "* ann_k", "*ann_k*", "✅ Zoë O'Neil", "~ Zoë O'Neil", "Zoë O'Neil."),
    *('"Zoë O\'Neil",', "“ann_k”", "ａｎｎ＿ｋ", "@\u2068Zoë O'Neil\u2069", "Zoë\tO'Neil"),
    *("Zoë (@ann_k)", "Zoë\t@ann_k\tpaid", "https://ludo.example.org/p/ann_k"),
]


def test_a_name_is_found_however_it_was_pasted(api):
    cup = Cup(api)
    ann = met(cup, api.person("ann_k", display_name="Zoë O'Neil"))
    lines = paste(cup, "", "  ", "\u200b", *AS_PASTED)
    found = {
        text: (line["player"] or {}).get("id") for text, line in zip(AS_PASTED, lines, strict=True)
    }
    assert found == dict.fromkeys(AS_PASTED, ann.id)
    assert [line["outcome"] for line in lines[:2]] == ["invited", "already_invited"]


def test_a_name_that_looks_like_a_lists_mark_is_taken_as_it_is(api):
    cup, names = Cup(api), ["2.0", "1. FC Ludo", "J.R.", "🎲", "Tom & Jo", "Lee, Ann"]
    players = [met(cup, api.person(display_name=name)) for name in names]
    players += [api.person(name) for name in ("-dash-", "007")]
    lines = paste(cup, *names, "-dash-", "007")
    assert [line["player"]["id"] for line in lines] == [each.id for each in players]


def test_each_line_has_its_own_outcome_and_none_is_guessed(api):
    cup = Cup(api, [api.person("entered")], accept_bots=True)
    for username in "sam1", "sam2":
        met(cup, api.person(username, display_name="Sam"))
    api.person("unmet", display_name="Never Met", email="unmet@example.org")
    api.person("example")
    api.person("blocking").put(f"/me/blocks/{cup.organiser.username}")
    api.bot(username="robot")
    api.bot(username="hasty", accepts={"max_turn_seconds": 60})
    outcomes = {
        "entered": "already_entered",
        "robot": "entered",
        "Sam": "several_players",
        "sam1, sam2": "one_name_a_line",
        "@sam1 @sam2": "one_name_a_line",
        "Sam\tsam1": "one_name_a_line",
        "Never Met": "unknown_player",
        "unmet@example.org": "unknown_player",
        "@Unmet Person": "unknown_player",
        "---": "unknown_player",
        "blocking": "blocked",
        "hasty": "bot_turn_seconds",
        "@sam2": "invited",
    }
    lines = paste(cup, *outcomes)
    assert {line["name"]: line["code"] or line["outcome"] for line in lines} == outcomes
    assert lines[2]["params"] == {"usernames": ["@sam1", "@sam2"]}
    assert all(bool(line["detail"]) == (line["outcome"] == "refused") for line in lines)
    entrants = cup.organiser.all(f"{cup.path}/players")
    assert [each["player"]["username"] for each in entrants] == ["entered", "robot", "sam2"]


def test_a_list_is_bounded_and_comes_before_the_start(api, settings, monkeypatch):
    cup, pestered = Cup(api, 2), api.person()
    paste(cup, refused="invalid_request")
    paste(cup, *["name"] * 101, refused="invalid_request")
    settings.RATE_LIMITS = True
    monkeypatch.setitem(limits.LIMITS, "invitations_to_one_person", (1, 3600))
    assert paste(cup, pestered.username)[0]["outcome"] == "invited"
    pestered.post(f"{cup.path}/leave")
    assert paste(cup, pestered.username)[0]["code"] == "rate_limited"
    paste(cup.start(), pestered.username, refused="tournament_started")
