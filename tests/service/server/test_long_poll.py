"""Long polls, through real servers. A poll that asks for 50 s and answers sooner was woken."""

import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import psycopg
import pytest
import redis

from tests.support.api import Api, Caller, started
from tests.support.groups import Club
from tests.support.processes import eventually

WOKEN = 20  # Seconds, well short of the 50 that the polls ask for.


@pytest.fixture
def poll():
    """Begins a long poll, sees that it is held, and returns its future."""
    threads = ThreadPoolExecutor(8)

    def begin(caller, path, **params):
        future = threads.submit(caller.send, "GET", path, params={"wait": 50, **params})
        time.sleep(0.3)
        assert not future.done(), future.result().text
        return future

    yield begin
    threads.shutdown(wait=False)


def results(future):
    return future.result(WOKEN).json()["results"]


def two(api):
    people = api.people(2)
    for person in people:
        person.patch("/me", {"autoplay": "off"})
    return people


def test_every_kind_of_wait_is_woken_by_its_change(live, poll):
    red, yellow = two(live)
    game = red.create(yellow, first="red")
    url = f"/games/{game['id']}"
    turns, events = poll(red, "/me/turns"), poll(red, f"{url}/events")
    changes = poll(red, "/me/changes", after=red.get("/me/changes")["cursor"])
    messages = poll(red, f"{url}/messages")

    yellow.do(game, "join")
    assert results(turns)[0]["id"] == results(changes)[0]["game_id"] == game["id"]
    assert results(events)[0]["type"] == "joined"
    assert not messages.done()
    yellow.do(game, "messages", text="Hello")
    assert results(messages)[0]["text"] == "Hello"


def test_a_thinking_bot_is_held_until_its_turns_differ(live, poll):
    red, yellow = two(live)
    game = started(red, yellow, first="red")
    page = red.get("/me/turns", wait=50)
    turns = poll(red, "/me/turns", after=page["cursor"])
    yellow.do(game, "messages", text="No new turn")
    page["results"][0]["unread"] = 1
    assert red.get("/me/turns", after=page["cursor"], wait=0.3) == page
    assert not turns.done()

    yellow.do(game, "resign")
    assert results(turns) == []


def test_an_empty_answer_comes_when_the_time_is_up(live):
    person, began = live.guest(), time.monotonic()
    assert person.get("/me/turns", wait=0.5)["results"] == []
    assert time.monotonic() - began >= 0.5


def test_a_token_that_is_revoked_during_a_wait_gets_nothing(live, poll):
    red, yellow = two(live)
    game = red.create(yellow, first="red")
    turns = poll(red, "/me/turns")

    red.delete("/tokens/current")
    yellow.do(game, "join")
    assert turns.result(WOKEN).json()["code"] == "invalid_token"


def hold_open(stack, server, caller):
    line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    request = f"GET /api/v1/me/turns?wait=50 HTTP/1.1\r\nAuthorization: Bearer {caller.token}"
    line.sendall(f"{request}\r\nHost: ludo\r\n\r\n".encode())


def test_waiters_are_capped_hold_no_thread_and_go_with_their_connection(live, server):
    def capped(caller):
        return caller.send("GET", "/me/turns", params={"wait": 0.01}).status_code == 429

    guests, process = [live.guest() for _ in range(5)], psutil.Process(server.child.pid)
    with ExitStack() as stack:
        for guest in guests:
            for _ in range(31):
                hold_open(stack, server, guest)
            eventually(lambda guest=guest: hold_open(stack, server, guest) or capped(guest))
        assert guests[0].get("/me/turns", "rate_limited", wait=1)["limit"] == "waiters"
        assert guests[0].get("/me/turns")["results"] == []
        assert process.num_threads() < 80  # With 160 waiters.
    eventually(lambda: not capped(guests[0]))


@pytest.mark.parametrize("fault", [None, signal.SIGSTOP, signal.SIGKILL], ids=str)
def test_a_wake_up_crosses_between_web_processes_even_without_redis(
    new_server, postgres, redis_server, poll, fault
):
    shared = {"DATABASE_URL": postgres.new_database(migrated=True), "REDIS_URL": redis_server.url}
    with new_server(**shared) as one, new_server(**shared) as other:
        red, yellow = two(Api(one.url))
        game = red.create(yellow, first="red")
        club, elsewhere = Club(None, [red, yellow]), Caller(Api(other.url).http, red.token)
        turns, talk = poll(elsewhere, "/me/turns"), poll(elsewhere, f"{club.path}/messages")
        if fault:
            redis_server.signal(fault)
        else:
            # Only Redis can tell now: the database's marks are put out of the fallback's sight.
            hide_changes(shared["DATABASE_URL"])

        yellow.do(game, "join")
        assert results(turns)[0]["id"] == game["id"]
        club.say(yellow, "Your turn")
        assert results(talk)[0]["text"] == "Your turn"


def test_no_wake_up_is_lost_in_a_stall_too_short_for_a_subscriber_to_notice(
    new_server, postgres, redis_server, poll
):
    shared = {"DATABASE_URL": postgres.new_database(migrated=True), "REDIS_URL": redis_server.url}
    with new_server(**shared) as server:
        hide_changes(shared["DATABASE_URL"])
        red, yellow = two(Api(server.url))
        games = [red.create(yellow) for _ in range(2)]
        polls = [poll(red, f"/games/{game['id']}/events") for game in games]
        with redis.Redis.from_url(redis_server.url) as client:
            client.client_pause(1500, all=False)  # Only writes, so pings are still answered.
        for game in games:
            yellow.do(game, "join")
        assert [results(each)[0]["type"] for each in polls] == ["joined"] * 2


def hide_changes(url):
    with psycopg.connect(url) as database:
        database.execute(
            "CREATE FUNCTION old() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN NEW.changed_at = '2000-01-01'; RETURN NEW; END $$; "
            "CREATE TRIGGER old BEFORE INSERT OR UPDATE ON games_change "
            "FOR EACH ROW EXECUTE FUNCTION old()"
        )


def test_a_long_poll_is_known_by_its_parameter_however_that_is_spelt(live):
    person, began = live.guest(), time.monotonic()
    assert person.get("/me/turns?w%61it=0.5")["results"] == []
    assert time.monotonic() - began >= 0.5
