"""SCOUT as a PettingZoo environment."""

from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from cards_py._native import Game, IllegalAction
from cards_py.spaces import draw_seed, observation_space


class ScoutEnv(AECEnv):  # type: ignore[misc]
    """A match in which each agent observes its own view, on turn or off.

    `reward` is "win" (1 or a share of it at the end) or "score" (each round's). Other keywords are
    the game's options. An illegal action raises `IllegalAction`, and changes nothing.
    """

    metadata = {"name": "scout_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        reward: Literal["win", "score"] = "win",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        if reward not in ("win", "score"):
            raise ValueError("a reward is `win` or `score`")
        self.render_mode, self._reward = render_mode, reward
        self._rng = np.random.default_rng()
        self.game = game = Game("scout", 0, **options)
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
        """Deals a match. With a seed, it is the one that `Game` deals from it."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self.game = Game("scout", draw_seed(self._rng) if seed is None else seed, **self.game.rules)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]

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
        before = game.scores
        game.apply(action)
        gains = [float(now - was) for now, was in zip(game.scores, before, strict=True)]
        paid = gains if self._reward == "score" else game.rewards
        self.rewards = dict(zip(self.agents, paid, strict=True))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.agent_selection = self.agents[game.current_player or 0]

    def render(self) -> str | None:
        """The table as the agent to move sees it, under `render_mode="ansi"`."""
        return str(self.game.view()) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def scout_env(**options: Any) -> AECEnv:
    """A `ScoutEnv` that checks the order of its calls: `scout_env(players=4)`."""
    return OrderEnforcingWrapper(ScoutEnv(**options))
