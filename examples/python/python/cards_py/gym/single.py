"""One game as a Gymnasium environment."""

import operator
from typing import Any, SupportsIndex

import gymnasium
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete

from cards_py._native import Game, seed_of
from cards_py.checks import Reward, checked_options, checked_render_mode, checked_seed
from cards_py.gym.infos import Flags, Info, ending_columns, turn_columns
from cards_py.gym.seated import Seat, SeatedBatch
from cards_py.spaces import draw_seed, observation_space
from cards_py.tensors import Floats


class CardsEnv(gymnasium.Env[Floats, SupportsIndex]):
    """One seat of one game. Other keywords are the game's options, such as `players=3`.

    `reward` is "win", "score" or "lead". In SCOUT you play `seat`, which may be "random", and the
    bot `opponents` plays the rest. An illegal action ends the episode as a loss, with the rule in
    `info["illegal_action"]`. Every array that it returns is a copy.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: str,
        reward: Reward = "win",
        opponents: str | None = "heuristic",
        seat: Seat = 0,
        render_mode: str | None = None,
        *,
        first: int = 0,
        **options: Any,
    ) -> None:
        self._seated = SeatedBatch(game, 1, reward, opponents, seat, first, options)
        self._batch = self._seated.batch
        self._place = first
        self._has_reset = False
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = observation_space(self._batch.game(0))
        self.action_space = Discrete(self._batch.masks.shape[1])

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Deals a game. With a seed, it is the first game of `Batch` with that seed.

        `options={"deal": 42}` deals `Game(name, 42)` instead. The deal may also be a `Game`, which
        then goes on from where it stands.
        """
        options = checked_options(options, ["deal"])
        if seed is not None:
            seed = checked_seed(seed)
        if "deal" in options:
            deal = options["deal"]
        else:
            deal = seed_of(draw_seed(self.np_random) if seed is None else seed, self._place, 0)
        self._batch.deal([deal])
        super().reset(seed=seed)
        self._has_reset = True
        return self._batch.observations[0].copy(), self._info(has_ended=False)

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, Info]:
        """Makes the move with this index, and lets the opponents answer."""
        batch = self._batch
        self._require_reset()
        if batch.waiting[0]:
            raise ResetNeeded("the game is over: call reset()")
        batch.step([operator.index(action)])
        has_ended = bool(batch.ended[0])
        reward = float(self._seated.rewards()[0])
        return batch.observations[0].copy(), reward, has_ended, False, self._info(has_ended)

    def action_masks(self) -> Flags:
        """Whether each action is legal, as MaskablePPO asks. Outside a game, all are false."""
        mask: Flags = self._batch.masks[0] & self._has_reset
        return mask

    @property
    def game(self) -> Game:
        """A copy of the game, finished or not, with its moves and its hidden cards."""
        self._require_reset()
        return self._batch.game(0)

    def render(self) -> Any:
        """The table as your seat sees it, in text, under `render_mode="ansi"`."""
        if self.render_mode != "ansi":
            return None
        self._require_reset()
        return self._seated.text(0)

    def _require_reset(self) -> None:
        if not self._has_reset:
            raise ResetNeeded("there is no game yet: call reset()")

    def _info(self, has_ended: bool) -> Info:
        columns = turn_columns(self._batch)
        if has_ended:
            columns |= ending_columns(self._batch)
        info: Info = {key: column[0].copy() for key, column in columns.items()}
        if has_ended and self._batch.refusals:
            info["illegal_action"] = self._batch.refusals[0]
        return info
