"""A player's totals over their finished games."""

from functools import partial

import pytest

from games.models import GameArchive
from ludo.engine import PRESETS
from ludo.operations import pruning
from players.models import CountedGame, Stats, StatsBacklog
from players.stats import backlog
from tests.games.test_queries import statements, unindexed
from tests.support.api import at_once, local, play_a_while, started
from tests.support.service import place, tokens, work
from tests.support.stats import NO_GAMES, recount


def played_out(host, *others, **terms):
    game = started(host, *others, **terms)
    for player in host, *others:
        if hasattr(player, "token"):
            player.set_seat(game, autoplay="all")
    work()
    assert host.game(game)["status"] == "finished"
    return game


def beats(winner, loser, **terms):
    return loser.do(started(winner, loser, **terms), "resign")


def beats_after_some_play(winner, loser):
    return loser.do(play_a_while(started(winner, loser), [winner, loser]), "resign")


def stats(player, *names, of=None, **query):
    found = player.get(f"/players/{of.username}/stats" if of else "/me/stats", **query)
    return tuple(found[name] for name in names) if names else found


def carry(account, guest):
    return account.post("/me/guest-games", {"token": guest.token})["games"]


def forget_the_stats():
    """Leaves the database as the migrations leave one that has games."""
    Stats.objects.all().delete()
    CountedGame.objects.all().delete()
    StatsBacklog.objects.create()


def work_off_the_backlog(later):
    for _ in range(30):
        later(seconds=1)
        work()
        if not StatsBacklog.objects.exists():
            return
    raise AssertionError("The backlog does not end.")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_totals_are_those_of_replaying_the_record(api, preset):
    red, green, yellow = api.people(3)
    played_out(red, green, yellow, "easy", rules={"preset": preset})
    assert sum(stats(red)["faces"]) > 20
    assert stats(red) == stats(red, preset=preset) == recount(red)
    assert stats(green, opponent=red.username) == recount(green, red)
    assert stats(yellow, opponent=red.username) == recount(yellow, red)


def test_a_game_counts_as_it_ends_with_its_last_move_and_not_before(api, pair):
    red, yellow = pair
    game = started(red, yellow)
    place(game, tokens=tokens(red="T1", yellow="T4"), turn="red", dice=[3])
    red.act(red.game(game))
    red.do(red.create("open"), "cancel")
    assert stats(red) == NO_GAMES | {"faces": [0] * 6}

    place(game, tokens=tokens(red="home home home C5", yellow="T4"), turn="red", dice=[1])
    red.act(red.game(game))
    assert stats(red, "games", "wins", "captures", "captured") == (1, 1, 1, 0)
    assert stats(yellow, "places", "captures", "captured") == ([0, 1, 0, 0], 0, 1)


def test_a_preset_and_an_opponent_narrow_every_figure(api):
    me, rival, other = api.people(3)
    beats(me, rival)
    beats(me, rival, rules={"preset": "casual"}, visibility="public")
    beats(rival, me, rules={"preset": "casual"})
    beats(other, me, rules={"preset": "casual"})
    figures = "games", "wins", "ahead", "behind"
    assert stats(me, "games", "places") == (4, [2, 2, 0, 0])
    assert stats(me, "games", "wins", preset=" Casual") == (3, 1)
    assert stats(me, *figures, opponent=f"@{rival.username.upper()}") == (3, 2, 2, 1)
    assert stats(me, *figures, opponent=rival.username, preset="casual") == (2, 1, 1, 1)
    assert stats(rival, *figures, opponent=other.username) == (0, 0, 0, 0)


