"""From the first round to the winner."""

import csv
import io
from collections import Counter
from itertools import combinations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import removal
from accounts.models import Account
from games.lobby import joining
from games.models import Game
from tests.support.api import at_once, play_a_while, seat, started
from tests.support.service import work
from tests.support.tournaments import Cup
from tournaments import draw, queries
from tournaments.actions import organising, rounds, tables
from tournaments.models import Table


def ids(game):
    return sorted(each["player"]["id"] for each in game["seats"])


def test_a_league_of_16_has_everyone_meet_once_in_even_colours(api):
    cup = Cup(api, 16, rounds=5).start().play_to_the_end()
    games = cup.games()
    met = Counter(pair for game in games for pair in combinations(ids(game), 2))
    colors = Counter((s["player"]["id"], s["color"]) for game in games for s in game["seats"])
    assert (len(met), set(met.values()), len(colors)) == (120, {1}, 64)
    assert games[-1]["tournament"] == {"id": cup.id, "name": "Cup", "round": 5}
    assert [row["rank"] for row in cup.standings()] == list(range(1, 17))
    assert cup.row(cup.players[0]).items() > {"points": 60, "games": 5, "wins": 5}.items()
    assert cup.get()["winner"]["id"] == cup.players[0].id


def test_the_next_round_waits_for_the_last_table_and_the_standings_do_not(api):
    cup = Cup(api, 4, table_size=2).start()
    winner, loser = cup.seated(game := cup.games()[0])
    loser.do(game, "resign")
    work()
    assert (cup.get()["round"], cup.row(winner)["points"], cup.row(winner)["rank"]) == (1, 12, 1)
    assert cup.play_round().get()["round"] == 2
    assert [t["round"] for t in winner.all(f"{cup.path}/tables", mine="true")] == [1, 2]


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(2, 4, [[2]]), (5, 2, [[1, 1, 1, 2], [2, 2], [2]]), (13, 4, [[3, 3, 3, 4], [4]])],
)
def test_a_knockout_goes_down_to_one_table(api, players, size, sizes):
    cup = Cup(api, players, format="knockout", table_size=size).start().play_to_the_end()
    drawn = [cup.tables(round=round + 1) for round in range(len(sizes))]
    assert [sorted(len(table["seats"]) for table in each) for each in drawn] == sizes
    for table in (table for each in drawn[:-1] for table in each):
        assert [s["rank"] for s in table["seats"] if s["next_table"]] in ([1], [None])
    assert [row["player"]["id"] for row in cup.standings() if not row["knocked_out"]] == [
        cup.get()["winner"]["id"]
    ]
    assert cup.row(cup.players[0])["rank"] == 1


def test_a_bye_goes_round_and_scores_the_average(api):
    cup = Cup(api, 3, table_size=2, rounds=3).start().play_to_the_end()
    assert [(row["points"], row["games"]) for row in cup.standings()] == [(30, 2), (18, 2), (6, 2)]


def test_one_owners_accounts_and_the_blocked_sit_apart_where_they_can(api):
    owner, one, other = api.people(3)
    one.put(f"/me/blocks/{other.username}")
    players = [owner, api.bot(owner), one, other]
    cup = Cup(api, players, table_size=2, accept_bots=True).start().play_to_the_end()
    assert not [game for game in cup.games() if cup.seated(game) in (players[:2], players[2:])]

    (game,) = Cup(api, [one, other]).start().games()
    one.do(game, "messages", text="Unheard")
    assert other.all(f"/games/{game['id']}/messages") == []


def test_the_organiser_and_entrants_watch_every_table_but_not_its_talk(api):
    cup, stranger = Cup(api, 4, table_size=2).start(), api.guest()
    game, other = cup.games()
    for watcher in cup.organiser, cup.seated(other)[0]:
        assert watcher.game(game)["you"] is None
        assert watcher.events(game)
        watcher.get(f"/games/{game['id']}/messages", "not_seated")
    assert len(stranger.all(f"{cup.path}/standings", invite_code=cup.code)) == 4
    stranger.get(f"/games/{game['id']}", "not_found")


