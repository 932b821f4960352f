"""Which games an environment deals from its seeds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils import seeding

from cards_py._native import Batch, seed_of
from cards_py.gym.shared import Flags, Info
from cards_py.spaces import checked_seed, draw_seed

Seeds = int | Sequence[int | None] | None


def single_deal(seed: int) -> int:
    """The seed of the game that a single environment deals for `seed`: the first of that batch."""
    return seed_of(seed, 0, 0)


class BatchDealer:
    """Deals the games at one `place` of the `Batch` with this `seed`."""

    def __init__(self, seed: int, place: int) -> None:
        self._seed = seed
        self._place = place
        self._deals = 0

    def next_seed(self) -> int:
        self._deals += 1
        return seed_of(self._seed, self._place, self._deals - 1)


class SingleDealer:
    """Deals the games of a single environment that is reset with this `seed`, and then without."""

    def __init__(self, seed: int) -> None:
        self._next = seed
        self._rng, _ = seeding.np_random(seed)

    def next_seed(self) -> int:
        seed = self._next
        self._next = draw_seed(self._rng)
        return single_deal(seed)


Dealer = BatchDealer | SingleDealer


class Dealing:
    """Deals the games of a vector environment's `batch`. Each row has a dealer of its own."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._dealers: dict[int, Dealer] = {}

    @property
    def has_begun(self) -> bool:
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

        new_dealers: dict[int, Dealer]
        if seed is None or is_list(seed):
            # Only a reset without options starts a new batch. So resetting by mask deals the same
            # games as an autoreset.
            seeds = self._for_each_row(seed, "seeds")
            new_dealers = self._new_dealers(rows, seeds, rng, starts_batch=not options)
        else:
            new_dealers = {row: BatchDealer(checked_seed(seed), row) for row in rows}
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

    def _new_dealers(
        self, rows: list[int], seeds: list[int | None], rng: np.random.Generator, starts_batch: bool
    ) -> dict[int, Dealer]:
        """The dealers of those `rows` that get a new one. A row keeps a seed that is its own."""
        dealers: dict[int, Dealer] = {}
        rows_of_new_batch = []
        for row in rows:
            dealer = self._dealers.get(row)
            if seeds[row] is not None:
                dealers[row] = SingleDealer(checked_seed(seeds[row]))
            elif dealer is None or (starts_batch and isinstance(dealer, BatchDealer)):
                rows_of_new_batch.append(row)
        if rows_of_new_batch:
            batch_seed = draw_seed(rng)
            dealers |= {row: BatchDealer(batch_seed, row) for row in rows_of_new_batch}
        return dealers

    def _for_each_row(self, value: Any, noun: str) -> list[Any]:
        """A list with one item for each row, from such a list or from one value for them all."""
        games = len(self._batch)
        if not is_list(value):
            return [value] * games
        if len(value) != games:
            raise ValueError(f"there are {games} games, but {len(value)} {noun}")
        return list(value)


def is_list(value: object) -> bool:
    """Whether `value` has an item for each row, and isn't one value for them all."""
    if isinstance(value, np.ndarray):
        return value.ndim > 0
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)