def test_a_profile_has_the_public_games_and_the_private_ones_with_its_viewer(api):
    player, friend, rival, stranger = api.people(4)
    beats(player, rival, visibility="public")
    beats(friend, player, visibility="public", rules={"preset": "casual"})
    for _ in range(2):
        beats(player, friend)
    beats(rival, player)

    public = NO_GAMES | {"games": 2, "wins": 1, "places": [1, 1, 0, 0]}
    assert stats(api, of=player) == public
    assert stats(stranger, of=player) == public | {"ahead": 0, "behind": 0}
    with_friend = {"games": 4, "wins": 3, "places": [3, 1, 0, 0], "ahead": 2, "behind": 1}
    assert stats(friend, of=player) == NO_GAMES | with_friend
    assert stats(friend, "games", "ahead", "behind", of=player, preset="casual") == (1, 0, 1)
    assert stats(player, of=player) == stats(player) == recount(player)

    player.put(f"/me/blocks/{friend.username}")
    assert friend.get(f"/players/{player.username}")["id"] == player.id
    assert stats(friend, of=player) == NO_GAMES | with_friend


def test_partners_share_a_place_but_one_who_left_has_not_won(api):
    red, green, yellow, blue = api.people(4)
    game = started(red, green, yellow, blue, rules={"preset": "partners"})
    for leaver in yellow, green, blue:
        leaver.do(game, "resign")
    assert stats(red, "wins", "ahead", "behind", opponent=green.username) == (1, 1, 0)
    assert stats(red, "games", "ahead", "behind", opponent=yellow.username) == (1, 0, 0)
    assert stats(yellow, "wins", "places") == (0, [0, 1, 0, 0])
    assert stats(yellow, "ahead", "behind", opponent=green.username) == (0, 0)


def test_a_shared_place_puts_neither_ahead(api, pair):
    winner = api.person()
    game = started(winner, *pair, rules={"play_on": False})
    colors = [seat["color"] for seat in game["seats"]]
    position = dict.fromkeys(colors, "") | {"red": "home home home C5"}
    winner.set_seat(game, autoplay="forced")
    place(game, tokens=tokens(**position), turn="red", dice=[1])
    shared = stats(pair[0], "places", "ahead", "behind", opponent=pair[1].username)
    assert shared == ([0, 1, 0, 0], 0, 0)


def test_a_local_seat_is_not_the_play_of_the_account_that_holds_it(api):
    host, rival = api.people(2)
    seats = [local("Ama"), {"kind": "invite", "username": rival.username}]
    game = host.post("/games", {"seats": seats})
    rival.do(game, "join")
    assert rival.do(game, "resign")["status"] == "finished"
    assert stats(host, "games") == stats(rival, "games", opponent=host.username) == (0,)
    assert stats(rival, "games") == (1,)

    played_out(host, local("Ama"))
    assert stats(host, "games") == (1,)
    assert stats(host) == recount(host)


def test_a_guests_games_count_for_the_account_that_they_are_carried_over_to(api):
    guest, (account, rival) = api.guest(), api.people(2)
    beats_after_some_play(guest, rival)
    beats(rival, account)
    beats(account, guest)  # This one stays with the guest.
    live = started(guest, rival)

    assert [carry(account, guest) for _ in range(2)] == [2, 0]
    rival.do(live, "resign")
    assert (stats(account, "games"), stats(guest, "games")) == ((4,), (1,))
    for player, other in (account, rival), (rival, account), (rival, guest), (guest, account):
        assert stats(player) == recount(player)
        assert stats(player, opponent=other.username) == recount(player, other)


def test_deleting_an_account_erases_its_stats_and_leaves_the_others_their_totals(api):
    leaver, rival, third = api.people(3)
    beats(leaver, rival)
    outlived = started(leaver, rival, third)
    started(leaver, rival)
    leaver.delete("/me")
    third.do(outlived, "resign")
    assert stats(rival, "places") == ([2, 1, 0, 0],)
    assert not Stats.objects.filter(account=leaver.id).exists()
    assert not Stats.objects.filter(other=leaver.id).exists()


