import json

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import cards_py
from cards_py import Game, seed_of

IDS = ["cards_py/Scoundrel-v0", "cards_py/Stonefall-v0", "cards_py/Scout-v0"]


@pytest.mark.parametrize("name", IDS)
def test_gymnasium_accepts_it(name):
    check_env(gymnasium.make(name))


def test_gymnasium_accepts_a_random_seat():
    check_env(gymnasium.make("cards_py/Scout-v0", seat="random", reward="lead", render_mode="ansi"))


def seed_of_game(game):
    return int(json.loads(game.record_json())["seed"])


def test_an_integer_seed_deals_what_it_did_in_release_0_1_0():
    first = [11241344834629033336, 18143426351604549229]
    after_another_reset = [18338866358545750119, 12935822115354260726]
    env, envs = gymnasium.make(IDS[0]), gymnasium.make_vec(IDS[0], 2)
    for seed, seeds in [(7, first), (None, after_another_reset)]:
        env.reset(seed=seed)
        envs.reset(seed=seed)
        assert seed_of_game(env.game) == seeds[0]
        assert [seed_of_game(game) for game in envs.games] == seeds

    envs.reset(seed=7)
    envs.step([-1, -1])
    assert [seed_of_game(game) for game in envs.games] == [seed_of(7, 0, 1), seed_of(7, 1, 1)]


@pytest.mark.parametrize("reward", ["win", "score", "lead"])
def test_an_episode_is_the_given_deal_and_ends_with_its_result(reward):
    env = gymnasium.make(IDS[2], players=3, seat="random", reward=reward, render_mode="ansi")
    observation, info = env.reset(options={"deal": 2**63 + 7})
    game, seat, paid, due = Game("scout", 2**63 + 7, players=3), info["seat"], 0, 0
    bot = cards_py.Bot("network")
    while True:
        for mover, action in info["opponent_moves"]:
            if mover >= 0:
                game.apply(action)
                due += game.last_rewards(reward)[seat]
        assert env.game.record_json() == game.record_json() and info["seat"] == seat
        assert np.array_equal(observation, game.view(seat).observation())
        assert env.render() == str(game.view(seat))
        if game.is_over:
            break
        assert "scores" not in info
        action = game.action_index(bot.act(game.view()))
        game.apply(action)
        observation, step_reward, ended, _, info = env.step(action)
        paid, due = paid + step_reward, due + game.last_rewards(reward)[seat]
    assert ended and paid == pytest.approx(due) and not env.action_masks().any()
    assert list(info["scores"]) == game.outcome["scores"] and list(info["wins"]) == game.rewards
    assert info["deal"] == 2**63 + 7 and seat != 0


def test_an_environment_can_be_a_part_of_a_larger_batch():
    env, envs = gymnasium.make(IDS[0], first=5), gymnasium.make_vec(IDS[0], 2, first=5)
    env.reset(seed=1)
    envs.reset(seed=1)
    seeds = [seed_of_game(game) for game in [env.game, *envs.games]]
    assert seeds == [seed_of(1, place, 0) for place in (5, 5, 6)]


def test_without_opponents_the_learner_moves_for_every_seat_and_is_paid_as_one():
    env = gymnasium.make(IDS[2], opponents=None, seat=1, players=3, rounds=1, reward="score")
    env.reset(seed=2)
    seats, ended = set(), False
    while not ended:
        _, reward, ended, _, info = env.step(env.action_masks().argmax())
        seats.add(info["seat"])
    assert seats == {0, 1, 2} and reward == info["scores"][1] != info["scores"][info["seat"]]


def test_a_reset_goes_on_from_a_given_game_and_leaves_it_alone():
    env, game = gymnasium.make(IDS[0]), Game("scoundrel", 42)
    game.apply("equip 9D")
    env.reset(options={"deal": game})
    assert env.game == game
    env.step(game.action_index("fight JS armed"))
    env.game.undo()
    assert env.game != game and game.undo() == "equip 9D"


