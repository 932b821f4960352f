"""SCOUT as a PettingZoo environment."""

import warnings
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from cards_py._native import Game, IllegalAction
from cards_py.checks import Reward, checked_render_mode, checked_seed
from cards_py.spaces import draw_seed, observation_space


class ScoutEnv(AECEnv):  # type: ignore[misc]
    """A match in which each agent observes its own view, on turn or off.

    `reward` is "win", "score" or "lead". Other keywords are the game's options. An illegal action
    raises `IllegalAction`, and changes nothing. `game` is the match itself.
    """

    metadata = {"name": "scout_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        reward: Reward = "win",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self.render_mode = checked_render_mode(render_mode)
        self._reward = reward
        self._rng = np.random.default_rng()
        self.game = game = Game("scout", 0, **options)
        # This refuses an unknown reward now, and not at the first step.
        game.last_rewards(reward)
        self.possible_agents = [f"player_{seat}" for seat in range(game.player_count)]
        self.action_spaces = {agent: Discrete(game.action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=observation_space(game),
                action_mask=Box(0, 1, (game.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a match. With a seed, it is the one that `Game` deals from it.

        `options["deal"]` is such a seed too, or a `Game`, which then goes on from where it stands.
        """
        options = options or {}
        for name in options.keys() - {"deal"}:
            # PettingZoo's own test passes an unknown option, so it can't be refused.
            warnings.warn(f"reset has no option {name!r}: it has deal", stacklevel=2)
        rng = self._rng if seed is None else np.random.default_rng(checked_seed(seed))
        if "deal" in options:
            self.game = self._dealt(options["deal"])
        else:
            self.game = self._dealt(draw_seed(rng) if seed is None else seed)
        self._rng = rng
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.current_player or 0]

    def _dealt(self, deal: int | Game) -> Game:
        if not isinstance(deal, Game):
            return Game("scout", checked_seed(deal), **self.game.rules)
        if deal.rules != self.game.rules:
            raise ValueError(f"the deal has other rules than the environment: {deal!r}")
        if deal.is_over:
            raise ValueError("the deal is a match that is over")
        return deal.copy()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What this agent knows, and its legal actions: none, off turn."""
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": view.observation(), "action_mask": view.mask().view(np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        """Makes the selected agent's move, or after the match takes `None` to let it leave."""
        agent, game = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalAction("the match goes on, so the agent has to move")
        game.apply(action)
        self.rewards = dict(zip(self.agents, game.last_rewards(self._reward), strict=True))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        if game.is_over:
            self.infos = {agent: _ending_info(game) for agent in self.agents}
        self.agent_selection = self.agents[game.current_player or 0]

    def render(self) -> str | None:
        """The table as the agent to move sees it, under `render_mode="ansi"`."""
        return str(self.game.view()) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def _ending_info(game: Game) -> dict[str, NDArray[Any]]:
    return {"scores": np.array(game.scores, np.int32), "wins": np.array(game.rewards, np.float32)}


def scout_env(**options: Any) -> AECEnv:
    """A `ScoutEnv` that checks the order of its calls: `scout_env(players=4)`."""
    return OrderEnforcingWrapper(ScoutEnv(**options))
