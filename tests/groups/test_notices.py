"""What a group's members are told on their own channels."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from groups import notices
from notices.models import Channel
from tests.support.service import mailed, with_mail, work

TALK = "New talk in your Ludo group Sunday table"
OPEN_SEAT = "A game needs players in your Ludo group Sunday table"


@pytest.fixture
def told(family, later):
    """The subjects of Gran's mails, once any that are held have come."""
    with_mail(family.members[2])

    def look():
        later(minutes=6)
        return [letter.subject for letter in mailed()]

    return look


def test_talk_is_told_once_until_it_is_read_or_has_rested(family, told, later):
    mum, _, gran, _ = family.members
    family.say(mum, "See evil.example")
    family.say(mum, "Well?")
    assert mailed() == []
    later(minutes=6)
    [letter] = mailed()
    assert (letter.subject, f"/c/{family.id}" in letter.body) == (TALK, True)
    assert ("evil" in letter.body, family.code in letter.body) == (False, False)
    family.say(mum, "Hello?")
    assert told() == []
    later(days=1)
    family.say(mum, "A new day")
    assert told() == [TALK]
    gran.post(f"{family.path}/messages/read")
    family.say(mum, "At last")
    assert told() == [TALK]


@pytest.mark.parametrize("meanwhile", ["read", "mute", "block", "leave", "delete"])
def test_talk_that_no_longer_waits_is_not_told(family, told, meanwhile):
    mum, _, gran, _ = family.members
    family.say(mum, "Hello")
    {
        "read": lambda: gran.post(f"{family.path}/messages/read"),
        "mute": lambda: gran.put("/me/mutes/mum"),
        "block": lambda: mum.put("/me/blocks/gran"),
        "leave": lambda: family.leave(gran),
        "delete": lambda: mum.delete(family.path),
    }[meanwhile]()
    assert told() == []


def test_a_name_that_could_be_a_link_is_left_out_of_mail(family, told):
    family.admin.patch(family.path, {"name": "evil.example"})
    family.say(family.admin, "Hello")
    family.lobby(family.admin, "open")
    assert sorted(told()) == [each.removesuffix(" Sunday table") for each in (OPEN_SEAT, TALK)]


def test_a_family_hears_of_each_open_game_and_a_club_of_one_an_hour(
    family, told, later, monkeypatch
):
    def opened():
        family.lobby(family.admin, "open")
        return told()

    assert opened() == opened() == [OPEN_SEAT]
    monkeypatch.setattr(notices, "CALLED_IN_AN_HOUR", len(family.members) - 1)
    later(hours=1)
    assert (opened(), opened()) == ([OPEN_SEAT], [])
    later(hours=1)
    assert opened() == [OPEN_SEAT]


def test_nobody_is_called_to_a_seat_that_they_cannot_take(family, told):
    mum, dad, gran, _ = family.members
    dad.do(family.lobby(mum, "open"), "join")
    family.lobby(gran, "open")
    game = gran.do(family.lobby(mum, "open", "open"), "join")
    assert told() == []
    mum.put(f"/games/{game['id']}/seats/green", {"kind": "open"})
    assert OPEN_SEAT not in told()
    gran.put("/me/blocks/dad")
    family.lobby(dad, "open")
    assert told() == []


def test_a_webhook_gets_the_group_without_its_link_and_a_guests_no_rated_game(
    family, receiver, settings, later
):
    settings.ALLOW_PRIVATE_WEBHOOKS = True
    mum, *_, kid = family.members
    kid.post("/me/channels", {"kind": "webhook", "url": receiver.url})
    family.say(mum, "Hello")
    family.lobby(mum, "open", rated=True)
    game = family.lobby(mum, "open")
    work()
    got = {each.json()["type"]: each.json()["data"] for each in receiver.received}
    assert len(receiver.received) == 2
    assert got["group_message"] == {"group": family.get(kid) | {"invite_code": None}}
    assert got["open_seat"] == {"game": kid.game(game)}


def test_a_persons_earlier_choice_of_notices_carries_over_to_groups(api):
    person = api.person()
    cases = [
        ("email", ["message"], ["message", "group_message"]),
        ("fcm", ["turn", "invitation"], ["turn", "invitation", "open_seat"]),
        ("web_push", ["turn"], ["turn"]),
        ("web_push", None, None),
        ("webhook", ["message", "invitation"], ["message", "invitation"]),
    ]
    for number, (kind, types, _) in enumerate(cases):
        Channel.objects.create(account_id=person.id, kind=kind, address=number, types=types)
    migration = import_module("notices.migrations.0006_group_talk_with_talk")
    migration.add_group_types(apps, SimpleNamespace(connection=connection))
    assert [each.types for each in Channel.objects.order_by("address")] == [c[2] for c in cases]
