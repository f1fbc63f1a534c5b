"""Carrying a guest's games over to an account."""

from ludo import records
from notices import channels
from notices.models import Channel
from tests.support.api import seat, started
from tests.support.receivers import PushService


def carry(account, guest, refused=None):
    return account.post("/me/guest-games", {"token": guest.token}, refused)


def test_every_game_goes_on_under_the_account_with_its_talk_and_blocks(api):
    guest, (account, rival, pest) = api.guest(), api.people(3)
    guest.patch("/me", {"autoplay": "off"})
    live, hosted = started(guest, rival, first="red"), guest.create("open")
    ended, invited = rival.do(started(rival, guest), "resign"), rival.create(guest)
    guest.do(live, "messages", text="Mine")
    guest.put(f"/me/blocks/{pest.username}")
    ticket = guest.post("/queue", {})

    assert [carry(account, guest)["games"] for _ in range(2)] == [4, 0]
    assert guest.all("/games") == guest.all("/queue") == []
    assert account.all("/queue") == [ticket]
    [turn] = account.all("/me/turns")
    assert turn["waiting_for"] == live["waiting_for"]
    assert account.act(turn)["events"]
    assert account.do(hosted, "cancel")["creator_id"] == account.id
    assert account.do(invited, "join")["status"] == "active"
    assert seat(rival.game(ended), account)["rank"] == 1
    assert records.verify(account.get(f"/games/{ended['id']}/record")).over
    assert rival.all(f"/games/{live['id']}/messages")[0]["sender"]["id"] == account.id
    pest.create(account, refused="blocked")


def left_behind(account, guest):
    lost = account.post("/me/guest-games/left-behind", {"token": guest.token})
    return [game["id"] for game in lost["games"]]


def test_in_a_game_of_the_two_together_the_guests_seat_is_given_up_with_warning(api):
    guest, (account, other) = api.guest(), api.people(2)
    playing, waiting = started(guest, account, other), started(guest, account, "open")
    assert left_behind(account, guest) == [playing["id"], waiting["id"]]
    assert guest.game(playing) == playing

    assert carry(account, guest)["games"] == 0
    assert seat(other.game(playing), guest)["state"] == "resigned"
    assert [each["state"] for each in account.game(waiting)["seats"]] == ["open", "joined", "open"]
    assert account.do(waiting, "cancel")["creator_id"] == account.id


def test_a_guests_seat_takes_the_place_of_an_invitation_to_the_account(api):
    guest, (account, host) = api.guest(), api.people(2)
    game = host.create(account, "open")
    guest.do(game, "join", invite_code=game["invite_code"])
    assert (left_behind(account, guest), carry(account, guest)["games"]) == ([], 1)
    _, kept, taken = host.game(game)["seats"]
    assert (kept["state"], "declined_by" in kept) == ("open", False)
    assert (taken["state"], taken["player"]["id"]) == ("joined", account.id)


def test_a_guests_pushes_outlast_their_token_and_a_webhook_does_not(api, monkeypatch):
    guest, account = api.guest(), api.person()
    with PushService() as service:
        devices = [{"kind": "web_push", **service.subscribe()} for _ in range(3)]
    for each in devices:
        each["endpoint"] = f"https://push.invalid/{devices.index(each)}"
    account.post("/me/channels", devices[0])
    guest.post("/me/channels", {"kind": "webhook", "url": "https://bot.invalid/"})
    _, *moved = (guest.post("/me/channels", each | {"types": ["turn"]}) for each in devices[::-1])

    monkeypatch.setattr(channels, "MAX_CHANNELS", 2)
    assert account.post("/me/guest-games/left-behind", {"token": guest.token})["devices"] == 1
    carry(account, guest)
    guest.delete("/tokens/current")
    assert account.all("/me/channels") == moved[::-1]
    account.delete("/tokens/current")
    assert not Channel.objects.filter(kind="web_push").exists()


def test_a_guest_cannot_bring_an_account_to_the_table_of_one_who_blocked_it(api):
    guest, (account, host) = api.guest(), api.people(2)
    host.put(f"/me/blocks/{account.username}")
    game = started(host, guest, "open")
    assert left_behind(account, guest) == [game["id"]]
    assert (carry(account, guest)["games"], account.all("/games")) == (0, [])
    assert seat(host.game(game), "green")["state"] == "open"


def test_only_a_guests_games_can_be_taken_and_only_by_a_member(api):
    guest, account, victim = api.guest(), api.person(), api.person()
    victim.create("easy")
    carry(account, victim, "not_a_guest")
    carry(api.guest(), guest, "guest_not_allowed")
    guest.delete("/tokens/current")
    carry(account, guest, "invalid_request")
    assert account.all("/games") == []
