"""What the environments share."""

import operator
import warnings
from typing import Any, Literal

import numpy as np
from gymnasium.spaces import Box, Space

from cards_py._native import Game
from cards_py.tensors import layout

# mypy.stubtest refuses this alias as a single `Literal` of three.
Reward = Literal["win"] | Literal["score"] | Literal["lead"]


def observation_space(game: Game) -> Space[Any]:
    """The bounds of each value in a game's observations. They are the same under all its rules."""
    parts = layout(game.name).values()
    low = np.concatenate([part.low.ravel() for part in parts])
    high = np.concatenate([part.high.ravel() for part in parts])
    return Box(low, high, dtype=np.float32)


def draw_seed(rng: np.random.Generator) -> int:
    """A seed for the next game or batch."""
    return int(rng.integers(2**64, dtype=np.uint64))


def checked_seed(seed: Any) -> int:
    """`seed` as a plain integer, which Gymnasium insists on."""
    if not hasattr(seed, "__index__") or not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"a seed is a whole number from 0 to 2**64 - 1, not {seed!r:.48}")
    return operator.index(seed)


def can_render(render_mode: str | None) -> bool:
    """Whether to render under this mode. Libraries ask for others unbidden, so those only warn."""
    if render_mode not in (None, "ansi"):
        warnings.warn(f"the only render mode is 'ansi', not {render_mode!r}", stacklevel=3)
    return render_mode == "ansi"
