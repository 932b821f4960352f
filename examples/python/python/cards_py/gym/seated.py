"""The batch behind an environment, and the learner's seat in it."""

from typing import Any, Literal

import numpy as np

from cards_py._native import Batch
from cards_py.checks import Reward
from cards_py.tensors import Floats

Seat = int | Literal["random"]

# An environment sets these keywords of `Batch` itself.
OWN_SETTINGS: dict[str, Any] = {"seed": 0, "forfeit": True, "autoreset": False, "records": True}


class SeatedBatch:
    """A `batch` whose games wait for the environment to deal them."""

    def __init__(
        self,
        game: str,
        games: int,
        reward: Reward,
        opponents: str | None,
        seat: Seat,
        first: int,
        options: dict[str, Any],
    ) -> None:
        for name in options.keys() & OWN_SETTINGS.keys():
            advice = "pass it to reset()" if name == "seed" else "only a Batch has it"
            raise TypeError(f"an environment has no keyword {name!r}: {advice}")
        settings = options | OWN_SETTINGS
        # Without opponents the learner moves for every seat, and is paid as this one.
        self._paid_seat: int | None = None
        if opponents is not None:
            settings |= {"opponents": opponents, "seat": seat}
        elif isinstance(seat, str):
            raise ValueError(f"without `opponents` the seat is a number, not {seat!r}")
        else:
            self._paid_seat = seat

        self.batch = Batch(game, games, first=first, reward=reward, **settings)
        if self._paid_seat is not None and not 0 <= self._paid_seat < self.batch.rewards.shape[1]:
            raise ValueError(f"there is no seat {seat}")
        self._rows = np.arange(games)

    def rewards(self) -> Floats:
        """What the last step paid the learner in each game, as a new array."""
        seats = self.batch.to_move if self._paid_seat is None else self._paid_seat
        rewards: Floats = self.batch.rewards[self._rows, seats]
        return rewards

    def text(self, row: int) -> str:
        """The game in `row`, as the learner sees it."""
        return str(self.batch.game(row).view(int(self.batch.to_move[row])))
