"""What the single form and the vector form share."""

from collections.abc import Collection
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from cards_py._native import Batch
from cards_py.spaces import Reward

Flags = NDArray[np.bool_]
Info = dict[str, Any]
Seat = int | Literal["random"]


def new_batch(
    game: str, games: int, reward: Reward, opponents: str, seat: Seat, options: Info
) -> Batch:
    """The batch behind an environment, which deals its games itself."""
    if opponents is None:
        raise ValueError("an environment needs `opponents`: for self-play use Batch or scout_env")
    return Batch(
        game,
        games,
        seed=0,
        reward=reward,
        opponents=opponents,
        seat=seat,
        forfeit=True,
        autoreset=False,
        records=True,
        **options,
    )


def checked_options(options: Info | None, known: Collection[str]) -> Info:
    """The options of a reset, once any that would be ignored has been refused."""
    for name in options or {}:
        if name not in known:
            raise ValueError(f"reset has no option {name!r}: it has {', '.join(known)}")
    return options or {}


def turn_columns(batch: Batch) -> dict[str, NDArray[Any]]:
    """What `info` always has, with a row for each game. They may be the batch's own arrays."""
    # `action_space.sample(mask)` takes only int8.
    columns: dict[str, NDArray[Any]] = {"action_mask": batch.masks.view(np.int8)}
    has_opponents = batch.rewards.shape[1] > 1
    if has_opponents:
        columns["seat"] = batch.to_move.astype(np.int64)
        columns["opponent_moves"] = batch.opponent_moves()
    return columns


def ending_columns(batch: Batch) -> dict[str, NDArray[Any]]:
    """What `info` also has when a game ends. They are the batch's own arrays."""
    return {"scores": batch.last_scores, "wins": batch.last_wins, "deal": batch.last_seeds}
