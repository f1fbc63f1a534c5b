import pytest
from django.core import mail

from tests.support.api import PASSWORD, Caller
from tests.support.service import mailed_token, with_mail, work

NEW = "six earns a roll"


def test_an_address_is_verified_by_its_link_and_then_gets_a_channel(api):
    person = api.person(email=" Ada@Example.org")
    assert person.all("/me/channels") == []
    person.post("/me/channels", {"kind": "email"}, "email_not_verified")

    token = mailed_token()
    assert mail.outbox[0].to == ["ada@example.org"]
    assert "http://ludo.test/verify?token=" in mail.outbox[0].body
    for _ in range(2):
        api.post("/email-verifications", {"token": token})
    assert person.get("/me")["email_verified"]
    assert [channel["kind"] for channel in person.all("/me/channels")] == ["email"]


def test_only_a_verified_address_is_unique(api):
    api.person(email="ada@example.org")
    squatters = mailed_token()
    api.person(email="ada@example.org")
    api.post("/email-verifications", {"token": mailed_token()})

    api.post("/email-verifications", {"token": squatters}, "email_taken")


def test_a_link_does_not_verify_a_later_address(api):
    person = with_mail(api.person())
    person.patch("/me", {"email": "second@example.org"})
    token = mailed_token()
    person.patch("/me", {"email": "third@example.org"})

    api.post("/email-verifications", {"token": token}, "invalid_link")
    me = person.get("/me")
    assert (me["email"], me["pending_email"]) == (
        f"{person.username}@example.org",
        "third@example.org",
    )


def test_an_old_or_cut_link_is_refused_and_a_new_one_can_be_had(api, later):
    person = api.person(email="ada@example.org")
    token = mailed_token()
    api.post("/email-verifications", {"token": token[:-2]}, "invalid_link")
    api.post("/password-resets/confirm", {"token": token, "password": NEW}, "invalid_link")
    later(days=8)
    api.post("/email-verifications", {"token": token}, "invalid_link")

    person.post("/me/email-verification")
    api.post("/email-verifications", {"token": mailed_token()})


def test_changing_the_password_signs_other_devices_out(api):
    person = api.person("ada")
    other = Caller(api.http, api.post("/tokens", {"login": "ada", "password": PASSWORD})["token"])
    person.post("/me/password", {"current_password": "no", "new_password": NEW}, "invalid_request")
    other.get("/me")

    person.post("/me/password", {"current_password": PASSWORD, "new_password": NEW})
    other.get("/me", "invalid_token")
    person.get("/me")
    api.post("/tokens", {"login": "ada", "password": PASSWORD}, "invalid_credentials")
    api.post("/tokens", {"login": "ada", "password": NEW})


def test_a_reset_link_works_once_and_revokes_every_token(api):
    person = with_mail(api.person("ada"))
    api.post("/password-resets", {"login": "ADA"})
    body = {"token": mailed_token(), "password": NEW}

    assert Caller(api.http, **api.post("/password-resets/confirm", body)).get("/me")["id"]
    person.get("/me", "invalid_token")
    api.post("/password-resets/confirm", body, "invalid_link")
    api.post("/tokens", {"login": "ada", "password": NEW})


def test_a_reset_link_lasts_three_hours(api, later):
    with_mail(api.person("ada"))
    api.post("/password-resets", {"login": "ada"})
    body = {"token": mailed_token(), "password": NEW}
    later(hours=3, seconds=1)
    api.post("/password-resets/confirm", body, "invalid_link")


def test_a_reset_tells_nothing_and_floods_nobody(api, settings):
    with_mail(api.person("ada"))
    api.person("bea", email="unverified@example.org")
    work()
    mail.outbox.clear()
    settings.RATE_LIMITS = True

    for login in ["nobody", "bea", "unverified@example.org", *["ada"] * 8]:
        assert api.send("POST", "/password-resets", {"login": login}).status_code == 202
    work()
    assert [message.to for message in mail.outbox] == [["ada@example.org"]] * 5


@pytest.mark.parametrize("reset", [False, True])
def test_a_new_password_turns_webhooks_off_since_they_can_play(api, reset):
    person = with_mail(api.person())
    thief = Caller(api.http, person.post("/me/tokens", {"name": "stolen"})["token"])
    thief.post("/me/channels", {"kind": "webhook", "url": "https://bot.invalid/"})
    if reset:
        api.post("/password-resets", {"login": person.username})
        api.post("/password-resets/confirm", {"token": mailed_token(), "password": NEW})
    else:
        person.post("/me/password", {"current_password": PASSWORD, "new_password": NEW})

    person.token = api.post("/tokens", {"login": person.username, "password": NEW})["token"]
    channels = {each["kind"]: each["enabled"] for each in person.all("/me/channels")}
    assert channels == {"email": True, "webhook": False}


def test_a_reset_link_leads_on_to_a_path_of_this_service_and_nowhere_else(api):
    login = {"login": with_mail(api.person()).username}
    for elsewhere in "//evil.example", "https://evil.example", "/t/1 see evil.example", "/a\nb":
        api.post("/password-resets", login | {"next": elsewhere}, "invalid_request")
    api.post("/password-resets", login | {"next": "/t/1/code"})
    assert mailed_token().endswith("&next=/t/1/code")
