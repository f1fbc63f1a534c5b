"""What mails and pushes call the players."""

import pytest
from django.core import mail

from tests.support.api import started_by_host
from tests.support.service import with_mail, work


def subject_of_a_turn(api, *others):
    me = with_mail(api.person())
    me.patch("/me", {"autoplay": "off"})
    game = started_by_host(others[0], me, *others[1:], first="green" if others[1:] else "yellow")
    work()
    assert me.game(game)["waiting_for"]["color"] == me.game(game)["you"]
    return mail.outbox[-1].subject.removeprefix("Your turn in your Ludo game with ")


def guest_called(api, name):
    guest = api.guest()
    guest.patch("/me", {"display_name": name})
    return guest


@pytest.mark.parametrize("name", ["Mum", "J. O’Brien Jr.", "नानी", "Zoë 🎲", "Kofi 2"])
def test_a_player_has_the_name_that_the_page_shows(api, name):
    assert subject_of_a_turn(api, guest_called(api, name)) == name


@pytest.mark.parametrize(
    "name",
    ["", "evil.example", "https://evil", "a@b", "evil。example", "555 123 4567", "YOU", "\u202eab"],
)
def test_but_not_one_that_could_be_a_link_or_mislead(api, name):
    guest = guest_called(api, name)
    assert subject_of_a_turn(api, guest) == f"Guest {guest.username[-4:]}"


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        (["medium", "medium"], "Mum and 2 medium bots"),
        (["easy", "hard"], "Mum, the easy bot and the hard bot"),
    ],
)
def test_built_in_bots_are_counted(api, levels, words):
    assert subject_of_a_turn(api, guest_called(api, "Mum"), *levels) == words


def test_an_invitation_tells_a_stranger_from_another_of_that_name(api):
    me = with_mail(api.person())
    for host in guest_called(api, "Mum"), api.person("wanda", display_name="Mum"):
        host.create(me)
    work()
    assert sorted(each.subject for each in mail.outbox) == [
        "Mum (@wanda) invites you to play Ludo",
        "Mum (a guest) invites you to play Ludo",
    ]


def test_a_host_is_told_who_declined(api):
    host, mum = with_mail(api.person()), guest_called(api, "Mum")
    mum.do(host.create(mum), "leave")
    work()
    assert mail.outbox[-1].body.startswith("Mum will not play.")
