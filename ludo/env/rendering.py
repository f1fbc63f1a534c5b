"""The render modes of both environments."""

from io import BytesIO

import gymnasium
import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from ludo import board_svg
from ludo.engine import LudoError, Position, text_board
from ludo.engine.errors import show

Frame = str | NDArray[np.uint8] | None

MODES = ["ansi", "human", "rgb_array"]
METADATA = {"render_modes": MODES, "render_fps": 2}
_WIDTH = 480


def read_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise LudoError(f"render_mode must be one of {', '.join(MODES)}, not {show(mode)}.")
    return mode


def render(position: Position, mode: str | None) -> Frame:
    if mode == "ansi":
        return text_board(position)
    if mode == "rgb_array":
        svg = board_svg.draw(position.rules, (), position, live=True)
        png = resvg_py.svg_to_bytes(svg, width=_WIDTH, background="white", skip_system_fonts=True)
        return np.array(Image.open(BytesIO(bytes(png))).convert("RGB"))
    if mode == "human":
        print(text_board(position), end="\n\n")
    else:
        gymnasium.logger.warn("There is nothing to render: give the environment a render_mode.")
    return None
