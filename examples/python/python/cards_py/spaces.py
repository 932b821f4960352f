"""What the environments share."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space

from cards_py._native import Game

# SCOUT's chips come in tenths and its totals in fiftieths, and the longest match stays within this.
SCOUT_BOUND = 1100.0


def observation_space(game: Game) -> Space[Any]:
    """The bounds of a game's observations. Nearly every value is from 0 to 1."""
    low, high = (-SCOUT_BOUND, SCOUT_BOUND) if game.name == "scout" else (0.0, 1.0)
    return Box(low, high, (game.observation_size,), np.float32)


def draw_seed(rng: np.random.Generator) -> int:
    """A seed for the next game or batch."""
    return int(rng.integers(2**64, dtype=np.uint64))