@pytest.mark.parametrize(
    "arguments, words",
    [
        (dict(options={"seat": 1}), "no option 'seat'"),
        (dict(seed=3, options={"deal": Game("scout")}), "of scout, not scoundrel"),
        (dict(options={"deal": None}), "not None"),
        (dict(seed=2**64), "a seed is a whole number"),
        (dict(seed=1.5), "not 1.5"),
    ],
)
@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_a_bad_reset_names_its_cause_and_changes_nothing(make, arguments, words):
    env, twin = make(IDS[0]), make(IDS[0])
    env.reset(seed=1)
    twin.reset(seed=np.int64(1))
    with pytest.raises(ValueError, match=words):
        env.reset(**arguments)
    assert np.array_equal(env.action_masks(), twin.action_masks())
    assert np.array_equal(env.reset()[0], twin.reset()[0])


def test_an_environment_has_to_be_reset_before_each_game():
    env = gymnasium.make(IDS[0], render_mode="ansi")
    assert not env.action_masks().any()
    for call in [lambda: env.step(0), env.render, lambda: env.game]:
        with pytest.raises(ResetNeeded, match="no game yet"):
            call()
    env.reset()
    env.step(-1)
    with pytest.raises(ResetNeeded, match="is over"):
        env.step(0)


def test_settings_that_make_no_sense_are_named():
    with pytest.raises(ValueError, match="the seat is a number"):
        gymnasium.make(IDS[2], opponents=None, seat="random")
    with pytest.raises(ValueError, match="no seat -1"):
        gymnasium.make(IDS[2], opponents=None, seat=-1)
    with pytest.raises(TypeError, match="no keyword 'seed': pass it to reset"):
        gymnasium.make(IDS[2], seed=3)
    with pytest.raises(ValueError, match="not `points`"):
        cards_py.scout_env(reward="points")
    with pytest.warns(UserWarning, match="'ansi', not 'human'"):
        assert cards_py.CardsEnv("scout", render_mode="human").render() is None


def test_scouts_space_is_wide_only_for_chips_and_totals():
    space, seats = gymnasium.make(IDS[2]).observation_space, cards_py.layout("scout")["seats"]
    assert np.count_nonzero((space.low != 0) | (space.high != 1)) == 10
    assert seats.read(space.low)[4, 2:4] == pytest.approx([0, -4.5])
    assert seats.read(space.high)[4, 2:4] == pytest.approx([1000, 1004.5])


@pytest.mark.parametrize("name", IDS)
def test_the_vector_form_plays_the_single_forms_game(name):
    env, envs = gymnasium.make(name, reward="score"), gymnasium.make_vec(name, 3, reward="score")
    assert isinstance(envs, cards_py.CardsVectorEnv)
    (observation, _), (observations, _), ended = env.reset(seed=5), envs.reset(seed=5), False
    while not ended:
        assert np.array_equal(observation, observations[0]) and observation in env.observation_space
        actions = envs.action_masks().argmax(axis=1)
        observation, reward, ended, _, _ = env.step(env.action_masks().argmax())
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


@pytest.mark.parametrize("reward", ["score", "lead"])
def test_each_agent_observes_its_own_view_and_is_paid_its_score(reward):
    env, game = cards_py.scout_env(players=3, reward=reward), Game("scout", 4, players=3)
    env.reset(seed=4)
    paid = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        for seat, other in enumerate(env.possible_agents):
            assert np.array_equal(env.observe(other)["observation"], game.view(seat).observation())
        observation, gain, ended, _, info = env.last()
        paid[agent] += gain
        assert ("scores" in info) == ended
        action = None if ended else observation["action_mask"].argmax()
        env.step(action)
        if not ended:
            game.apply(action)
    scores = np.array(game.outcome["scores"])
    due = scores if reward == "score" else scores - (scores.sum() - scores) / 2
    assert list(paid.values()) == list(due)
    assert list(info["scores"]) == list(scores) and list(info["wins"]) == game.rewards


def test_a_table_can_be_reset_to_a_given_game():
    env, game = cards_py.scout_env(players=3), Game("scout", 4, players=3)
    env.reset(options={"deal": 4})
    assert env.game == game
    game.apply("flip")
    env.reset(options={"deal": game})
    assert env.agent_selection == "player_1"
    env.step(0)
    assert env.game != game

    with pytest.raises(ValueError, match="other rules"):
        env.reset(options={"deal": Game("scout")})
    while not game.is_over:
        game.apply(game.legal_indices()[0])
    with pytest.raises(ValueError, match="is over"):
        env.reset(options={"deal": game})
    with pytest.warns(UserWarning, match="no option 'seat'"):
        env.reset(options={"seat": 1})
