"""What a follower makes of news that is in order, doubled, late or lost."""

from uuid import UUID

import orjson
import pytest

from accounts.models import Account
from games.play.dice_renewal import renew_dice
from games.streams.feed import FeedFollower
from games.streams.game import GameFollower
from ludo.service.api import bodies
from tests.support.api import awaited, local, started
from tests.support.service import work


@pytest.fixture
def published(monkeypatch):
    found = []

    def wake(topics, news=None):
        found.append(orjson.loads(bodies.dumps(news())))

    monkeypatch.setattr("ludo.service.server.wake_ups.wake", wake)
    return found


def data(event):
    return orjson.loads(event.partition(b"data: ")[2])


@pytest.fixture
def table(pair, published):
    """A game, the one who follows it, and their two followers, which are up to date."""
    game, account = started(*pair), Account.objects.get(pk=pair[0].id)
    followers = GameFollower(UUID(game["id"]), account, None), FeedFollower(account, None)
    for follower in followers:
        follower.read(account)
    return game, account, *followers


def test_news_in_order_needs_no_query_and_a_double_is_not_sent(
    pair, table, published, django_assert_num_queries
):
    game, _, follower, feed = table
    published.clear()
    played = awaited(game, pair).act(game)
    shown, message = pair[0].game(game), pair[1].do(game, "messages", text="Hello")
    with django_assert_num_queries(0):
        update, said = map(data, map(follower.hear, published))
        first, second = map(data, map(feed.hear, published))
        assert [follower.hear(news) for news in published] == [b"", b""]
        assert feed.hear(published[1]) == b""
    assert (update, said) == ({"game": shown, "events": played["events"]}, message)
    assert (first["game"], second) == (shown, pair[0].all("/me/changes")[0])


def test_news_shows_each_viewer_what_get_does_of_local_seats_presence_and_nudges(
    api, pair, published, later, load_dice
):
    load_dice()
    host, cousin = pair
    game = started(host, local("Nani"), cousin, first="red", visibility="public")
    followers = {}
    for viewer in host, cousin, api:
        account = Account.objects.filter(pk=viewer.id).first()
        followers[viewer] = GameFollower(UUID(game["id"]), account, None)
        followers[viewer].read(account)
    for change in (
        lambda: host.set_seat(game, present=True),
        lambda: host.act(game),
        lambda: cousin.do(game, "nudge"),
        lambda: (later(seconds=90), work()),
    ):
        published.clear()
        change()
        [news] = published
        for viewer, follower in followers.items():
            assert data(follower.hear(news))["game"] == viewer.game(game)
    assert [viewer.game(game)["you"] for viewer in followers] == ["green", "yellow", None]


@pytest.mark.parametrize("lost", ["move", "message"])
@pytest.mark.parametrize("heard", ["move", "message"])
def test_after_a_gap_the_database_is_read_and_the_late_news_is_dropped(
    pair, table, published, lost, heard
):
    game, account, follower, feed = table
    published.clear()
    for kind in lost, heard:
        if kind == "move":
            game = awaited(game, pair).act(game)["game"]
        else:
            pair[1].do(game, "messages", text="Hello")
    assert follower.hear(published[1]) is None
    assert len(follower.read(account)) == (1 if lost == heard == "move" else 2)
    assert [follower.hear(news) for news in published] == [b"", b""]
    assert data(feed.hear(published[1]))["game"] == pair[0].game(game)
    assert (feed.hear(published[0]), feed.read(account)) == (None, [])


@pytest.mark.parametrize("change", ["move", "message"])
def test_only_a_follower_who_lacks_something_is_behind(pair, table, published, change):
    game, _, *followers = table
    if change == "move":
        awaited(game, pair).act(game)
    else:
        pair[1].do(game, "messages", text="Hello")
    for follower in followers:
        assert list(follower.behind([follower])) == [follower]
        follower.hear(published[-1])
        assert list(follower.behind([follower])) == []


def test_a_bot_is_online_for_as_long_as_its_stream_is_open(api, later):
    bot = api.bot()
    bot.send("GET", "/me/stream")
    later(minutes=5)
    assert not api.get(f"/players/{bot.username}")["online"]
    list(FeedFollower.behind([FeedFollower(Account.objects.get(pk=bot.id), None)]))
    assert api.get(f"/players/{bot.username}")["online"]


def test_an_id_whose_messages_a_restore_has_undone_hides_no_new_ones(pair, table):
    game, account, _, _ = table
    pair[1].do(game, "messages", text="In the backup")
    renew_dice(UUID(game["id"]))
    said = pair[1].do(game, "messages", text="Since the restore")
    follower = GameFollower(UUID(game["id"]), account, f"{game['version']}-8")
    assert [data(each) for each in follower.read(account)][1:] == [said]
