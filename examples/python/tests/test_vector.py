"""The vector form, held to Gymnasium's `SyncVectorEnv` over the single form."""

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

from cards_py import Batch, CardsVectorEnv, Game

GAMES = 4
SCOUNDREL = "cards_py/Scoundrel-v0"
SETTINGS = [
    (SCOUNDREL, dict(reward="score")),
    ("cards_py/Stonefall-v0", dict(reward="score", max_episode_steps=4, first=3)),
    ("cards_py/Scout-v0", dict(reward="lead", players=3, rounds=1, turn_limit=12, seat="random")),
    ("cards_py/Scout-v0", dict(players=2, turn_limit=4, opponents="random", seat=1)),
]
each_mode = pytest.mark.parametrize("mode", list(AutoresetMode), ids=lambda mode: mode.value)


def both(name, mode, copy=True, **settings):
    arguments = dict(autoreset_mode=mode, copy=copy, observation_mode="different")
    ours = gymnasium.make_vec(name, GAMES, **arguments, **settings)
    assert isinstance(ours, CardsVectorEnv)
    return ours, gymnasium.make_vec(name, GAMES, "sync", arguments, **settings)


def assert_same(ours, theirs, place="the result"):
    assert type(ours) is type(theirs), place
    if isinstance(ours, dict):
        assert ours.keys() == theirs.keys(), place
        # "t" is how long an episode took.
        for key in ours.keys() - {"t"}:
            assert_same(ours[key], theirs[key], f"{place}[{key!r}]")
    elif isinstance(ours, tuple | list) or getattr(ours, "dtype", None) == np.dtype(object):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            assert_same(*pair, f"{place}[{index}]")
    elif isinstance(ours, np.ndarray):
        assert ours.dtype == theirs.dtype and np.array_equal(ours, theirs), place
    else:
        assert ours == theirs, place


def reset_both(ours, theirs, seed=None, **options):
    # `SyncVectorEnv` takes the mask out of the dictionary that it is given.
    assert_same(
        ours.reset(seed=seed, options=options), theirs.reset(seed=seed, options={**options})
    )


def step_both(ours, theirs, rng):
    """One step by legal actions and a few illegal ones. Returns the rows whose episodes it ends."""
    masks = ours.unwrapped.action_masks()
    actions = (rng.random(masks.shape) * masks).argmax(1)
    actions[rng.random(GAMES) < 0.05] = masks.shape[1] - 1
    observations, rewards, *rest = ours.step(actions)
    their_observations, their_rewards, *their_rest = theirs.step(actions)
    assert_same((observations, *rest), (their_observations, *their_rest))
    # Our rewards are float32, and theirs float64.
    assert rewards == pytest.approx(their_rewards)
    return rest[0] | rest[1]


@each_mode
@pytest.mark.parametrize("name, settings", SETTINGS)
def test_it_plays_as_the_sync_form_through_every_kind_of_reset(mode, name, settings):
    ours, theirs = both(name, mode, render_mode="ansi", **settings)
    rng, episodes = np.random.default_rng(0), 0
    reset_both(ours, theirs, [3, 2**64 - 1, 0, 3])
    for step in range(120):
        done = step_both(ours, theirs, rng)
        episodes += done.sum()
        for name in ["action_masks", "render", "game"]:
            assert_same(ours.call(name), theirs.call(name))
        assert_same(ours.render(), theirs.render())

        some = rng.permutation([True, True, False, False])
        if mode == AutoresetMode.DISABLED and done.any():
            reset_both(ours, theirs, reset_mask=done)
        if step % 30 == 5:
            reset_both(ours, theirs, reset_mask=some)
        if step % 30 == 10:
            reset_both(ours, theirs, [step, None, step + 1, None], reset_mask=some)
        if step % 30 == 15:
            reset_both(ours, theirs, [None, step, None, 9], deal=step)
        if step % 30 == 20:
            reset_both(ours, theirs, deal=Game(ours.games[0].name, 1, **ours.games[0].rules))
        if step % 30 == 25:
            reset_both(ours, theirs)
    assert episodes > 10


@each_mode
def test_it_has_the_attributes_of_the_sync_form(mode):
    ours, theirs = both("cards_py/Scout-v0", mode.value, render_mode="ansi")
    names = "num_envs autoreset_mode render_mode observation_space action_space closed".split()
    for name in [*names, "single_observation_space", "single_action_space"]:
        assert getattr(ours, name) == getattr(theirs, name)
    assert CardsVectorEnv("scout").metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    assert ours.metadata == theirs.metadata
    for name in ["observation_space", "action_space", "render_mode"]:
        assert ours.get_attr(name) == theirs.get_attr(name)
    assert gymnasium.make_vec(ours.spec).autoreset_mode == mode
    ours.close(terminate=True)
    assert ours.closed


