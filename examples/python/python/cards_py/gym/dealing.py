"""Which games an environment deals from its seeds.

A single environment deals the first game of a batch: of the batch with the seed that `reset` was
given, or else with one drawn from `np_random`. Each row of a vector environment has a *dealer*.
After one integer seed, the row goes through the games of its place in that seed's batch. After a
seed of its own from a list, it deals what a single environment would, and so what `SyncVectorEnv`
does.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils import seeding

from cards_py._native import Batch, seed_of
from cards_py.checks import checked_seed
from cards_py.gym.infos import Flags, Info
from cards_py.spaces import draw_seed

Seeds = int | Sequence[int | None] | None


class BatchDealer:
    """Gives the seeds of the games at one `place` of the `Batch` with this `seed`."""

    def __init__(self, seed: int, place: int) -> None:
        self._seed = seed
        self._place = place
        self._deals = 0

    def next_seed(self) -> int:
        seed = seed_of(self._seed, self._place, self._deals)
        self._deals += 1
        return seed


class SingleDealer:
    """Gives the seeds of a single environment that is reset with `seed`, and then without one."""

    def __init__(self, seed: int, place: int) -> None:
        self._batch_seed = seed
        self._place = place
        self._rng, _ = seeding.np_random(seed)

    def next_seed(self) -> int:
        seed = seed_of(self._batch_seed, self._place, 0)
        self._batch_seed = draw_seed(self._rng)
        return seed


Dealer = BatchDealer | SingleDealer


class RowDealers:
    """Deals the games of a vector environment's `batch`, whose row 0 has the place `first`."""

    def __init__(self, batch: Batch, first: int) -> None:
        self._batch = batch
        self._first = first
        self._dealers: dict[int, Dealer] = {}

    @property
    def have_dealt(self) -> bool:
        return bool(self._dealers)

    def deal_next(self, mask: Flags) -> None:
        """Deals the next game in each row of `mask`."""
        rows = np.flatnonzero(mask)
        if len(rows) > 0:
            self._batch.deal([self._dealers[row].next_seed() for row in rows.tolist()], rows=rows)

    def reset(self, mask: Flags, seed: Seeds, options: Info, rng: np.random.Generator) -> None:
        """Deals to the rows of `mask`, as `CardsVectorEnv.reset` says. `rng` seeds a new batch."""
        rows: list[int] = np.flatnonzero(mask).tolist()
        given_deals = self._for_each_row(options.get("deal"), "deals")

        if seed is None or is_list(seed):
            seeds = self._for_each_row(seed, "seeds")
            new_dealers = self._single_dealers(rows, seeds)
            # A reset by mask goes on with the batch, so that it deals what an autoreset would. A
            # reset to given deals has no use for a new batch either.
            keeps_batch = "reset_mask" in options or "deal" in options
            unseeded = [row for row in rows if seeds[row] is None]
            if moved := [row for row in unseeded if self._needs_new_batch(row, keeps_batch)]:
                new_dealers |= self._batch_dealers(moved, draw_seed(rng))
        else:
            new_dealers = self._batch_dealers(rows, checked_seed(seed))
        dealers = self._dealers | new_dealers

        if "deal" in options:
            deals = [given_deals[row] for row in rows]
            # A given deal takes the place of a new dealer's first game.
            for dealer in new_dealers.values():
                dealer.next_seed()
        else:
            deals = [dealers[row].next_seed() for row in rows]
        self._batch.deal(deals, rows=mask)
        self._dealers = dealers

    def _single_dealers(self, rows: list[int], seeds: list[int | None]) -> dict[int, Dealer]:
        seeded = [row for row in rows if seeds[row] is not None]
        return {row: SingleDealer(checked_seed(seeds[row]), self._first) for row in seeded}

    def _batch_dealers(self, rows: list[int], seed: int) -> dict[int, Dealer]:
        return {row: BatchDealer(seed, self._first + row) for row in rows}

    def _needs_new_batch(self, row: int, keeps_batch: bool) -> bool:
        """Whether a row that is reset without a seed does. A `SingleDealer` always goes on."""
        dealer = self._dealers.get(row)
        return dealer is None or (isinstance(dealer, BatchDealer) and not keeps_batch)

    def _for_each_row(self, value: Any, noun: str) -> list[Any]:
        """A list with one item for each row, from such a list or from one value for them all."""
        games = len(self._batch)
        if not is_list(value):
            return [value] * games
        if len(value) != games:
            raise ValueError(f"there are {games} games, but {len(value)} {noun}")
        return list(np.asarray(value) if hasattr(value, "__array__") else value)


def is_list(value: object) -> bool:
    """Whether `value` has an item for each row, and isn't one value for them all."""
    if hasattr(value, "__array__"):
        return np.asarray(value).ndim > 0
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)