def test_a_holiday_pauses_no_table(api):
    cup = Cup(api, api.people(2))
    for person in cup.players:
        person.post("/me/holiday", {"days": 20})
    (game,) = cup.start().games()
    assert game["holidays"] is False
    assert not Game.objects.get(pk=game["id"]).paused


GOING = {
    "left": lambda cup, player: player.post(f"{cup.path}/leave"),
    "removed": lambda cup, player: cup.organiser.delete(f"{cup.path}/players/{player.username}"),
    "banned": lambda cup, player: removal.ban(Account.objects.get(pk=player.id)),
    "deleted": lambda cup, player: player.delete("/me"),
}


@pytest.mark.parametrize("how", GOING)
def test_whoever_goes_holds_nobody_up_and_a_substitute_takes_the_place(api, how):
    cup = Cup(api, 6, table_size=3, rounds=4).start().play_round()
    gone, substitute = cup.players[0], api.guest()
    (game,) = [each for each in cup.games(round=2) if gone.id in ids(each)]
    GOING[how](cup, gone)
    assert seat(cup.organiser.game(game), gone)["state"] == "resigned"
    assert cup.row(gone)["rank"] == (1 if how == "left" else 6)
    cup.players.remove(gone)
    assert sorted(len(each["seats"]) for each in cup.play_round().games(round=3)) == [2, 3]

    assert cup.invite(substitute, "invalid_request")["errors"][0]["code"] == "substitutes_only"
    cup.invite(substitute, replaces=gone.id)
    cup.join(substitute)
    assert cup.row(substitute)["replaces"]["id"] == gone.id
    assert (cup.row(substitute)["points"], len(cup.standings())) == (12, 6)
    assert substitute.id in [each for game in cup.play_round().games(round=4) for each in ids(game)]
    assert cup.play_round().get()["status"] == "finished"


def test_a_replaced_player_finishes_their_game_and_a_late_substitute_gets_no_title(api):
    cup, early, late = Cup(api, 2, rounds=2).start(), api.guest(), api.guest()
    first, second = cup.players
    cup.invite(early, replaces=first.username)
    cup.invite(late, replaces=second.username)
    cup.join(early)
    cup.join(first, "forbidden")
    assert cup.play_round().row(early)["points"] == 12
    assert cup.seated(cup.games(round=2)[0]) == [second, early]
    cup.join(late, "tournament_started")
    cup.invite(api.guest(), "invalid_request", replaces=second.username)


def test_a_place_can_be_offered_back_and_forth_and_keeps_one_holder(api):
    cup = Cup(api, 4, accept_bots=True).start()
    first, bot, person, other = cup.players[0], api.bot(), api.guest(), api.bot()
    GOING["removed"](cup, first)
    cup.invite(bot, replaces=first.id)
    GOING["removed"](cup, bot)
    cup.invite(person, replaces=bot.id)
    cup.join(person)
    cup.invite(bot, "invalid_request", replaces=first.id)
    cup.invite(first, replaces=person.id)
    cup.invite(other, replaces=person.id)
    cup.join(first, "tournament_started")

    assert (cup.get()["players"], len(cup.standings()), cup.row(other)["state"]) == (
        4,
        4,
        "entered",
    )
    assert first.id in [each["player"]["id"] for each in cup.tables()[0]["seats"]]


def test_in_a_knockout_only_a_place_that_goes_on_takes_a_substitute(api):
    cup = Cup(api, 6, format="knockout", table_size=3).start()
    quitter, *others = cup.seated(game := cup.games()[0])
    quitter.post(f"{cup.path}/leave")
    cup.invite(api.guest(), "invalid_request", replaces=quitter.id)
    for player in others:
        player.send("PATCH", f"/games/{game['id']}/seat", {"autoplay": "all"})
    work()
    winner, next_best = sorted(others, key=lambda p: seat(p.game(game), p)["rank"])
    cup.invite(substitute := api.guest(), "invalid_request", replaces=next_best.id)
    winner.post(f"{cup.path}/leave")
    cup.invite(substitute, replaces=next_best.id)
    cup.join(substitute)
    assert substitute.id in ids(cup.play_round().games(round=2)[0])