WRAPPERS = {
    "DictInfoToList": wrappers.DictInfoToList,
    "DtypeObservation": lambda envs: wrappers.DtypeObservation(envs, np.float16),
    "FlattenObservation": wrappers.FlattenObservation,
    "NormalizeObservation": wrappers.NormalizeObservation,
    "RescaleObservation": lambda envs: wrappers.RescaleObservation(envs, -1, 1),
    "ReshapeObservation": lambda envs: wrappers.ReshapeObservation(envs, (2, 187)),
    "TransformObservation": lambda envs: wrappers.TransformObservation(envs, np.sqrt),
    "TransformAction": lambda envs: wrappers.TransformAction(envs, np.abs),
    "ClipReward": lambda envs: wrappers.ClipReward(envs, -100, 0),
    "NormalizeReward": wrappers.NormalizeReward,
    "RecordEpisodeStatistics": wrappers.RecordEpisodeStatistics,
}


@each_mode
@pytest.mark.filterwarnings("ignore:.*precision lowered")
@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("copy", [True, False])
def test_a_wrapper_does_with_it_what_it_does_with_the_sync_form(mode, wrapper, copy):
    ours, theirs = both(SCOUNDREL, mode, copy, reward="score")
    try:
        theirs = WRAPPERS[wrapper](theirs)
    except (ValueError, AssertionError) as refusal:
        assert mode != AutoresetMode.NEXT_STEP
        with pytest.raises(type(refusal)):
            WRAPPERS[wrapper](ours)
        return
    ours, rng = WRAPPERS[wrapper](ours), np.random.default_rng(0)
    reset_both(ours, theirs, [1, 2, 3, 4])
    for _ in range(25):
        done = step_both(ours, theirs, rng)
        if mode == AutoresetMode.DISABLED and done.any():
            # Since the sync form takes the mask away, a wrapper that wants it forgets every row.
            is_wanted = wrapper in ("RecordEpisodeStatistics", "NormalizeReward")
            reset_both(ours, theirs, **({} if is_wanted else {"reset_mask": done}))


@each_mode
def test_one_seed_deals_the_games_of_that_batch_in_every_mode(mode):
    envs = gymnasium.make_vec(SCOUNDREL, GAMES, autoreset_mode=mode)
    envs.reset(seed=7)
    batch = Batch("scoundrel", GAMES, seed=7, forfeit=True)
    for _ in range(3):
        batch.step([-1] * GAMES)
        observations, _, ended, _, _ = envs.step([-1] * GAMES)
        if mode == AutoresetMode.NEXT_STEP:
            observations = envs.step([-1] * GAMES)[0]
        if mode == AutoresetMode.DISABLED:
            observations = envs.reset(options={"reset_mask": ended})[0]
        assert np.array_equal(observations, batch.observations)


def test_a_mask_resets_only_its_rows_and_is_left_in_the_options():
    envs = gymnasium.make_vec(SCOUNDREL, 3)
    envs.reset(seed=1)
    options = {"reset_mask": np.array([True, True, False, False, True, True])[::2]}
    observations, _ = envs.reset(seed=2, options=options)
    first, second = Batch("scoundrel", 3, seed=1), Batch("scoundrel", 3, seed=2)
    expected = np.where(options["reset_mask"][:, None], second.observations, first.observations)
    assert np.array_equal(observations, expected)


def test_each_row_can_be_given_its_own_deal():
    envs = gymnasium.make_vec(SCOUNDREL, 3)
    for deals in [range(40, 43), np.arange(40, 43), [40, Game("scoundrel", 41), 42]]:
        envs.reset(options={"deal": deals})
        assert envs.games == tuple(Game("scoundrel", seed) for seed in range(40, 43))
    assert list(envs.step([-1] * 3)[4]["final_info"]["deal"]) == [40, 41, 42]


def test_without_a_named_mode_the_final_observations_are_one_array():
    envs = gymnasium.make_vec("cards_py/Scout-v0", 2)
    before, _ = envs.reset(seed=1)
    *_, ended, _, info = envs.step([0, 2])
    assert np.array_equal(info["final_obs"], [0 * before[0], before[1]])
    assert list(info["illegal_action"]) == list(info["final_info"]["illegal_action"])
    ended[:] = False
    assert list(info["_final_obs"]) == [False, True]
    info["_final_obs"][:] = False
    assert list(info["final_info"]["_action_mask"]) == [False, True]


