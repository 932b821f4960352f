"""The spaces that the environments draw their observations and their seeds from."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space

from cards_py._native import Game
from cards_py.tensors import layout


def observation_space(game: Game) -> Space[Any]:
    """The bounds of each value in a game's observations. They are the same under all its rules."""
    parts = layout(game.name).values()
    low = np.concatenate([part.low.ravel() for part in parts])
    high = np.concatenate([part.high.ravel() for part in parts])
    return Box(low, high, dtype=np.float32)


def draw_seed(rng: np.random.Generator) -> int:
    """A seed for the next game or batch."""
    return int(rng.integers(2**64, dtype=np.uint64))