@pytest.mark.parametrize("size", [2, 4])
def test_nobody_wins_a_league_by_leaving_while_they_lead(api, size):
    cup = Cup(api, 2, rounds=9, table_size=size).start().play_round().play_round()
    cup.players[0].post(f"{cup.path}/leave")
    work()
    assert [row["points"] for row in cup.standings()] == [12 + 6 * 6, 24]
    assert cup.get()["winner"]["id"] == cup.players[1].id


def test_someone_who_goes_between_the_draw_and_the_seating_leaves_a_bye(api, monkeypatch):
    cup = Cup(api, 2, format="knockout")
    with monkeypatch.context() as patch:
        patch.setattr(organising, "TABLES_AT_ONCE", 0)
        cup.start()
    cup.players[0].post(f"{cup.path}/leave")
    work()
    assert ([each["status"] for each in cup.tables()], cup.games()) == (["bye"], [])
    assert cup.get()["winner"]["id"] == cup.players[1].id


def test_the_next_best_goes_on_for_a_winner_who_has_left(api):
    cup = Cup(api, 4, format="knockout", table_size=2).start()
    players = cup.seated(game := cup.games()[0])
    for player in players:
        player.send("PATCH", f"/games/{game['id']}/seat", {"autoplay": "all"})
    work()
    winner, next_best = sorted(players, key=lambda p: seat(p.game(game), p)["rank"])
    winner.post(f"{cup.path}/leave")
    assert next_best.id in ids(cup.play_round().games(round=2)[0])


def with_a_forfeit(api, later):
    clock = {"turn_seconds": 60, "bank_seconds": 0, "on_timeout": "forfeit"}
    cup = Cup(api, 4, clock=clock, ask="every_choice").start()
    work()
    (game,) = cup.games()
    absent = next(p for p in cup.players if seat(game, p)["color"] == game["waiting_for"]["color"])
    later(seconds=61)
    work()
    cup.players.remove(absent)
    return cup, absent


def test_someone_who_forfeits_and_joins_again_in_time_misses_no_round(api, later):
    cup, absent = with_a_forfeit(api, later)
    absent.post(f"{cup.path}/join")
    assert absent.id in ids(cup.play_round().games(round=2)[0])


def test_a_forfeit_on_time_stops_the_seating_until_the_player_joins_again(api, later):
    cup, absent = with_a_forfeit(api, later)
    cup.play_round()
    assert (cup.row(absent)["state"], cup.row(absent)["points"]) == ("absent", 0)
    assert absent.id not in ids(cup.games(round=2)[0])
    cup.players.append(absent)
    absent.post(f"{cup.path}/join")
    cup.players = cup.seated(cup.games(round=2)[0])
    assert absent.id in ids(cup.play_round().games(round=3)[0])


@pytest.mark.parametrize("format", ["league", "knockout"])
def test_an_expired_table_scores_nothing_and_a_cancelled_one_the_average(api, later, format):
    clock = {"turn_seconds": 60, "bank_seconds": 0, "game_seconds": None}
    terms = {"format": format, "table_size": 2, "clock": clock, "ask": "every_choice"}
    terms["rules"] = {"preset": "standard"}  # A quick game could be won before it expires.
    cup = Cup(api, 4, **terms)
    for player in cup.players:
        player.patch("/me", {"autoplay": "off"})  # So that every turn is waited for, and missed.
    cancelled, neglected = cup.start().games()
    joining.cancel_as_operator(cancelled["id"])
    while not cup.organiser.game(neglected)["ended_at"]:
        later(seconds=61)
        work()
    first, second = cup.tables(round=1)
    assert [(first["status"], s["points"]) for s in first["seats"]] == [("cancelled", 6)] * 2
    assert [(second["status"], s["points"]) for s in second["seats"]] == [("expired", 0)] * 2
    assert [cup.row(each)["state"] for each in cup.seated(neglected)] == ["absent"] * 2
    assert cup.get()["status"] == ("running" if format == "league" else "finished")


