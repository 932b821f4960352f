"""Scoundrel, Stonefall and SCOUT: exact rules, fast batches, and the usual environments.

Importing it registers `cards_py/Scoundrel-v0`, `cards_py/Stonefall-v0` and `cards_py/Scout-v0`
with Gymnasium.
"""

import gymnasium

from cards_py._native import Batch, Bot, Game, IllegalAction, View, seed_of
from cards_py.gym import CardsEnv, CardsVectorEnv
from cards_py.tensors import Part, layout
from cards_py.zoo import ScoutEnv, scout_env

__all__ = [
    "Batch",
    "Bot",
    "CardsEnv",
    "CardsVectorEnv",
    "Game",
    "IllegalAction",
    "Part",
    "ScoutEnv",
    "View",
    "layout",
    "scout_env",
    "seed_of",
]

for _game in ("Scoundrel", "Stonefall", "Scout"):
    gymnasium.register(
        f"cards_py/{_game}-v0",
        entry_point="cards_py:CardsEnv",
        vector_entry_point="cards_py:CardsVectorEnv",
        kwargs={"game": _game.lower()},
        # The environments check the order of their calls, and the tests run Gymnasium's checker.
        # Its wrappers for those jobs would hide `action_masks` and `game`.
        order_enforce=False,
        disable_env_checker=True,
    )
