from itertools import pairwise

from ludo.engine import COLORS, partner
from ludo.engine.board import layout
from tests.engine.tables import placed

BOARD = layout()


def cell(item):
    return item["row"], item["column"]


def test_every_place_has_a_cell_of_its_own_on_the_grid():
    cells = [cell(square) for square in BOARD["track"]]
    for corner in BOARD["colors"]:
        cells += map(cell, [*corner["yard"], *corner["column"], corner["home"]])
    assert len(set(cells)) == 52 + 4 * 10
    assert {n for each in cells for n in each} == set(range(BOARD["size"]))


def test_each_step_of_each_route_goes_to_a_neighbouring_cell():
    track = {square["place"]: square for square in BOARD["track"]}
    routes = [[*BOARD["track"], track["T0"]]]
    routes += [[track[c["gate"]], *c["column"], c["home"]] for c in BOARD["colors"]]
    for route in routes:
        for (a, b), (c, d) in pairwise(map(cell, route)):
            assert max(abs(a - c), abs(b - d)) == 1


def test_the_yards_go_clockwise_from_the_top_left_and_hold_their_tokens():
    assert [cell(c["yard_area"]) for c in BOARD["colors"]] == [(0, 0), (0, 9), (9, 9), (9, 0)]
    for corner in BOARD["colors"]:
        top, left = cell(corner["yard_area"])
        assert all(top < r < top + 5 and left < c < left + 5 for r, c in map(cell, corner["yard"]))


def test_the_squares_drawn_as_safe_are_those_where_nothing_is_captured():
    for number, square in enumerate(BOARD["track"]):
        position = placed("standard", [1], red=f"T{(number - 1) % 52}", blue=square["place"])
        assert square["safe"] == (not position.legal_moves()[0].captures)


def test_partners_sit_opposite():
    assert [partner(color) for color in COLORS] == ["yellow", "blue", "red", "green"]
    assert [corner["partner"] for corner in BOARD["colors"]] == list(map(partner, COLORS))
