import copy
import importlib.metadata
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

from cards_py import Bot, Game, IllegalAction, View, layout

GAMES = ["scoundrel", "stonefall", "scout"]
ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("name", GAMES)
def test_seeds_and_actions_give_what_rust_stored(name):
    golden = ROOT / "crates" / name / "tests/golden"
    for line in (golden / "playthroughs.jsonl").read_text().splitlines():
        case = json.loads(line)
        game = Game(name, int(case["record"]["seed"]), **case["record"]["rules"])
        for action in case["record"]["actions"]:
            game.apply(game.action_index(action))
        assert (json.loads(game.to_json()), game.outcome) == (case["end"], case["outcome"])
        assert json.loads(game.record_json()) == case["record"]
    assert Game(name).layout == json.loads((golden / "layout.json").read_text())
    parts = layout(name)
    for line in (golden / "tensors.jsonl").read_text().splitlines():
        view, values = json.loads(line)
        tensor = View.from_json(json.dumps(view)).observation()
        expected = np.zeros(Game(name).observation_size, np.float32)
        for part, place, value in values:
            expected[parts[part].offset + place] = value
        assert tensor.dtype == np.float32 and np.array_equal(tensor, expected)


@pytest.mark.parametrize("name", GAMES)
def test_copies_pickles_and_samples_are_independent(name):
    game = Game(name, seed=3)
    game.apply(game.legal_actions()[0])
    view = game.view()
    twins = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for twin in [*twins, Game.from_json(game.to_json())]:
        assert twin == game
        twin.apply(np.int64(twin.legal_indices()[0]))
        assert twin != game and twin.undo() and twin == game
    assert view.sample(1) == view.sample(1) != game and view.sample(2).view() == view
    assert {view: 1}[pickle.loads(pickle.dumps(view))] == 1 and game != view
    assert sorted(view.legal_indices()) == list(np.flatnonzero(view.mask()))
    assert [move["action"] for move in view.details()["moves"]] == view.legal_actions()


def test_a_refusal_has_the_rules_words_and_changes_nothing():
    game = Game("scout", seed=1, players=np.int64(3))
    for action, words, code in [
        ("show 0", "kept or flipped", "must_orient"),
        ("dance", "expected keep", "not_notation"),
    ]:
        with pytest.raises(IllegalAction, match=words) as refusal:
            game.apply(action)
        assert refusal.value.code == code
    for action in [-1, 767, 2**80, 0.5, None]:
        with pytest.raises(IllegalAction, match="from 0 to 766") as refusal:
            game.apply(action)
        assert refusal.value.code == "no_such_index"
    assert game == Game("scout", seed=1, players=3)


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: Game("chess"), "no game `chess`"),
        (lambda: Game("scout", players=6), "2 to 5"),
        (lambda: Game("scout", jesters=1), "unknown field `jesters`"),
        (lambda: Game("scout").view(4), "no seat 4"),
        (lambda: Game.from_json("[]"), "an object"),
        (lambda: Game.from_json('{"game":"scout","format":2}'), "later release"),
        (lambda: Game("scout").last_rewards("points"), "`lead`, not `points`"),
        (lambda: Game("scout", rounds=1, players=3.0), "`players`: invalid type"),
        (lambda: layout("scoundrel")["health"].read(np.zeros(1647)), "374 values, not .1647"),
        (lambda: layout("chess"), "no game `chess`"),
        (lambda: Bot("clever"), "no bot"),
        (lambda: Bot("expert").act(Game("scout").view(1)), "not the viewer's move"),
    ],
)
def test_bad_input_names_its_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_layout_gives_back_the_games_own_numbers():
    game = Game("scoundrel", 42)
    for action in ["equip 9D", "fight JS armed"]:
        game.apply(action)
    parts, observation = layout("scoundrel"), game.view().observation()
    for name, numbers in [("health", [18]), ("weapon", [9, 10]), ("dungeon_size", [40])]:
        assert parts[name].read(observation) * parts[name].scale == pytest.approx(numbers)
    assert parts["weapon"].meaning == "the weapon's value ÷ 10; its reach ÷ 14"

    seats = layout("scout")["seats"]
    observations = [Game("scout", seed, players=3).view().observation() for seed in (1, 2)]
    hand_sizes = (seats.read(observations) * seats.scale)[..., 1]
    assert np.allclose(hand_sizes, [[12, 12, 12, 0, 0]] * 2)


def test_the_expert_gives_a_hint_for_each_action():
    view = Game("scout", 1).view()
    assert {hint["action"] for hint in view.hints(samples=0)} == {"keep", "flip"}


def test_the_package_has_its_licences():
    files = {file.name: file for file in importlib.metadata.files("cards-py")}
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        assert files[name].read_text() == (ROOT / name).read_text()


def test_the_readme_runs():
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "examples/python/README.md").read_text(), re.S
    )
    names = {}
    exec("\n".join(blocks), names)
    assert names["paid"].shape == (256, 4)