def test_rated_games_count_and_the_organiser_cannot_touch_them(api):
    cup = Cup(
        api,
        api.people(4),
        table_size=2,
        rated=True,
        rules={"preset": "standard"},
        ask="every_choice",
    )
    game, other = cup.start().games()
    winner, loser = cup.seated(game)
    cup.organiser.delete(f"{cup.path}/players/{winner.username}")
    cup.organiser.post(f"{cup.path}/cancel")
    assert cup.organiser.game(other)["status"] == "active"
    ended = loser.do(play_a_while(winner.game(game), [winner, loser]), "resign")
    assert seat(ended, winner)["rating_after"] > 1000


@pytest.mark.parametrize("rated", [False, True])
def test_a_cancellation_that_is_cut_short_is_finished_by_the_sweep(api, monkeypatch, rated):
    cup = Cup(api, api.people(6), table_size=2, rated=rated).start()
    monkeypatch.setattr(organising, "TABLES_AT_ONCE", 2)
    with monkeypatch.context() as killed:
        killed.setattr(organising, "cancel_some_games", lambda _: None)
        cup.organiser.post(f"{cup.path}/cancel")
        if rated:  # Only the operator can cancel rated games.
            work()
            organising.cancel_as_operator(cup.id)
    assert [game["status"] for game in cup.games()] == ["active"] * 3
    work()
    assert [game["status"] for game in cup.games()] == ["cancelled"] * 3
    assert not queries.due(timezone.now()).exists()


def test_a_league_is_drawn_once_though_a_sweep_comes_while_the_request_draws_it(api, monkeypatch):
    cup, draws, league = Cup(api, 8, rounds=32), [], draw.league

    def beside_a_sweep(*terms):
        draws.append(terms)
        if len(draws) == 1:
            work()
        return league(*terms)

    monkeypatch.setattr(draw, "league", beside_a_sweep)
    cup.start().play_round()
    assert (len(draws), cup.get()["round"]) == (1, 2)


def test_cancelling_ends_its_games_and_can_be_repeated(api):
    cup = Cup(api, 4, table_size=2).start()
    for _ in range(2):
        assert cup.organiser.post(f"{cup.path}/cancel")["status"] == "cancelled"
    work()
    assert [game["status"] for game in cup.games()] == ["cancelled"] * 2
    cup.organiser.post(f"{cup.path}/start")
    cup.join(api.guest(), "tournament_over")


def test_it_goes_on_without_its_organiser_if_it_has_started(api):
    running = Cup(api, 2, rounds=1).start()
    unstarted = Cup(api, running.players, organiser=running.organiser)
    assert len(running.organiser.get("/me/export")["tournaments"]) == 2
    running.organiser.delete("/me")
    running.organiser = unstarted.organiser = running.players[0]
    assert running.play_to_the_end().get()["organiser"]["kind"] == "deleted"
    assert unstarted.get()["status"] == "cancelled"
    assert [each["you"] for each in running.players[1].get("/me/export")["tournaments"]] == [
        "entered"
    ] * 2


def test_a_guest_whose_account_has_a_place_too_gives_theirs_up(api):
    guest, person = api.guest(), api.person()
    cup = Cup(api, [guest, person, api.guest(), api.guest()], table_size=2).start()
    lost = person.post("/me/guest-games/left-behind", {"token": guest.token})
    assert [each["id"] for each in lost["tournaments"]] == [cup.id]
    person.post("/me/guest-games", {"token": guest.token})
    assert (cup.row(guest)["state"], cup.row(person)["state"]) == ("left", "entered")
    assert len(person.all("/games")) == len(person.all(f"{cup.path}/tables", mine="true")) == 1
    assert seat(guest.all("/games")[0], guest)["state"] == "resigned"


@pytest.mark.parametrize("invited", [False, True])
def test_a_guest_who_signs_in_keeps_their_place_and_their_tournament(api, invited):
    guest, person = api.guest(), api.person()
    cup = Cup(api, [guest, api.guest()], organiser=guest, rounds=2)
    if invited:
        cup.invite(person)
    cup.start()
    person.post("/me/guest-games", {"token": guest.token})
    cup.organiser = cup.players[0] = person
    assert cup.play_to_the_end().get()["winner"]["id"] == cup.get()["organiser"]["id"] == person.id
    assert person.id in ids(cup.tables()[0])


