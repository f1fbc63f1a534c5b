import re

from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.tournaments import Cup


def test_a_league_from_its_form_to_its_winner_with_a_substitute(visit, live):
    amara, kofi = live.person(display_name="Amara"), live.person(display_name="Kofi")
    organiser = visit("/", amara).press("Tournaments", "link").press("Organise one", "link")
    organiser.type(name="<b>Winter</b>", rounds="2").sees("2 rounds: about").is_accessible()
    organiser.press("Create the tournament").sees("You are entered")
    link = organiser.page.get_by_label("Invitation link").input_value()
    guest = visit(link).sees("A holiday does not pause").type(display_name="Lena").is_accessible()
    guest.press("Join the tournament").sees("You are entered")
    organiser.sees("2 entered").press("Start now").press("Start").sees("Your table")

    path = f"/tournaments/{link.split('/')[-2]}"
    organiser.press("Players", "tab").is_accessible().press("Substitute for Lena")
    organiser.type(username=kofi.username).press("Invite").sees("for Lena")
    kofi.post(f"{path}/join")
    for round, loser in (1, guest.api(live)), (2, kofi):
        (game,) = eventually(lambda round=round: amara.all(f"{path}/games", round=round))
        loser.do(game, "resign")
    organiser.sees("You won!").sees("<b>Winter</b>").is_accessible()
    with organiser.page.expect_download() as saved:
        organiser.press("Download as CSV")
    assert saved.value.path().read_bytes().startswith(b"\xef\xbb\xbfrank,")
    organiser.press("Tables", "tab").press("Table 1", "link").press("The tournament", "link")
    organiser.sees("You won!")


def test_a_bracket_fills_in_by_itself(visit, live):
    cup = Cup(live, 5, format="knockout", table_size=2).start()
    watcher = visit(f"/t/{cup.id}/{cup.code}").sees("Semi-finals").is_accessible()
    vacant = watcher.page.locator(".bracket .vacant")
    expect(vacant).to_have_count(3)
    for games in 3, 4:
        cup.play_round(then=lambda games=games: eventually(lambda: len(cup.games()) == games))
    cup.play_round(then=lambda: watcher.sees(re.compile(r"^Guest \w+ won$")))
    expect(watcher.page.locator(".bracket .pairing")).to_have_count(6)
    expect(vacant).to_have_count(0)
