import pickle

import numpy as np
import pytest

from cards_py import Batch, Game, IllegalAction, seed_of


@pytest.mark.parametrize("name", ["scoundrel", "stonefall", "scout"])
def test_a_batch_and_its_halves_play_what_single_games_do(name):
    batch = Batch(name, 4, seed=1, reward="score")
    half = Batch(name, 2, seed=1, first=2, reward="score")
    games, paid, endings = [Game(name, seed) for seed in batch.seeds], 0 * batch.rewards, 0
    for _ in range(400):
        actions, seeds = batch.random_actions(), batch.seeds
        batch.step(actions)
        half.step(actions[2:].astype(np.uint16))
        paid += batch.rewards
        for row, game in enumerate(games):
            mover = game.current_player
            game.apply(actions[row])
            assert batch.ended[row] == game.is_over and list(paid[row]) == game.scores
            if game.is_over:
                assert np.array_equal(batch.last_observations[row], game.view(mover).observation())
                assert list(batch.last_scores[row]) == game.outcome["scores"]
                assert batch.last_wins[row] == pytest.approx(game.rewards)
                assert batch.last_seeds[row] == seeds[row]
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
        ([[0, 0, 0]], TypeError, r"not int64 of shape \[1, 3\]"),
    ]:
        with pytest.raises(error, match=words):
            batch.step(actions)
    batch.masks.flags.writeable = False
    with pytest.raises(ValueError):
        batch.step([0, 0, 0])
    assert np.array_equal(batch.observations, before) and batch.game(0).current_player == 0
    with pytest.raises(ValueError, match="at most"):
        Batch("scout", 2**40)


def test_a_refused_step_has_the_code_of_its_rule():
    with pytest.raises(IllegalAction) as refusal:
        Batch("scout", 2, seed=1).step([0, 2])
    assert refusal.value.code == "must_orient"


def as_field(values, dtype):
    log = np.zeros(len(values), dtype)
    log["action"] = values
    return log["action"]


def unaligned(values):
    return np.frombuffer(b"x" + values.tobytes(), np.int64, offset=1)


@pytest.mark.parametrize(
    "lay_out",
    [
        lambda values: as_field(values, [("action", "i8"), ("logp", "f4")]),
        lambda values: as_field(values, [("flag", "u1"), ("action", "i8")]),
        lambda values: as_field(values, [("action", "i2"), ("flag", "u1")]),
        lambda values: values[::-1].copy()[::-1],
        lambda values: np.stack([values, values + 1], axis=1)[:, 0],
        lambda values: values.astype(">i8"),
        lambda values: values.astype(np.uint64),
        unaligned,
        tuple,
    ],
)
def test_any_array_gives_what_its_copy_gives(lay_out):
    batch, plain = Batch("stonefall", 8, seed=1), Batch("stonefall", 8, seed=1)
    actions = batch.random_actions()
    batch.step(lay_out(actions))
    plain.step(actions)
    assert np.array_equal(batch.observations, plain.observations)

    batch.deal(lay_out(np.array([7, 8, 9])), rows=lay_out(np.array([5, 0, 3])))
    assert [batch.seeds[row] for row in (5, 0, 3)] == [7, 8, 9]


def test_the_actions_may_be_broadcast_or_the_batchs_own_array():
    batch = Batch("scout", 3, seed=1)
    batch.step(batch.to_move)
    batch.step(np.broadcast_to(np.int64(1), 3))
    assert list(batch.to_move) == [2, 2, 2]
    with pytest.raises(ValueError, match="3 games, but 1099511627776 actions"):
        batch.step(np.broadcast_to(np.int64(1), 2**40))


def test_an_array_that_was_reshaped_is_not_written():
    batch = Batch("scout", 2, seed=1)
    batch.rewards.resize((4, 2), refcheck=False)
    with pytest.raises(ValueError, match="another shape"):
        batch.step([0, 0])


def test_players_who_only_scout_farm_the_score_but_no_lead():
    def totals(reward):
        batch = Batch("scout", 1, seed=1, players=3, reward=reward, autoreset=False)
        paid = np.zeros(3)
        while not batch.waiting[0]:
            # They scout the last card off the table, so nobody's set ever ends the round.
            legal = batch.game(0).legal_actions()
            scouts = [action for action in legal if action.startswith("scout ")]
            batch.step([batch.game(0).action_index((scouts or legal)[0])])
            paid += batch.rewards[0]
        return paid

    assert list(totals("score")) == [464] * 3 and list(totals("lead")) == [0] * 3


def test_a_lead_is_a_score_less_the_mean_of_the_others():
    batch = Batch("scout", 1, seed=1, players=3, rounds=1, reward="lead")
    while not batch.ended[0]:
        batch.step(batch.bot_actions("heuristic"))
    scores = batch.last_scores[0]
    assert len(set(scores)) > 1
    assert batch.rewards[0] == pytest.approx(scores - (scores.sum() - scores) / 2)


def test_each_given_game_has_its_own_seed():
    view = Game("scout", 1).view()
    batch = Batch("scout", 40, opponents="random", seat="random")
    batch.deal([view.sample(seed) for seed in range(40)])
    assert set(batch.to_move) == {0, 1, 2, 3} and len(set(batch.seeds)) == 40
    batch.deal([Game.from_json(Game("scout", 9).to_json())], rows=[0])
    assert batch.seeds[0] == 9


