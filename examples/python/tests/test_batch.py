import sys
import threading

import numpy as np
import pytest

from cards_py import Batch, Game, IllegalAction


@pytest.mark.parametrize("name", ["scoundrel", "stonefall", "scout"])
def test_a_batch_and_its_halves_play_what_single_games_do(name):
    batch = Batch(name, 4, seed=1, reward="score")
    half = Batch(name, 2, seed=1, first=2, reward="score")
    games, paid, endings = [Game(name, seed) for seed in batch.seeds], 0 * batch.rewards, 0
    for _ in range(400):
        actions = batch.random_actions()
        batch.step(actions)
        half.step(actions[2:].astype(np.uint16))
        paid += batch.rewards
        for row, game in enumerate(games):
            mover = game.current_player
            game.apply(actions[row])
            assert batch.ended[row] == game.is_over and list(paid[row]) == game.scores
            if game.is_over:
                assert np.array_equal(batch.last_observations[row], game.view(mover).observation())
                games[row], paid[row], endings = Game(name, batch.seeds[row]), 0, endings + 1
        assert np.array_equal(batch.observations, [game.view().observation() for game in games])
        assert np.array_equal(batch.masks, [game.view().mask() for game in games])
        assert np.array_equal(half.observations, batch.observations[2:])
    assert endings > 0


def test_bad_steps_raise_and_move_nothing():
    batch = Batch("scout", 3, seed=1)
    before = batch.observations.copy()
    for actions, error, words in [
        ([0, 0, 2], IllegalAction, "in game 2, .* kept or flipped"),
        ([0, -1, 0], IllegalAction, "in game 1, .* out of range"),
        ([0, 0], ValueError, "3 games, but 2 actions"),
        ([0.0, 0.0, 0.0], TypeError, "whole numbers"),
        ([[0, 0, 0]], TypeError, "whole numbers"),
    ]:
        with pytest.raises(error, match=words):
            batch.step(actions)
    batch.masks.flags.writeable = False
    with pytest.raises(ValueError):
        batch.step([0, 0, 0])
    assert np.array_equal(batch.observations, before) and batch.game(0).current_player == 0
    with pytest.raises(ValueError, match="at most"):
        Batch("scout", 2**40)


def test_other_threads_run_during_a_step():
    batch, seen = Batch("scout", 64, seed=1, opponents="network"), []
    thread = threading.Thread(target=lambda: (batch.step([0] * 64), seen.append("stepped")))
    interval = sys.getswitchinterval()
    # Python never takes the GIL from the thread now, so only the step can give it up.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        seen.append("ran")
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert seen == ["ran", "stepped"]


def test_a_refused_step_has_the_code_of_its_rule():
    with pytest.raises(IllegalAction) as refusal:
        Batch("scout", 2, seed=1).step([0, 2])
    assert refusal.value.code == "must_orient"
