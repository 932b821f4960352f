"""What the values of an observation mean."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cards_py._native import Game, layout_parts

Floats = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Part:
    """One named part of an observation, which lies there in row-major order from `offset` on.

    `scale`, `low` and `high` have the part's shape. A value times its scale is the number that
    `meaning` names, up to rounding. In a dealt game the value itself is from `low` to `high`.
    """

    name: str
    offset: int
    shape: tuple[int, ...]
    meaning: str
    scale: Floats = field(repr=False)
    low: Floats = field(repr=False)
    high: Floats = field(repr=False)
    observation_size: int = field(repr=False)

    def read(self, observations: ArrayLike) -> Floats:
        """This part of one observation or of many, in its shape and still scaled. It is no copy."""
        array: Floats = np.asarray(observations)
        if array.shape[-1:] != (self.observation_size,):
            size = self.observation_size
            raise ValueError(f"this game's observations have {size} values, not {array.shape}")
        values = array[..., self.offset : self.offset + self.scale.size]
        return values.reshape(array.shape[:-1] + self.shape)


def layout(game: str) -> dict[str, Part]:
    """The parts of this game's observations, by name and in order."""
    size = Game(game).observation_size
    parts = {}
    for part in layout_parts(game):
        shape = tuple(part["shape"])
        parts[part["name"]] = Part(
            part["name"],
            part["offset"],
            shape,
            part["meaning"],
            scale=np.array(part["scale"], np.float32).reshape(shape),
            low=np.array(part["low"], np.float32).reshape(shape),
            high=np.array(part["high"], np.float32).reshape(shape),
            observation_size=size,
        )
    return parts
