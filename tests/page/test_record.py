from playwright.sync_api import expect

from tests.support.api import started


def test_a_players_page_has_the_record_and_the_head_to_head_from_the_viewers_side(visit, live):
    me, kofi = live.person(display_name="Amara"), live.person(display_name="Kofi")
    kofi.do(started(me, kofi, visibility="public"), "resign")
    me.do(started(me, kofi), "resign")
    person = visit(f"/p/{kofi.username}", me).sees("You are level at 1 each")
    kofi.do(started(me, kofi), "resign")
    person.go(f"/p/{kofi.username}").sees("You lead 2 to 1").is_accessible()
    expect(person.page.locator(".totals dd")).to_have_text(list("31001200"))
    expect(person.page.locator(".tile")).to_have_count(3)
    expect(person.page.get_by_text("Your dice")).to_have_count(0)
    visit(f"/p/{me.username}", kofi).sees("Amara leads 2 to 1")

    stranger = visit(f"/p/{kofi.username}").sees("Public games only.")
    expect(stranger.page.locator(".totals dd")).to_have_text(list("10000100"))


def test_a_guest_finds_their_own_dice_and_is_told_what_they_show(visit, live):
    guest = live.guest()
    person = visit("/", guest, color_scheme="dark").press("My record", "link")
    person.sees("No finished games yet.").sees("once you have finished a game")
    stats = guest.get("/me/stats") | {"games": 9, "wins": 9, "places": [9, 0, 0, 0]}
    person.page.route("**/players/*/stats*", lambda route: route.fulfill(json=stats))
    # For 600 dice, the binomial distribution has its middle 99% from 77 to 124.
    for faces, verdict, sixes in [
        ([0, 0, 0, 0, 0, 1], "too early to tell", "1 six with 1 die, which is normal"),
        ([104, 104, 105, 105, 105, 77], "look fair", "77 sixes with 600 dice, which is normal"),
        ([104, 105, 105, 105, 105, 76], "look fair", "which is unusually few"),
        ([93, 93, 93, 93, 93, 135], "look fair", "which is unusually many"),
        ([130, 70, 100, 100, 100, 100], "1 player in 100. That is rare", "have 77 to 124."),
        ([12000] * 5 + [0], "Chance hardly explains", "0 sixes with 60,000 dice"),
    ]:
        stats["faces"] = faces
        person.go(f"/p/{guest.username}").sees(verdict).sees(sixes)
    expect(person.page.get_by_role("img", name="5: 12,000 times, 6: 0 times")).to_be_visible()
    person.is_accessible()
