"""The board as a picture."""

from xml.etree import ElementTree

from ludo import board_svg
from ludo.engine import PRESETS, Position
from tests.support.api import started

SVG = "{http://www.w3.org/2000/svg}"


def titles(svg):
    return [title.text for title in ElementTree.fromstring(svg).iter(f"{SVG}title")]


def starred(svg):
    squares = ElementTree.fromstring(svg).findall(f"{SVG}g[@id]")
    assert len(squares) == 52
    return {square.get("id") for square in squares if square.find(f"{SVG}path") is not None}


def test_the_picture_shows_piles_shared_squares_and_the_dice():
    tokens = {"red": ["T8", "T8", "C2", "home"], "blue": ["T8", "C2", "yard", "T3"]}
    rules = PRESETS["standard"]
    position = Position.from_dict(rules, {"tokens": tokens, "turn": "blue", "dice": [4]})
    assert sorted(titles(board_svg.draw(rules, list(tokens), position, live=True))) == [
        "A Ludo board: blue to play 4",
        *(f"blue: 1 on {place}" for place in ("C2", "T3", "T8", "yard")),
        *("red: 1 on C2", "red: 1 on home", "red: 2 on T8"),
    ]


def test_the_pictures_stars_are_the_safe_squares():
    def stars(preset):
        return starred(board_svg.draw(PRESETS[preset], ["red", "blue"], None, live=False))

    assert stars("standard") == {f"T{n}" for n in (0, 8, 13, 21, 26, 34, 39, 47)}
    assert stars("loudoo") == set()


def test_a_picture_is_for_those_who_may_see_the_game(api):
    host = api.person()
    private, public = host.create("open"), host.create("open", visibility="public")
    api.get(f"/games/{private['id']}/board.svg", refused="not_found")
    api.guest().get(f"/games/{private['id']}/board.svg", refused="not_found")
    for caller, game in ((host, private), (api, public)):
        response = caller.send("GET", f"/games/{game['id']}/board.svg")
        assert response.headers["content-type"] == "image/svg+xml"
        assert titles(response.text).count("yellow: 1 on yard") == 4


def test_a_picture_is_sent_again_only_when_the_board_has_changed(api):
    host = api.person()
    game = started(host, "easy")
    path = f"/games/{game['id']}/board.svg"
    known = {"If-None-Match": host.send("GET", path).headers["etag"]}
    assert host.send("GET", path, headers=known).status_code == 304
    host.do(game, "resign")
    ended = host.send("GET", path, headers=known)
    assert titles(ended.text)[0] == "A Ludo board"
    assert not any(title.startswith("red") for title in titles(ended.text))
