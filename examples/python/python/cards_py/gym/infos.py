"""What an environment's `info` has. In a vector's, a mask `_key` says which rows have each key."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards_py._native import Batch

Flags = NDArray[np.bool_]
Info = dict[str, Any]


def turn_columns(batch: Batch) -> dict[str, NDArray[Any]]:
    """What `info` always has, with a row for each game. They may be the batch's own arrays."""
    # `action_space.sample(mask)` takes only int8.
    columns: dict[str, NDArray[Any]] = {"action_mask": batch.masks.view(np.int8)}
    is_solo = batch.rewards.shape[1] == 1
    if not is_solo:
        columns["seat"] = batch.to_move.astype(np.int64)
        columns["opponent_moves"] = batch.opponent_moves()
    return columns


def ending_columns(batch: Batch) -> dict[str, NDArray[Any]]:
    """What `info` also has when a game ends. They are the batch's own arrays."""
    return {"scores": batch.last_scores, "wins": batch.last_wins, "deal": batch.last_seeds}


def for_rows(rows: Flags, columns: dict[str, NDArray[Any]]) -> Info:
    """Copies of these `rows` of each column. The other rows are 0."""
    info: Info = {}
    is_everywhere = rows.all()
    for key, column in columns.items():
        if is_everywhere:
            info[key] = column.copy()
        else:
            info[key] = np.zeros(column.shape, column.dtype)
            info[key][rows] = column[rows]
        info[f"_{key}"] = rows.copy()
    return info


def objects(key: str, values: dict[int, Any], length: int) -> Info:
    """These rows' `values` in an array of objects. The other rows are None."""
    if not values:
        return {}
    column = np.full(length, None, object)
    rows = np.zeros(length, bool)
    for row, value in values.items():
        column[row] = value
        rows[row] = True
    return {key: column, f"_{key}": rows}


def of_turns(batch: Batch, rows: Flags) -> Info:
    """What every step and reset tells of these `rows`."""
    return for_rows(rows, turn_columns(batch))


def of_endings(batch: Batch, ended: Flags) -> Info:
    """What is told of the games that have `ended`."""
    if not ended.any():
        return {}
    return for_rows(ended, ending_columns(batch)) | of_refusals(batch, ended)


def of_refusals(batch: Batch, ended: Flags) -> Info:
    """The rule that was broken, in each game that has `ended` by an illegal action."""
    rules = {row: rule for row, rule in batch.refusals.items() if ended[row]}
    return objects("illegal_action", rules, len(batch))
