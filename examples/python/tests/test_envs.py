import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import cards_py

IDS = ["cards_py/Scoundrel-v0", "cards_py/Stonefall-v0", "cards_py/Scout-v0"]


@pytest.mark.parametrize("name", IDS)
def test_gymnasium_accepts_it(name):
    check_env(gymnasium.make(name).unwrapped)


@pytest.mark.parametrize("name", IDS)
def test_the_vector_form_plays_the_single_forms_game(name):
    env, envs = gymnasium.make(name, reward="score"), gymnasium.make_vec(name, 3, reward="score")
    assert isinstance(envs, cards_py.CardsVectorEnv)
    (observation, _), (observations, _), ended = env.reset(seed=5), envs.reset(seed=5), False
    while not ended:
        assert np.array_equal(observation, observations[0]) and observation in env.observation_space
        actions = envs.action_masks().argmax(axis=1)
        observation, reward, ended, _, _ = env.step(env.unwrapped.action_masks().argmax())
        observations, rewards, endings, _, info = envs.step(actions)
        assert (reward, ended) == (rewards[0], endings[0])
    assert np.array_equal(info["final_obs"][0], observation)


def test_an_illegal_action_is_a_loss_with_its_reason():
    env = gymnasium.make("cards_py/Scout-v0", players=3, seat=2, opponents="casual")
    env.reset(seed=1)
    _, reward, ended, _, info = env.step(2)
    assert (reward, ended) == (0, True) and "kept or flipped" in info["illegal_action"]
    envs = gymnasium.make_vec("cards_py/Scout-v0", 2, reward="score")
    envs.reset(seed=1)
    _, rewards, endings, _, info = envs.step(np.array([0, 2]))
    assert list(endings) == list(info["_illegal_action"]) == [False, True] and rewards[1] < -100


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("players", [2, 4])
def test_pettingzoo_accepts_it(players):
    api_test(cards_py.scout_env(players=players, reward="score"), num_cycles=300)
    seed_test(lambda: cards_py.scout_env(players=players))


def test_each_agent_observes_its_own_view_and_is_paid_its_score():
    env, game = cards_py.scout_env(players=3, reward="score"), cards_py.Game("scout", 4, players=3)
    env.reset(seed=4)
    paid = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        for seat, other in enumerate(env.possible_agents):
            assert np.array_equal(env.observe(other)["observation"], game.view(seat).observation())
        observation, reward, ended, _, _ = env.last()
        paid[agent] += reward
        action = None if ended else observation["action_mask"].argmax()
        env.step(action)
        if not ended:
            game.apply(action)
    assert list(paid.values()) == game.outcome["scores"]