def test_episode_statistics_survive_a_reset_by_mask():
    envs = gymnasium.make_vec("cards_py/Scout-v0", 2, autoreset_mode="Disabled")
    envs = wrappers.RecordEpisodeStatistics(envs)
    envs.reset(seed=1)
    envs.reset(options={"reset_mask": envs.step(np.array([0, -1]))[2]})
    assert list(envs.step(np.array([-1, -1]))[4]["episode"]["l"]) == [2, 1]


def test_the_action_for_a_truncated_row_is_not_held_against_it():
    envs = gymnasium.make_vec(
        "cards_py/Scout-v0", 2, autoreset_mode="NextStep", max_episode_steps=1
    )
    envs.reset(seed=1)
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([False, True])})
    assert list(envs.step([-1, -1])[4]["_illegal_action"]) == [False, True]


def test_a_row_whose_deal_was_interrupted_gets_one_at_the_next_step(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    envs = gymnasium.make_vec(SCOUNDREL, 1)
    envs.reset(seed=1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("cards_py.gym.dealing.RowDealers.deal_next", interrupt)
        envs.step([-1])
    assert envs.step([-1])[4]["action_mask"].any()


def test_what_it_returns_is_not_written_again_unless_copy_is_off():
    for copy in [True, False]:
        envs = gymnasium.make_vec(SCOUNDREL, 2, copy=copy)
        observations, info = envs.reset(seed=1)
        mask = info["action_mask"].copy()
        assert (envs.step(mask.argmax(1))[0] is observations) != copy
        assert np.array_equal(info["action_mask"], mask)

        # A wrapper may write into them.
        observations[:] = 9
        assert envs.reset(options={"reset_mask": np.array([True, False])})[0].max() == 1


@pytest.mark.parametrize(
    "arguments, error",
    [
        (dict(seed=[1, 2]), ValueError),
        (dict(options={"reset_mask": [True] * GAMES}), TypeError),
        (dict(options={"reset_mask": np.ones(GAMES, int)}), TypeError),
        (dict(options={"reset_mask": np.ones(GAMES + 1, bool)}), ValueError),
        (dict(options={"reset_mask": np.zeros(GAMES, bool)}), ValueError),
        (dict(options={"deal": [1, 2]}), ValueError),
        (dict(options={"mask": 1}), ValueError),
    ],
)
def test_it_refuses_the_resets_that_the_sync_form_does(arguments, error):
    ours, theirs = both(SCOUNDREL, AutoresetMode.NEXT_STEP)
    reset_both(ours, theirs, [1, 2, 3, 4])
    with pytest.raises(error, match="mask|games, but 2"):
        ours.reset(**arguments)
    # Older versions of Gymnasium assert.
    with pytest.raises((error, AssertionError)):
        theirs.reset(**arguments)


def test_it_has_to_be_reset():
    envs = gymnasium.make_vec(SCOUNDREL, 2, autoreset_mode=AutoresetMode.DISABLED)
    assert not envs.action_masks().any()
    with pytest.raises(ResetNeeded, match="no games yet"):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="no games yet"):
        envs.reset(options={"reset_mask": np.array([True, False])})
    envs.reset()
    envs.step([envs.action_masks()[0].argmax(), -1])
    with pytest.raises(ResetNeeded, match=r"rows \[1\] are over"):
        envs.step([0, 0])


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda: CardsVectorEnv("scout", 0), ValueError, "`num_envs` is at least 1"),
        (lambda: CardsVectorEnv("scout", autoreset_mode="next"), ValueError, "'NextStep', "),
        (lambda: CardsVectorEnv("scout", observation_mode=()), ValueError, "`observation_mode`"),
        (lambda: CardsVectorEnv("scout", max_episode_steps=0), ValueError, "`max_episode_steps`"),
        (lambda: CardsVectorEnv("scout", shared_memory=True), ValueError, "`shared_memory`"),
        (lambda: CardsVectorEnv("scout").call("step", 0), AttributeError, "no 'step'.*sync"),
        (lambda: CardsVectorEnv("scout").set_attr("seat", 1), AttributeError, "'seat' can't be"),
    ],
)
def test_what_it_lacks_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call()
