"""Trains MaskablePPO on a solo game, and compares it with two bots. It needs `sb3-contrib`."""

import argparse
import statistics
from collections.abc import Callable
from functools import partial

from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

import cards_py

TEST_SEEDS = range(1_000_000, 1_001_000)


def report(name: str, game_name: str, act: Callable[[cards_py.View], str | int]) -> None:
    games = [cards_py.Game(game_name, seed) for seed in TEST_SEEDS]
    for game in games:
        while not game.is_over:
            game.apply(act(game.view()))
    scores, wins = [game.scores[0] for game in games], [game.rewards[0] for game in games]
    mean, error = statistics.mean(scores), 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    print(f"{name}: mean score {mean:.1f} ± {error:.1f}, wins {statistics.mean(wins):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="scoundrel", choices=["scoundrel", "stonefall"])
    parser.add_argument("--steps", type=int, default=1_000_000)
    flags = parser.parse_args()

    # A beginner never wins, so it learns from the score.
    envs = DummyVecEnv([partial(cards_py.CardsEnv, flags.game, reward="score")] * 64)
    scaled = VecNormalize(envs, norm_obs=False, gamma=1.0)
    model = MaskablePPO(
        "MlpPolicy", scaled, 1e-3, n_steps=128, batch_size=1024, n_epochs=4, gamma=1.0, seed=0
    )
    model.learn(flags.steps)

    def learner(view: cards_py.View) -> int:
        action, _ = model.predict(view.observation(), action_masks=view.mask(), deterministic=True)
        return int(action)

    report("MaskablePPO", flags.game, learner)
    for bot in ("random", "heuristic"):
        report(bot, flags.game, cards_py.Bot(bot).act)


if __name__ == "__main__":
    main()