def test_a_guest_who_was_replaced_brings_the_account_no_second_game(api):
    guest, person = api.guest(), api.person()
    cup = Cup(api, [guest, person, api.guest(), api.guest()], table_size=2).start()
    cup.invite(substitute := api.guest(), replaces=guest.id)
    cup.join(substitute)
    person.post("/me/guest-games", {"token": guest.token})
    assert (len(person.all("/games")), guest.all("/me/turns")) == (1, [])


def test_a_crash_at_any_step_only_delays_a_round(api, monkeypatch):
    cup = Cup(api, 6, table_size=2, rounds=2)
    organising.start(Account.objects.get(pk=cup.organiser.id), cup.id)
    made, new_game = [], tables._new_game

    def crash_at_the_second(*arguments):
        made.append(new_game(*arguments))
        return made[-1] if len(made) != 2 else 1 / 0

    monkeypatch.setattr(tables, "_new_game", crash_at_the_second)
    with pytest.raises(ZeroDivisionError):
        rounds.advance(cup.id)
    assert len(cup.games()) == 1
    work()
    assert len(cup.play_to_the_end().games()) == Game.objects.count() == 6


@pytest.mark.django_db(transaction=True)
def test_processes_that_race_start_and_advance_each_round_once(api):
    cup = Cup(api, 8, table_size=2, format="knockout")
    at_once(*[cup.start] * 3)
    for _ in range(3):
        cup.play_round(then=lambda: at_once(*[lambda: rounds.advance(cup.id)] * 4))
        work()
    assert (cup.get()["status"], Table.objects.count(), Game.objects.count()) == ("finished", 7, 7)


@pytest.mark.django_db(transaction=True)
def test_leaving_deleting_and_removing_can_race_the_seating(api):
    cup = Cup(api, 12, table_size=3, rounds=2)
    going = dict(zip(GOING.values(), cup.players, strict=False))
    at_once(cup.start, *(lambda go=go: go(cup, going[go]) for go in going))
    work()
    playing = {
        s["player"]["id"] for g in cup.games() for s in g["seats"] if s["state"] == "playing"
    }
    assert not playing & {player.id for player in going.values()}
    cup.players = cup.players[4:]
    cup.play_round()
    assert sum(len(game["seats"]) for game in cup.games(round=2)) == 8


@pytest.mark.parametrize(
    "path", ["", "/standings", "/standings.csv", "/tables", "/games", "/players"]
)
def test_reading_costs_the_same_queries_at_any_size(api, path):
    counts = set()
    for players in 2, 9:
        cup = Cup(api, players).start().play_round()
        with CaptureQueriesContext(connection) as queries:
            assert cup.organiser.send("GET", cup.path + path).status_code == 200
        counts.add(len(queries))
    assert len(counts) == 1


def test_in_the_spreadsheet_a_name_stays_text(api):
    names = ["=1+1", "+1", "@SUM(A1)", "007", 'Zoë "Z", Jr', "a;=1+1", ""]
    players = [api.person(f"-{n}x", display_name=name) for n, name in enumerate(names)]
    cup = Cup(api, players)
    answer = cup.organiser.send("GET", f"{cup.path}/standings.csv")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    expected = ["'=1+1", "'+1", "'@SUM(A1)", "'007", 'Zoë "Z", Jr', "a;'=1+1", ""]
    assert ([row["name"] for row in rows], rows[0]["username"]) == (expected, "'-0x")
    assert answer.content.startswith(b"\xef\xbb\xbfrank,")


def test_the_operator_reads_and_cancels_one_and_never_sees_its_code(api, client):
    cup = Cup(api, 2, name="<b>Cup</b>").start()
    ordinary = started(*cup.players)
    client.force_login(Account.objects.create_superuser("operator", "a password"))
    page = client.get(f"/admin/tournaments/tournament/{cup.id}/change/").text
    assert (cup.players[0].username in page, cup.code in page, "<b>Cup" in page) == (
        True,
        False,
        False,
    )
    client.post("/admin/tournaments/tournament/", {"action": "cancel", "_selected_action": cup.id})
    assert (cup.get()["status"], cup.games()[0]["status"]) == ("cancelled", "cancelled")
    assert cup.players[0].game(ordinary)["status"] == "active"
