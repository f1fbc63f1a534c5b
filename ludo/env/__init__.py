"""Ludo for reinforcement learning: a PettingZoo environment, and a Gymnasium one for one seat."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
    import PIL  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"ludo.env needs {error.name}, which comes with the extra `env`. "
        "Install it with: pip install 'PATH_TO_THE_CHECKOUT[env]'",
        name=error.name,
    ) from None

from ludo.env.coding import legal_actions, observe
from ludo.env.every_seat import env

__all__ = ["env", "legal_actions", "observe"]

gymnasium.register("Ludo-v0", entry_point="ludo.env.one_seat:OneSeat")
