"""Exporting and deleting an account, and the operator's site."""

import json

from django.core import mail, serializers

from accounts.models import Account
from games.models import Game, Message, Report
from ludo import records
from tests.support.api import PASSWORD, seat, started
from tests.support.service import with_mail, work


def test_an_export_has_ones_own_data_and_no_secret(api, pair):
    red, yellow = pair
    with_mail(red)
    live, ended = started(*pair), started(*pair)
    yellow.do(ended, "resign")
    red.do(live, "messages", text="mine")
    yellow.do(live, "messages", text="theirs")
    red.put(f"/me/mutes/{yellow.username}")

    export = red.get("/me/export")
    assert export["account"] == red.get("/me")
    assert [each["game"]["id"] for each in export["games"]] == [live["id"], ended["id"]]
    assert [message["text"] for message in export["games"][0]["messages"]] == ["mine"]
    assert records.verify(export["games"][1]["record"]).over
    assert (len(export["channels"]), export["mutes"][0]["id"]) == (1, yellow.id)
    assert Game.objects.get(pk=live["id"]).secret not in json.dumps(export)
    assert api.person().get("/me/export")["games"] == []


def test_deletion_frees_live_seats_and_the_others_records_still_verify(api):
    leaver = with_mail(api.person("Leaver", display_name="Real Name"))
    other, bot = api.person(), api.bot(leaver)
    past, live, with_bot = started(other, leaver), started(other, leaver), started(other, bot)
    past = other.do(past, "resign")
    hosted, invited, joined = (
        leaver.create(other),
        other.create(leaver),
        other.create(leaver, "open"),
    )
    leaver.do(joined, "join")
    leaver.do(live, "messages", text="my words")
    cursor = other.get("/me/changes")["cursor"]

    leaver.delete("/me")
    leaver.get("/me", "invalid_token")
    bot.get("/me", "invalid_token")
    assert other.game(hosted)["status"] == "cancelled"
    assert [other.game(game)["seats"][1]["state"] for game in (invited, joined)] == ["open"] * 2
    for game in (past, live, with_bot):
        record = other.get(f"/games/{game['id']}/record")
        assert records.verify(record).over
        assert record["seats"][1]["player"]["kind"] == "deleted"
    assert other.game(past)["revision"] > past["revision"]
    assert len(other.all("/me/changes", after=cursor)) == 6
    stored = serializers.serialize("json", [*Account.objects.all(), *Message.objects.all()])
    assert not [text for text in ("leaver", "real name", "my words") if text in stored.lower()]


def test_a_deleted_accounts_name_is_held_back_but_a_bots_owner_may_use_it_again(api, later):
    leaver, owner, other = api.person("Leaver"), *api.people(2)
    api.bot(owner, username="robot")
    leaver.delete("/me")
    owner.delete("/bots/robot")
    later(days=29)
    for username in ("LEAVER", "Robot"):
        body = {"username": username, "password": PASSWORD}
        api.post("/accounts", body, "username_taken")
        api.guest().post("/me/upgrade", body, "username_taken")
        other.post("/bots", {"username": username}, "username_taken")
    api.bot(owner, username="robot")
    owner.delete("/bots/robot")
    later(days=1)
    assert api.person("Leaver").id != leaver.id
    other.post("/bots", {"username": "robot"}, "username_taken")


def act(operator, page, action, row):
    """What the site says of it."""
    wish = {"action": action, "_selected_action": row}
    answer = operator.post(f"/admin/{page}/", wish, follow=True)
    return " ".join(map(str, answer.context["messages"]))


def test_every_action_says_what_it_did_and_why_it_did_nothing(pair, operator):
    game, staff = started(*pair), Account.objects.get(is_staff=True)
    assert act(operator, "accounts/account", "unban", pair[0].id).endswith("not banned.")
    said = act(operator, "accounts/account", "ban", [pair[0].id, staff.id])
    assert said == "1 left as they were: they are staff. Banned: 1."
    assert "A ban resigns a player's games" in act(operator, "games/game", "cancel", game["id"])
    assert act(operator, "games/game", "cancel", pair[1].create("open")["id"]) == "Cancelled: 1."


