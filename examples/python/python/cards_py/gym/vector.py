"""Many games as one Gymnasium vector environment."""

import operator
from typing import Any, NoReturn

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cards_py._native import Game
from cards_py.checks import Reward, checked_options, checked_render_mode, checked_seed
from cards_py.gym import infos
from cards_py.gym.dealing import RowDealers, Seeds, is_list
from cards_py.gym.infos import Flags, Info
from cards_py.gym.seated import Seat, SeatedBatch
from cards_py.spaces import observation_space
from cards_py.tensors import Floats

USE_SYNC = 'The games here are rows of one batch; make_vec(vectorization_mode="sync") has real ones'


class CardsVectorEnv(VectorEnv[Floats, NDArray[np.int64], NDArray[Any]]):
    """`num_envs` of `CardsEnv` in one `Batch`, as `gymnasium.make_vec` gives.

    It acts as `SyncVectorEnv` does, and takes its `autoreset_mode`, `copy` and `observation_mode`,
    and `make`'s `max_episode_steps`. If no mode is named, a game that ends is dealt again in the
    same step, `info["final_obs"]` is one plain array, and `info` itself has any `illegal_action`.
    """

    metadata = {
        "autoreset_mode": AutoresetMode.SAME_STEP,
        "render_modes": ["ansi"],
        "render_fps": 1,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        reward: Reward = "win",
        opponents: str | None = "heuristic",
        seat: Seat = 0,
        render_mode: str | None = None,
        *,
        first: int = 0,
        autoreset_mode: AutoresetMode | str | None = None,
        copy: bool = True,
        observation_mode: str = "same",
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"`num_envs` is at least 1, not {num_envs}")
        if observation_mode not in ("same", "different"):
            raise ValueError("`observation_mode` is 'same' or 'different': all rows have one space")
        if max_episode_steps is not None and operator.index(max_episode_steps) < 1:
            raise ValueError(f"`max_episode_steps` is at least 1, not {max_episode_steps}")

        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = _checked_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self._has_named_mode = autoreset_mode is not None
        self._max_episode_steps = max_episode_steps

        self._seated = SeatedBatch(game, num_envs, reward, opponents, seat, first, options)
        self._batch = self._seated.batch
        self._dealers = RowDealers(self._batch, first)
        self._episode_steps = np.zeros(num_envs, np.int64)
        # Wrappers write into what they are given, so they never get the batch's own array.
        self._reused_observations = None if copy else self._batch.observations.copy()

        self.single_observation_space = observation_space(self._batch.game(0))
        self.single_action_space = Discrete(self._batch.masks.shape[1])
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Deals every game anew, or those in `options["reset_mask"]`.

        One `seed` deals the games of `Batch` with that seed. With a list, each row deals what
        `CardsEnv` does from its seed. `options["deal"]` is as in `CardsEnv`, or a list of those.
        """
        options = checked_options(options, ["reset_mask", "deal"])
        mask = np.ones(self.num_envs, bool)
        if "reset_mask" in options:
            mask = self._checked_mask(options["reset_mask"])
        self._dealers.reset(mask, seed, options, self.np_random)
        if seed is not None and not is_list(seed):
            super().reset(seed=checked_seed(seed))
        self._episode_steps[mask] = 0
        return self._observations(), infos.of_turns(self._batch, mask)

    def step(self, actions: NDArray[np.int64]) -> tuple[Floats, Floats, Flags, Flags, Info]:
        """Makes one move in each game."""
        batch = self._batch
        self._require_reset()
        was_done = batch.waiting | self._is_out_of_steps()
        if self.autoreset_mode == AutoresetMode.DISABLED and was_done.any():
            rows = np.flatnonzero(was_done).tolist()
            raise ResetNeeded(f"the episodes in rows {rows} are over: reset them by `reset_mask`")

        batch.step(actions)
        self._episode_steps += 1
        rewards = self._seated.rewards()
        rewards[was_done] = 0
        terminated = batch.ended & ~was_done
        truncated = self._is_out_of_steps() & ~was_done

        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            is_done = terminated | truncated
            info = self._final_info(is_done, terminated)
            # A row can only have been done before if Ctrl-C stopped its deal.
            self._deal_next(is_done | was_done)
        else:
            info = infos.of_endings(batch, terminated)
            self._deal_next(was_done)
        info |= infos.of_turns(batch, np.ones(self.num_envs, bool))
        return self._observations(), rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """Whether each action is legal in each game. Outside a game, all are false."""
        return self._batch.masks & self._dealers.have_dealt

    @property
    def games(self) -> tuple[Game, ...]:
        """A copy of each game, with its moves and its hidden cards."""
        self._require_reset()
        return tuple(self._batch.game(row) for row in range(self.num_envs))

    def render(self) -> Any:
        """Each table as your seat sees it, in text, under `render_mode="ansi"`."""
        if self.render_mode != "ansi":
            return (None,) * self.num_envs
        self._require_reset()
        return tuple(self._seated.text(row) for row in range(self.num_envs))

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """What a method or attribute of `CardsEnv` gives in each row, for those that only read."""
        if name in ("action_masks", "render"):
            return tuple(getattr(self, name)(*args, **kwargs))
        if name == "game":
            return self.games
        shared = {
            "action_space": self.single_action_space,
            "observation_space": self.single_observation_space,
            "render_mode": self.render_mode,
        }
        if name in shared:
            return (shared[name],) * self.num_envs
        offered = ", ".join(["action_masks", "render", "game", *shared])
        raise AttributeError(f"a row has no {name!r}, but only {offered}. {USE_SYNC}")

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """The same as `call`."""
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> NoReturn:
        """Refuses, since a row has no attribute to set."""
        raise AttributeError(f"a row's {name!r} can't be set. {USE_SYNC}")

    def close_extras(self, **kwargs: Any) -> None:
        """There is nothing to release."""

    def _require_reset(self) -> None:
        if not self._dealers.have_dealt:
            raise ResetNeeded("there are no games yet: reset all of them first")

    def _observations(self) -> Floats:
        if self._reused_observations is None:
            return self._batch.observations.copy()
        self._reused_observations[:] = self._batch.observations
        return self._reused_observations

    def _is_out_of_steps(self) -> Flags:
        if self._max_episode_steps is None:
            return np.zeros(self.num_envs, bool)
        return self._episode_steps >= self._max_episode_steps

    def _deal_next(self, mask: Flags) -> None:
        self._dealers.deal_next(mask)
        self._episode_steps[mask] = 0

    def _final_info(self, is_done: Flags, terminated: Flags) -> Info:
        """The last observation and `info` of the episodes that are about to be replaced."""
        if not is_done.any():
            return {}
        batch = self._batch
        final_info = infos.of_turns(batch, is_done) | infos.of_endings(batch, terminated)
        info: Info = {"final_info": final_info, "_final_info": is_done.copy()}
        if self._has_named_mode:
            rows = np.flatnonzero(is_done).tolist()
            observations = {row: batch.observations[row].copy() for row in rows}
            return info | infos.objects("final_obs", observations, self.num_envs)
        final_obs = infos.for_rows(is_done, {"final_obs": batch.observations})
        return info | final_obs | infos.of_refusals(batch, terminated)

    def _checked_mask(self, mask: object) -> Flags:
        if not isinstance(mask, np.ndarray) or mask.dtype != np.bool_:
            raise TypeError("`reset_mask` is a NumPy array of booleans")
        if mask.shape != (self.num_envs,):
            raise ValueError(f"`reset_mask` has the shape ({self.num_envs},), not {mask.shape}")
        if not mask.any():
            raise ValueError("`reset_mask` selects no game")
        if not mask.all():
            self._require_reset()
        return mask


def _checked_mode(mode: AutoresetMode | str | None) -> AutoresetMode:
    try:
        return AutoresetMode.SAME_STEP if mode is None else AutoresetMode(mode)
    except ValueError:
        names = ", ".join(repr(known.value) for known in AutoresetMode)
        raise ValueError(f"`autoreset_mode` is one of {names}, not {mode!r}") from None
