from playwright.sync_api import expect

from tests.support.api import seat, started


def test_a_seat_is_filled_from_recent_opponents_or_by_the_start_of_a_name(visit, live):
    me, rival = live.person(), live.person(display_name="Old Rival")
    zoe = live.person(display_name="Zoë <i>")
    started(me, rival)
    person = visit("/new", me)
    for color in "green", "yellow":
        person.page.select_option(f"[name={color}]", "invite")
    green, yellow = (person.page.locator(".seat").nth(n) for n in (1, 2))
    green.get_by_role("button", name="Old Rival").click()
    person.type(yellow_username="zoe <")
    expect(yellow.get_by_role("button", name="Zoë <i>")).to_be_visible()
    person.is_accessible()
    yellow.get_by_role("button", name="Zoë <i>").click()

    person.page.select_option("[name=blue]", "invite")
    live.person(display_name="Wanda Marsh")
    person.type(blue_username="wanda marsh").press("Create the game").sees(
        "Pick the player whom you mean"
    )
    person.page.select_option("[name=blue]", "")

    game = person.press("Create the game").game(live)
    assert [seat(game, each)["color"] for each in (rival, zoe)] == ["green", "yellow"]


def test_a_newcomer_challenges_a_bot_on_its_terms_and_its_owner_watches(visit, live):
    owner = live.person()
    accepts = {"presets": ["partners", "casual"], "max_turn_seconds": 600}
    bot = live.bot(owner, display_name="Deep Red", accepts=accepts)
    bot.get("/me/turns")
    person = visit("/").press("Players and bots", "link").sees("Online").sees("Partners and Casual")
    person.type(q="nobody at all").sees("No name starts like that.").is_accessible()
    game = person.press("Challenge Deep Red").is_accessible().press("Play").game(live)
    assert (game["status"], game["rules"]["preset"]) == ("active", "casual")
    assert game["clock"]["turn_seconds"] == 600

    author = visit("/bots", owner).unfold("Its latest games")
    author.page.locator(".tile").click()
    expect(author.page.locator(".board-view .board")).to_be_visible()