def test_a_ban_is_a_leave_and_shuts_the_account_and_its_bots_out(api, pair, operator):
    red, yellow = pair
    game, bot = started(*pair), api.bot(red)

    act(operator, "accounts/account", "ban", red.id)
    assert seat(yellow.game(game), "yellow")["rank"] == 1
    red.get("/me", "account_banned")
    bot.get("/me", "account_banned")
    api.post("/tokens", {"login": red.username, "password": PASSWORD}, "account_banned")
    yellow.create(red, refused="invalid_request")
    act(operator, "accounts/account", "unban", red.id)
    assert red.get("/me")


def test_a_banned_player_can_be_unblocked(pair, operator):
    pair[0].put(f"/me/blocks/{pair[1].username}")
    act(operator, "accounts/account", "ban", pair[1].id)
    pair[0].delete(f"/me/blocks/{pair[1].username}")
    assert pair[0].all("/me/blocks") == []


def test_an_operator_deletes_an_account_only_once_it_is_banned(pair, operator):
    act(operator, "accounts/account", "erase", pair[0].id)
    assert pair[0].get("/me")
    act(operator, "accounts/account", "ban", pair[0].id)
    act(operator, "accounts/account", "erase", pair[0].id)
    assert Account.objects.get(pk=pair[0].id).kind == "deleted"


def test_deleting_an_account_leaves_the_open_reports_on_it(pair):
    for reason in "Old", "New":
        pair[1].post("/reports", {"username": pair[0].username, "reason": reason})
    Report.objects.filter(reason="Old").update(resolved=True)
    pair[0].delete("/me")
    assert Report.objects.get().reason == "New"


def test_an_operator_cancels_a_game_under_way(pair, operator):
    game = with_mail(pair[0]).act(started(*pair, first="red", rated=False))["game"]
    act(operator, "games/game", "cancel", game["id"])
    work()

    assert [letter.subject.split()[-1] for letter in mail.outbox] == ["cancelled"]
    assert (pair[0].game(game)["status"], pair[0].all("/me/turns")) == ("cancelled", [])
    assert records.verify(pair[0].get(f"/games/{game['id']}/record"))


def test_an_operator_reads_reports_as_text(pair, operator):
    message = pair[0].do(started(*pair), "messages", text="<script>rude</script>")
    body = {"username": pair[0].username, "reason": "Rude", "message_id": message["id"]}
    report = pair[1].post("/reports", body)

    page = operator.get(f"/admin/games/report/{report['id']}/change/").text
    assert "&lt;script&gt;rude" in page
    act(operator, "games/report", "resolve", report["id"])
    assert Report.objects.get().resolved


def test_an_operator_neither_edits_a_position_nor_sees_a_live_secret(pair, operator):
    row = Game.objects.get(pk=pair[0].create(pair[1], "open")["id"])
    url = f"/admin/games/game/{row.id}"

    for page in ("/admin/", "/admin/games/game/?q=x", "/admin/games/game/", f"{url}/change/"):
        answer = operator.get(page)
        assert answer.status_code == 200
        assert row.secret not in answer.text
        assert row.invite_code not in answer.text
    assert operator.get("/admin/games/game/?status__exact=waiting").status_code == 200
    assert operator.get(f"/admin/games/game/?secret__startswith={row.secret[0]}").status_code == 400
    assert operator.post(f"{url}/change/", {"position": "{}"}).status_code == 403
    assert operator.post(f"{url}/delete/", {"post": "yes"}).status_code == 403


def test_only_staff_sign_in_to_the_site_and_guessing_is_limited(client, pair, settings):
    def sign_in(username, password):
        return client.post("/admin/login/", {"username": username, "password": password})

    Account.objects.create_superuser("operator", PASSWORD)
    assert sign_in(pair[0].username, PASSWORD).status_code == 200
    settings.RATE_LIMITS = True
    for _ in range(10):
        sign_in("operator", "guess")
    assert "The limit sign_in" in sign_in("operator", PASSWORD).text
    settings.RATE_LIMITS = False
    assert sign_in("operator", PASSWORD).status_code == 302