def test_a_guest_whose_games_were_carried_over_is_still_pruned(api, later):
    guest, (account, rival) = api.guest(), api.people(2)
    beats(guest, rival)
    carry(account, guest)
    later(days=31)
    assert pruning.prune()["guests"] == 1
    assert stats(rival, "games", "behind", opponent=account.username) == (1, 1)


def test_older_games_are_counted_once_in_small_steps(api, later, monkeypatch):
    monkeypatch.setattr(backlog, "GAMES_A_STEP", 2)
    guest, (me, rival, leaver) = api.guest(), api.people(3)
    beats_after_some_play(me, rival)
    later(minutes=1)
    work()
    assert GameArchive.objects.count() == 1
    beats_after_some_play(guest, rival)
    beats(leaver, me)
    me.do(me.create("open"), "cancel")
    ends_first, ends_later = started(me, rival), started(me, rival)
    forget_the_stats()

    rival.do(ends_first, "resign")
    carry(me, guest)
    leaver.delete("/me")
    assert stats(me, "games") == (1,)
    work_off_the_backlog(later)
    me.do(ends_later, "resign")
    StatsBacklog.objects.create()  # As if a step had been done twice.
    work_off_the_backlog(later)
    assert stats(me, "games") == (5,)
    assert stats(me) == recount(me)
    assert stats(rival, opponent=me.username) == recount(rival, me)
    assert not Stats.objects.filter(account__in=[leaver.id, guest.id]).exists()


def test_an_older_game_that_fails_is_put_off_and_holds_up_no_other(api, later, monkeypatch):
    me, rival = api.people(2)
    ids, count = sorted(beats(me, rival)["id"] for _ in range(3)), backlog.counting.count

    def count_and_fail(game, *rest):
        count(game, *rest)
        if str(game.id) == ids[1]:
            raise ValueError("A fault")

    forget_the_stats()
    with monkeypatch.context() as broken:
        broken.setattr(backlog.counting, "count", count_and_fail)
        failures = []
        for _ in range(4):
            later(seconds=1)
            failures += work(failing=True)
    assert (len(failures), stats(me, "games")) == (1, (2,))
    later(minutes=1)
    work_off_the_backlog(later)
    assert stats(me, "games") == (3,)


@pytest.mark.django_db(transaction=True)
def test_games_that_end_together_are_each_counted_once_beside_the_backlog(api):
    people = api.people(3)
    pairs = [(one, other) for one in people for other in people if one is not other]
    for winner, loser in pairs:
        beats(winner, loser)
    forget_the_stats()
    step = partial(backlog.count_older_games, StatsBacklog.objects.get().id)
    for _ in range(2):
        games = [(loser, started(winner, loser)) for winner, loser in pairs]
        at_once(step, step, *(partial(loser.do, game, "resign") for loser, game in games))
    while StatsBacklog.objects.exists():
        step()
    for one, other in pairs:
        assert stats(one, "places") == ([6, 6, 0, 0],)
        assert stats(one, "ahead", "behind", opponent=other.username) == (3, 3)


def test_reading_makes_the_same_few_queries_by_index_however_many_the_games(api):
    me, rival = api.people(2)
    counts = []
    for more in 1, 5:
        for _ in range(more):
            beats(me, rival)
        with statements() as made:
            stats(me), stats(me, opponent=rival.username), stats(me, of=rival)
        counts.append(len(made))
    assert counts == [9, 9]
    assert [unindexed(*each) for each in made if "players_stats" in each[0]] == [[]] * 4


def test_bad_input_is_named(api):
    me = api.person()
    for query, code in [
        ({"preset": "chess"}, "invalid_choice"),
        ({"opponent": "nobody"}, "unknown_player"),
        ({"opponent": "x" * 101}, "max_length"),
        ({"opponent": me.username}, "own_opponent"),
    ]:
        [error] = me.get("/me/stats", "invalid_request", **query)["errors"]
        assert (error["pointer"], error["code"]) == (f"/{next(iter(query))}", code)
    assert "username" in me.get("/players/nobody/stats", "not_found")["detail"]
