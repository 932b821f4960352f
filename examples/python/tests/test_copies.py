"""A copy or a pickle plays on alike, and leaves the original alone."""

import copy
import pickle
import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from cards_py import Batch, Bot, CardsEnv, CardsVectorEnv, Game, scout_env

HERE = Path(__file__).parent
ARRAYS = "observations masks to_move rewards ended waiting seeds refusals".split()
ARRAYS += "last_observations last_seeds last_scores last_wins".split()

each_way = pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value, 5))]
)


def state(batch):
    return [copy.copy(getattr(batch, name)) for name in ARRAYS]


def play(batch, steps):
    states = [state(batch)]
    for step in range(steps):
        actions = batch.bot_actions("beginner")
        actions[0] = batch.random_actions()[0]
        if step % 7 == 6:
            actions[1] = -1
        batch.step(actions)
        states.append(state(batch))
    return states


@each_way
@pytest.mark.parametrize(
    "name, settings",
    [
        ("scoundrel", dict(reward="score", first=9)),
        ("stonefall", dict(difficulty="hard", autoreset=False)),
        ("scout", dict(players=2, reward="lead")),
        ("scout", dict(rounds=1, opponents="casual", seat="random", records=True)),
    ],
)
def test_a_batch(clone, name, settings):
    batch = Batch(name, 4, forfeit=True, **settings)
    play(batch, 7)
    twin = clone(batch)
    assert twin.game(2).record_json() == batch.game(2).record_json()
    assert data_equivalence(play(twin, 20), play(batch, 20), exact=True)


@each_way
@pytest.mark.parametrize("name", ["random", "casual", "expert:8", "ismcts:8"])
def test_a_bot_at_every_move(clone, name):
    bot, game = Bot(name, seed=1), Game("scoundrel", 4)
    twin = Bot(name, seed=1)
    while not game.is_over:
        twin = clone(twin)
        action = bot.act(game.view())
        assert twin.act(game.view()) == action
        game.apply(action)


def test_a_pickle_needs_no_weights_file(tmp_path):
    file = shutil.copy(HERE.parents[2] / "crates/cards-bots/weights/scout.bin", tmp_path)
    batch = Batch("scout", 2, opponents=f"network:{file}")
    labels = batch.bot_actions(f"network:{file}")
    pickled = pickle.dumps((batch, Bot(f"network:{file}")))
    Path(file).unlink()

    twin, bot = pickle.loads(pickled)
    assert np.array_equal(twin.bot_actions(f"network:{file}"), labels)
    assert batch.game(0).action_index(bot.act(batch.game(0).view())) == labels[0]
    twin.step(labels)
    batch.step(labels)
    assert np.array_equal(twin.observations, batch.observations)


def episodes(env):
    results = [env.reset()]
    for _ in range(30):
        results.append(env.step(env.action_masks().argmax(-1)))
        if results[-1][2] is True:
            results.append(env.reset())
    return results


@each_way
@pytest.mark.parametrize("seed", [None, 1, [1, None]])
def test_an_environment(clone, seed):
    settings = dict(players=3, rounds=1, opponents="beginner", seat="random")
    envs = [gymnasium.make_vec("cards_py/Scout-v0", 2, **settings)]
    if not isinstance(seed, list):
        envs.append(gymnasium.make("cards_py/Scout-v0", **settings))
    for env in envs:
        env.reset(seed=seed)
        env.step(env.action_masks().argmax(-1))
        twin = clone(env)
        action = env.action_masks().argmax(-1)
        assert data_equivalence(twin.step(action), env.step(action), exact=True)
        assert data_equivalence(episodes(twin), episodes(env), exact=True)


@each_way
def test_a_pettingzoo_table(clone):
    env = scout_env(players=3)
    env.reset(seed=1)
    env.step(1)
    twin = clone(env)
    twin.step(0)
    assert twin.game != env.game
    env.step(0)
    assert twin.game == env.game and twin.agent_selection == env.agent_selection
    twin.reset()
    env.reset()
    assert twin.game == env.game

    other = scout_env(players=3)
    other.reset(seed=1)
    other.reset()
    assert other.game == env.game


def test_a_pickle_of_a_later_format_or_a_damaged_one_says_so():
    for value in [Batch("scout", 1), Bot("random")]:
        unpickle, (content, *rest) = value.__reduce__()
        with pytest.raises(ValueError, match="format 2, from a later release"):
            unpickle(b"\x02" + content[1:], *rest)
        for damaged in [content[:-2], content + b"\x00", b"\x00" + content[1:]]:
            with pytest.raises(ValueError, match="damaged"):
                unpickle(damaged, *rest)


def test_a_bot_that_release_0_1_0_pickled_opens():
    bot = pickle.loads((HERE / "golden/bot-0.1.0.pickle").read_bytes())
    view = Game("scoundrel", 4).view()
    assert bot.act(view) == Bot("casual", seed=3).act(view)


def golden_objects():
    """What `golden/format-1.pickle` holds. That file is never made again."""
    batch = Batch("scout", 2, 1, first=3, forfeit=True, opponents="random", seat="random")
    batch.step([batch.bot_actions("random")[0], -1])
    batch.random_actions()
    bot = Bot("random", seed=3)
    bot.act(Game("stonefall", 1).view())
    env = CardsEnv("scoundrel", reward="score")
    env.reset(seed=1)
    envs = CardsVectorEnv("scoundrel", 2, autoreset_mode="NextStep")
    envs.reset(seed=[1, 2])
    envs.reset(seed=5, options={"reset_mask": np.array([False, True])})
    return batch, bot, env, envs


def test_golden_pickles_play_on_alike():
    def future(batch, bot, env, envs):
        view = Game("stonefall", 1).view()
        moves = [bot.act(view) for _ in range(5)]
        steps = [envs.step(envs.action_masks().argmax(-1)) for _ in range(30)]
        return state(batch), batch.random_actions(), play(batch, 5), moves, episodes(env), steps

    stored = pickle.loads((HERE / "golden/format-1.pickle").read_bytes())
    assert data_equivalence(future(*stored), future(*golden_objects()), exact=True)
