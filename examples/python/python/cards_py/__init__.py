"""Scoundrel, Stonefall and SCOUT: exact rules, fast batches, and the usual environments.

Importing it registers `cards_py/Scoundrel-v0`, `cards_py/Stonefall-v0` and `cards_py/Scout-v0`
with Gymnasium.
"""

import gymnasium

from cards_py._native import Batch, Bot, Game, IllegalAction, View
from cards_py.gym import CardsEnv, CardsVectorEnv
from cards_py.zoo import ScoutEnv, scout_env

__all__ = [
    "Batch",
    "Bot",
    "CardsEnv",
    "CardsVectorEnv",
    "Game",
    "IllegalAction",
    "ScoutEnv",
    "View",
    "scout_env",
]

for _game in ("Scoundrel", "Stonefall", "Scout"):
    gymnasium.register(
        f"cards_py/{_game}-v0",
        entry_point="cards_py:CardsEnv",
        vector_entry_point="cards_py:CardsVectorEnv",
        kwargs={"game": _game.lower()},
    )
