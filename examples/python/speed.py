"""Times batches beside OpenSpiel's Python loop on crazy eights. It needs `open_spiel`."""

import random
import statistics
import time
from collections.abc import Callable

import pyspiel

import cards_py

ROUNDS = 15
SECONDS = 0.15

Job = Callable[[], int]


def open_spiel() -> Job:
    """Plays a game at random, with an observation and a mask at each player's step.

    Its chance moves need neither, but count as steps, which is in its favour.
    """
    game, rng = pyspiel.load_game("crazy_eights"), random.Random(0)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                state.legal_actions_mask()
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def batch(name: str) -> Job:
    """Steps 256 games at random."""
    games = cards_py.Batch(name, 256, seed=0)

    def step() -> int:
        games.step(games.random_actions())
        return len(games)

    return step


def steps_a_second(job: Job) -> float:
    start, steps = time.perf_counter(), 0
    while time.perf_counter() - start < SECONDS:
        steps += job()
    return steps / (time.perf_counter() - start)


def main() -> None:
    theirs = open_spiel()
    for name in ("scoundrel", "stonefall", "scout"):
        # The two take turns, so that a noisy moment falls on both.
        ours = batch(name)
        pairs = [(steps_a_second(ours), steps_a_second(theirs)) for _ in range(ROUNDS)]
        low, ratio, high = statistics.quantiles(mine / other for mine, other in pairs)
        mine, other = (statistics.median(side) for side in zip(*pairs, strict=True))
        print(f"{name}: {mine:,.0f} against {other:,.0f}: {ratio:.1f} ({low:.1f} to {high:.1f})")


if __name__ == "__main__":
    main()
