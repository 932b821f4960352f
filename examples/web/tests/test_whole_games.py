"""Each game from the list of games to its end, by clicking."""

import random

import pytest
from person import DESKTOP, PHONE


def deal(me, title, seed, choices):
    me.open()
    me.check_layout()
    me.page.get_by_role("link", name=title).click()
    for question, answer in choices.items():
        me.choose(question, answer)
    me.page.get_by_label("Seed").fill(str(seed))
    me.check_layout()
    me.press("Deal")


def undo_and_reload(me, move):
    """Makes a move and takes it back, then makes one and reloads."""
    before = me.text(".play")
    move()
    me.wait_for_bots()
    assert me.text(".play") != before
    me.press("Undo")
    assert me.text(".play") == before

    move()
    me.wait_for_bots()
    after = me.text(".play")
    me.reload()
    assert me.text(".play") == after


def play_to_the_end(me, move):
    """Returns the rows of each round's scoring."""
    move()
    me.wait_for_bots()
    undo_and_reload(me, move)
    reports = []
    for _ in range(500):
        me.wait_for_bots()
        me.check_layout()
        if me.sees(".report"):
            reports.append([row.split()[-5:] for row in me.texts(".report tr:has(td)")])
        if me.sees(".verdict"):
            return reports
        if me.sees(".report"):
            me.press("Next round")
        else:
            move()
    pytest.fail("the game doesn't end")


@pytest.mark.parametrize(
    ("title", "seed", "verdict"),
    [
        (
            "Scoundrel",
            7,
            "That fight took your health to -6. The monsters that are left cost 179 "
            "points more. Your score: -185",
        ),
        (
            "Stonefall",
            7,
            "Your hand is worth 9, which can't cover an attack of 15, and you have no "
            "Jester to use. Your score: 1",
        ),
    ],
)
def test_careless_play_loses_a_solo_game_and_is_told_why(me, title, seed, verdict):
    rng = random.Random(1)
    deal(me, title, seed, {})
    play_to_the_end(me, lambda: me.move_at_random(rng))
    assert me.text(".verdict") == f"You lose {verdict} New game Same deal again"


@pytest.mark.parametrize(
    ("title", "reason"),
    [("Scoundrel", "You got through the dungeon"), ("Stonefall", "You cleared the last floor")],
)
def test_following_the_hints_wins_a_solo_game(visitor, title, reason):
    me = visitor(DESKTOP)
    deal(me, title, 42, {})
    first_table = me.text(".table")
    play_to_the_end(me, me.follow_hint)
    assert me.text(".verdict").startswith(f"You win! {reason}")
    me.press("Same deal again")
    assert me.text(".table") == first_table


@pytest.mark.parametrize(
    ("screen", "players", "rounds", "level"),
    [(PHONE, 2, 2, "expert"), (PHONE, 3, 1, "skilled"), (DESKTOP, 5, 2, "beginner")],
)
def test_a_match_of_scout_adds_up(visitor, screen, players, rounds, level):
    me = visitor(screen)
    rng = random.Random(1)
    choices = {"Players": str(players), "Rounds": str(rounds), "The bots' level": level}
    deal(me, "SCOUT", 42, choices)
    reports = play_to_the_end(me, lambda: me.move_at_random(rng))

    assert [len(report) for report in reports] == [players] * rounds
    totals = [0] * players
    for report in reports:
        for seat, (captured, chips, hand, score, total) in enumerate(report):
            penalty = 0 if hand == "exempt" else int(hand)
            assert int(captured) + int(chips) + penalty == int(score)
            totals[seat] += int(score)
            assert int(total) == totals[seat]
    verdict = me.text(".verdict")
    assert f"the highest total, {max(totals)}. Your score: {totals[0]}" in verdict
    assert verdict.startswith("You lose") == (totals[0] < max(totals))


def test_a_game_can_be_played_by_keyboard_alone(me):
    def tab_to(selector, type_first=""):
        for _ in range(30):
            me.page.keyboard.press("Tab")
            if me.sees(f"{selector}:focus"):
                me.page.keyboard.type(type_first)
                return me.page.keyboard.press("Enter")
        pytest.fail(f"Tab doesn't reach {selector}")

    me.open()
    tab_to("a.scoundrel")
    me.page.wait_for_selector(".lobby")
    tab_to(".seed input", type_first="7")
    for _ in range(44):
        if me.sees(".verdict"):
            break
        tab_to(".room button")
        tab_to(".selected .move")
        # The next Tab is on the first card again.
        assert me.sees(".table:focus")
    assert me.text(".verdict").startswith("You lose")
    tab_to("button:text-is('Undo')")
    tab_to("button:text-is('Hint')")
    assert me.sees(".move:has(.hint):focus")