def test_a_column_of_deals_goes_by_position_and_not_by_label():
    class Column(dict):
        def __array__(self, dtype=None, copy=None):
            return np.array(list(self.values()))

    batch = Batch("scoundrel", 2)
    batch.deal(Column({1: 10, 0: 11}))
    assert batch.seeds == [10, 11]


def test_without_autoreset_games_wait_for_their_deals():
    batch = Batch("scoundrel", 3, seed=1, autoreset=False, records=True)
    batch.deal(range(40, 43))
    while not batch.waiting.all():
        batch.step(batch.bot_actions("heuristic"))
    assert list(batch.last_seeds) == [40, 41, 42] and not batch.masks.any()
    assert list(batch.bot_actions("heuristic")) == [-1] * 3

    game = batch.game(2)
    assert game.outcome["scores"] == list(batch.last_scores[2])
    while game.undo():
        pass
    assert game == Game("scoundrel", 42)

    game.apply("equip 9D")
    batch.deal([game], rows=np.array([False, True, False]))
    batch.deal(rows=[2])
    assert list(batch.waiting) == [True, False, False]
    assert batch.game(1) == game and batch.seeds[2] == seed_of(1, 2, 1)


@pytest.mark.parametrize(
    "arguments, error, words",
    [
        (dict(deals=[1]), ValueError, "2 rows, but 1 deals"),
        (dict(deals=1), TypeError, "a list"),
        (dict(deals=[1, -1]), ValueError, "from 0 to 2\\*\\*64 - 1, not -1"),
        (dict(deals=[1, 2.0]), ValueError, "not 2.0"),
        (dict(deals=[True, False]), ValueError, "not True"),
        (dict(deals=np.array([True, False])), ValueError, "not .*True"),
        (dict(deals=b"12"), TypeError, "a list"),
        (dict(deals={0: 1, 1: 2}), TypeError, "a list"),
        (dict(deals=[1, Game("stonefall")]), ValueError, "of stonefall, not scout"),
        (dict(deals=[1, Game("scout", players=2)]), ValueError, "row 1 has other rules"),
        (dict(rows=[0, 0]), ValueError, "row 0 is given twice"),
        (dict(rows=[2]), IndexError, "no row 2"),
        (dict(rows=[-1]), IndexError, "no row -1"),
        (dict(rows=[True]), TypeError, "a mask of 2"),
        (dict(rows=0), TypeError, "a mask of 2"),
    ],
)
def test_a_bad_deal_names_its_cause_and_replaces_nothing(arguments, error, words):
    batch = Batch("scout", 2, seed=1)
    before = pickle.dumps(batch)
    with pytest.raises(error, match=words):
        batch.deal(**arguments)
    assert pickle.dumps(batch) == before


def test_settings_that_make_no_sense_are_named():
    with pytest.raises(ValueError, match="`lead`, not `wins`"):
        Batch("scout", 1, reward="wins")
    with pytest.raises(ValueError, match="number or `random`, not `any`"):
        Batch("scout", 1, opponents="random", seat="any")
    with pytest.raises(ValueError, match="records=True"):
        Batch("scout", 1, opponents="random").opponent_moves()
    with pytest.warns(UserWarning, match="without `opponents`"):
        Batch("scout", 1, seat="random")


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("turn_limit", [1, 4, 1000])
def test_the_opponents_moves_lead_to_the_learners_next_turn(players, turn_limit):
    rules = dict(players=players, turn_limit=turn_limit)
    settings = dict(opponents="random", seat="random", records=True, autoreset=False)
    batch = Batch("scout", 24, seed=1, **settings, **rules)
    seats = batch.to_move.copy()
    assert set(seats) == set(range(players))
    games = [Game("scout", seed, **rules) for seed in batch.seeds]
    for _ in range(12):
        for row, moves in enumerate(batch.opponent_moves()):
            for seat, action in moves[moves[:, 0] >= 0]:
                assert games[row].current_player == seat != seats[row]
                games[row].apply(action)
            assert games[row] == batch.game(row)
        if batch.waiting.any():
            break
        actions = batch.random_actions()
        batch.step(actions)
        for game, action in zip(games, actions, strict=True):
            game.apply(action)


def test_the_experts_values_are_its_networks_view_of_each_game():
    batch = Batch("scoundrel", 8, seed=1, autoreset=False)
    chances, margins = batch.expert_values()
    best = [batch.game(row).view().hints(samples=0)[0] for row in range(8)]
    assert chances[:, 0] == pytest.approx([hint["win_chance"] for hint in best])
    assert margins[:, 0] == pytest.approx([hint["margin"] for hint in best])

    batch = Batch("scout", 4, seed=1, players=3, rounds=1, autoreset=False)
    while not batch.waiting.all():
        batch.step(batch.random_actions())
    assert np.array_equal(batch.expert_values()[0], batch.last_wins)

    batch = Batch("scoundrel", 2, seed=1, forfeit=True, autoreset=False)
    batch.step([batch.random_actions()[0], -1])
    assert np.isnan(batch.expert_values()).tolist() == [[[False], [True]]] * 2
