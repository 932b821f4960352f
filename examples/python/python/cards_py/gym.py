"""Gymnasium environments: the solo games, and SCOUT against built-in bots."""

import operator
from collections.abc import Callable
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cards_py._native import Batch
from cards_py.spaces import draw_seed, observation_space

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


def _dealer(game: str, games: int, /, **settings: Any) -> Callable[[int], Batch]:
    return lambda seed: Batch(game, games, seed, forfeit=True, **settings)


class CardsEnv(gymnasium.Env[Floats, SupportsIndex]):
    """One seat of one game. Other keywords are the game's options, such as `players=3`.

    `reward` is "win" (1 or a share of it at the end) or "score" (each change of score). In SCOUT
    the other seats are played by `opponents`. An illegal action ends the episode as a loss, with
    the rule in `info["illegal_action"]`. Every array that it returns is a copy.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: str,
        reward: Literal["win", "score"] = "win",
        opponents: str = "heuristic",
        seat: int = 0,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._deal = _dealer(game, 1, reward=reward, opponents=opponents, seat=seat, **options)
        self._batch, self._seat, self._has_ended = self._deal(0), seat, True
        self.render_mode = render_mode
        self.observation_space = observation_space(self._batch.game(0))
        self.action_space = Discrete(self._batch.masks.shape[1])

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Deals a game. With a seed, it is the first game of `Batch` with that seed."""
        super().reset(seed=seed)
        self._batch = self._deal(draw_seed(self.np_random) if seed is None else seed)
        self._has_ended = False
        return self._batch.observations[0].copy(), {"action_mask": self._info_mask()}

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, Info]:
        """Makes the move with this index, and lets the opponents answer."""
        if self._has_ended:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        batch = self._batch
        batch.step([operator.index(action)])
        self._has_ended = ended = bool(batch.ended[0])
        observation = (batch.last_observations if ended else batch.observations)[0].copy()
        info: Info = {"action_mask": self._info_mask()}
        if ended and batch.refusals:
            info["illegal_action"] = batch.refusals[0]
        return observation, float(batch.rewards[0, self._seat]), ended, False, info

    def action_masks(self) -> Flags:
        """Whether each action is legal, as MaskablePPO asks. None is once the game is over."""
        mask: Flags = self._batch.masks[0] & (not self._has_ended)
        return mask

    def _info_mask(self) -> NDArray[np.int8]:
        """In the type that `action_space.sample(mask)` takes."""
        return self.action_masks().view(np.int8)

    def render(self) -> Any:
        """The table as text, under `render_mode="ansi"`."""
        if self.render_mode != "ansi":
            return None
        return "The game is over." if self._has_ended else str(self._batch.game(0).view())


class CardsVectorEnv(VectorEnv[Floats, NDArray[np.int64], NDArray[Any]]):
    """`num_envs` of `CardsEnv` in one `Batch`, as `gymnasium.make_vec` gives.

    A game that ends is dealt again in the same step, and its last observation is in
    `info["final_obs"]`. Every array that it returns is a copy.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": []}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        reward: Literal["win", "score"] = "win",
        opponents: str = "heuristic",
        seat: int = 0,
        render_mode: None = None,
        **options: Any,
    ) -> None:
        self._deal = _dealer(
            game, num_envs, reward=reward, opponents=opponents, seat=seat, **options
        )
        self._batch, self._seat, self.num_envs = self._deal(0), seat, num_envs
        self.single_observation_space = observation_space(self._batch.game(0))
        self.single_action_space = Discrete(self._batch.masks.shape[1])
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Deals every game anew, from one seed."""
        super().reset(seed=seed)
        self._batch = self._deal(draw_seed(self.np_random) if seed is None else seed)
        return self._batch.observations.copy(), self._info()

    def step(self, actions: NDArray[np.int64]) -> tuple[Floats, Floats, Flags, Flags, Info]:
        """Makes one move in each game."""
        batch = self._batch
        batch.step(actions)
        ended, info = batch.ended.copy(), self._info()
        if ended.any():
            final = np.zeros(batch.observations.shape, np.float32)
            final[ended] = batch.last_observations[ended]
            info.update(final_obs=final, _final_obs=ended, final_info={}, _final_info=ended)
            if refusals := batch.refusals:
                rules = np.full(self.num_envs, None, object)
                rules[list(refusals)] = list(refusals.values())
                info["final_info"] = {
                    "illegal_action": rules,
                    "_illegal_action": rules.astype(bool),
                }
                info.update(info["final_info"])
        rewards = batch.rewards[:, self._seat].copy()
        return batch.observations.copy(), rewards, ended, np.zeros_like(ended), info

    def action_masks(self) -> Flags:
        """Whether each action is legal in each game."""
        return self._batch.masks.copy()

    def _info(self) -> Info:
        everywhere = np.ones(self.num_envs, bool)
        return {"action_mask": self.action_masks().view(np.int8), "_action_mask": everywhere}
