import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from cards_py import Batch, Bot, Game, seed_of

ROOT = Path(__file__).parents[3]
WEIGHTS = ROOT / "crates/cards-bots/weights"
BOTS = "random heuristic casual strong network expert:8 ismcts:8 rollout:2 guided:2".split()


def rust_records(bot, seed):
    """A game of each kind from the `selfplay` example, whose seat `n` has the seed `seed + n`."""
    # The example is built as the workspace's tests build it, whatever built this package.
    own_settings = ("CARGO_TARGET_DIR", "CARGO_PROFILE_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(own_settings)}
    command = ["cargo", "run", "--quiet", "--example", "selfplay", "--", "--json"]
    command += ["--bot", bot, "--seed", str(seed), "--players", "2"]
    lines = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, check=True).stdout
    return [json.loads(line) for line in lines.splitlines()]


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_makes_the_moves_of_the_rust_bot_with_its_seed(name):
    # These play all three games, and each game starts from the seed.
    bots = [Bot(name, seed=5), Bot(name, seed=6)]
    records = rust_records(name, 5)
    assert len(records) == 3
    for record in records:
        game = Game(record["game"], 5, **record["rules"])
        for action in record["actions"]:
            assert bots[game.current_player].act(game.view()) == action
            game.apply(action)


def test_a_bot_that_moves_for_a_batch_is_as_strong_as_in_the_arena():
    # It wins 49% there, and 16% if it is built again for every move.
    batch = Batch("stonefall", 100, seed=1, autoreset=False)
    while not batch.waiting.all():
        actions = batch.bot_actions("casual")
        batch.bot_actions("random")
        assert np.array_equal(batch.bot_actions("Level:2"), actions)
        batch.step(actions)
    assert 35 < batch.last_wins.sum() < 65


def test_an_opponent_plays_each_turn_as_one_bot_would():
    # A beginner's Show after a Scout & Show is the one that it planned, and not a fresh choice.
    batch = Batch("scout", 8, seed=1, rounds=1, opponents="beginner", records=True, autoreset=False)
    for _ in range(15):
        batch.step(batch.bot_actions("heuristic"))
    planned_moves = 0
    for row, seed in enumerate(batch.seeds):
        game, moves, last_seat = Game("scout", seed, rounds=1), 0, None
        for action in json.loads(batch.game(row).record_json())["actions"]:
            seat = game.current_player
            if seat != 0:
                if seat != last_seat:
                    bot = Bot("beginner", seed_of(seed, 2**64 - 1, moves))
                assert bot.act(game.view()) == action
                planned_moves += seat == last_seat
                moves += 1
            game.apply(action)
            last_seat = seat
    assert planned_moves > 10


def test_bots_are_named_as_on_the_command_line():
    view = Game("scoundrel", seed=42).view()
    assert Bot("Level 2", seed=3).act(view) == Bot("casual", seed=3).act(view)
    assert Bot("expert:0").act(view) == Bot("network").act(view)
    assert repr(Bot("Level 2", seed=3)) == "<Bot casual with seed 3>"


def test_weights_are_read_from_a_file_at_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.copy(WEIGHTS / "scout.bin", tmp_path / "mine.bin")
    view = Game("scout", seed=42).view()
    assert Bot("network:~/mine.bin").act(view) == Bot("network").act(view)

    names = ["network:~/mine.bin", "network"]
    mine, built_in = (Batch("scout", 4, seed=1, opponents=name) for name in names)
    for _ in range(5):
        mine.step(mine.bot_actions(names[0]))
        built_in.step(built_in.bot_actions(names[1]))
    assert np.array_equal(mine.observations, built_in.observations)


@pytest.mark.parametrize(
    "use",
    [
        lambda name: Bot(name).act(Game("scout", 1).view()),
        lambda name: Batch("scout", 1, opponents=name),
        lambda name: Batch("scout", 1).bot_actions(name),
    ],
)
def test_weights_of_another_game_or_none_at_all_are_refused(use, tmp_path):
    with pytest.raises(ValueError, match='stonefall.bin: the weights are for the game "stonefall"'):
        use(f"network:{WEIGHTS / 'stonefall.bin'}")
    with pytest.raises(FileNotFoundError, match="missing.bin"):
        use(f"network:{tmp_path / 'missing.bin'}")


def test_bad_weights_are_refused_before_any_move(tmp_path):
    file = tmp_path / "mine.bin"
    weights = (WEIGHTS / "scout.bin").read_bytes()
    for content, words in [
        (b"", "mine.bin: there is no header"),
        (weights[:-9], "mine.bin: the weights are truncated"),
        (bytes(2**24 + 1), "mine.bin: the file is larger than 16 MiB"),
    ]:
        file.write_bytes(content)
        with pytest.raises(ValueError, match=words):
            Bot(f"expert:{file}")


def test_a_bot_plays_a_deal_alike_in_any_batch_unless_its_seed_differs():
    def scores(batch_seed, bot_seed):
        batch = Batch("scoundrel", 8, batch_seed, autoreset=False)
        batch.deal(range(8))
        while not batch.waiting.all():
            batch.step(batch.bot_actions("beginner", bot_seed))
        return batch.last_scores.tolist()

    assert scores(1, 0) == scores(2, 0) != scores(1, 1)
