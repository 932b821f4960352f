"""What each board offers for a tap, and what it tells."""

import pytest

HAND = "Your hand"


def scout_position(hand, active, rival=("1/8", "2/8")):
    """The last round of two players, with the person to move and nothing scored."""

    def seat(cards):
        return {"hand": list(cards), "captured": [], "chips": 3, "token": False, "scores": [0]}

    return {
        "rules": {"players": 2},
        "round": 1,
        "phase": "turn",
        "to_move": 0,
        "seats": [seat(hand), seat(rival)],
        "active": active,
        "owner": 1,
        "scouts": 0,
        "turns": 1,
        "reserve": [],
    }


def test_scoundrel_offers_a_cards_legal_moves_with_their_previews(me):
    me.open("#game=scoundrel&seed=42")
    assert me.offers() == ["Flee turns up 4 cards"]
    me.tap("Jack of Spades")
    assert me.texts(".selected .move") == ["Fight bare-handed -11 health · 9 left"]
    assert me.actions("scoundrel") == []

    me.tap("Five of Diamonds")
    me.make("Equip")
    me.tap("Five of Clubs")
    me.make("Fight with weapon")
    # The room can no longer be fled, and the weapon is too worn for the Jack.
    me.tap("Jack of Spades")
    assert me.offers() == ["Fight bare-handed -11 health · 9 left"]
    assert "The weapon fights up to 4." in me.text(".table")
    assert me.texts(".log li") == ["Fought 5♣ with 5♦ and took 0 damage.", "Equipped 5♦."]


def test_a_fatal_move_says_so_in_words(me):
    me.open("#game=scoundrel&seed=42")
    for card, move in [("Jack", "bare"), ("Five of Clubs", "bare"), ("Five of Diamonds", "Equip")]:
        me.tap(card)
        me.make(move)
    me.tap("King of Clubs")
    assert me.texts(".fatal")[0] == "Fight bare-handed -13 health, FATAL"


def test_an_optional_fourth_card_can_be_left(me):
    me.open("#game=scoundrel&seed=42&fourth_card=optional")
    for card, move in [("Nine", "Equip"), ("Jack", "with weapon"), ("Clubs", "with weapon")]:
        me.tap(card)
        me.make(move)
    assert me.offers() == ["Move on turns up 3 cards"]
    me.make("Move on")
    assert me.texts(".log li")[0] == "Moved on. Turned up 6♥9♣K♣."


def test_a_weapon_that_has_killed_a_two_is_spent_and_a_sure_win_is_called_so(me):
    position = {"health": 20, "room": ["2C", "3S"], "dungeon": [], "weapon": "5D", "bonus": 0}
    position |= {"last_kill": None, "potion_used": False, "fled": False}
    me.open_position("scoundrel", position)
    me.tap("Two of Clubs")
    assert "Fight with weapon 20 left · then is spent" in me.offers()
    me.press("Hint")
    assert me.text(".hint") == "★ a sure win"
    # Without a seed, there is no deal to share.
    assert me.button("Share").count() == 0


def test_a_hint_stops_thinking_when_its_time_is_up(visitor):
    def clock_readings(milliseconds_each):
        me = visitor()
        me.open("#game=scoundrel&seed=42")
        me.page.evaluate("step => { n = 0; Date.now = () => step * n++ }", milliseconds_each)
        me.press("Hint")
        assert me.text(".hint").endswith("% to win")
        return me.page.evaluate("n")

    assert 2 * clock_readings(1000) < clock_readings(0)


def test_a_double_tap_spends_one_jester_but_undoes_two_moves(me):
    me.open("#game=stonefall&seed=42")
    me.page.evaluate("eventGap = 120")
    me.page.locator(".move", has_text="Use a Jester").dblclick()
    assert me.actions("stonefall") == ["jester"]
    me.page.evaluate("eventGap = 500")
    me.make("Use a Jester")
    assert "Jesters 0" in me.text(".counters")
    me.page.evaluate("eventGap = 120")
    me.button("Undo").click()
    me.button("Undo").click()
    assert me.actions("stonefall") == []


def test_a_tap_beside_a_dialog_makes_no_move(me):
    me.open("#game=scoundrel&seed=42")
    flee = me.page.locator(".move").bounding_box()
    me.press("Share")
    me.page.mouse.click(flee["x"] + 20, flee["y"] + flee["height"] - 2)
    assert not me.sees("dialog:open")
    assert me.actions("scoundrel") == []


def test_stonefall_says_whom_a_fatal_move_kills(me):
    floor = [{"card": "9S", "damage": 0, "shield": 0}, None, None]
    position = {"hand": ["2H"], "tavern": [], "discard": [], "floor": floor, "floor_shield": 0}
    position |= {"monsters": [], "stone": True, "jesters": 0, "absorbed": None}
    me.open_position("stonefall", position)
    me.tap("Two of Hearts")
    assert me.offers() == ["Attack 9♠ deal 2, owe 9, FATAL · you would lose"]


def test_the_floors_shield_is_shown(me):
    me.open("#game=stonefall&seed=42&shield=floor")
    me.tap("Five of Spades")
    me.make("Attack 7")
    assert "Attack 13 Jesters 2 Shield 5" in me.text(".counters")


def test_stonefall_joins_cards_only_into_a_legal_play(me):
    me.open("#game=stonefall&seed=42")
    me.tap("Ten of Clubs", "Ten of Diamonds")
    assert me.texts("[aria-pressed=true] .pip") == ["♦"]
    me.tap("Four of Clubs", "Four of Hearts")
    assert me.texts(".selected .move") == [
        "Attack 5♣ deal 16, kill, owe 13",
        "Attack 6♣ deal 16, kill, owe 12",
        "Attack 7♣ deal 16, kill, owe 11",
    ]
    me.make("Attack 7")
    assert me.text(".prompt") == "You owe 11. Discard to cover the attack."
    me.tap("Five of Spades")
    me.make("Discard 5")
    me.tap("Seven of Spades")
    assert me.offers() == ["Discard 7♠ covers the attack"]
    assert me.actions("stonefall") == ["play 4C 4H at 2", "discard 5S"]


def test_scout_shows_neighbours_that_beat_the_active_set(me):
    me.open_position("scout", scout_position(["9/1", "4/2", "5/2", "6/2", "1/3"], ["7/3", "7/4"]))
    assert me.card("9 over 1", HAND).is_disabled()
    me.tap("4 over 2", place=HAND)
    assert me.offers() == []
    assert me.text(".prompt") == "Add a neighbour to beat the Active Set."
    me.tap("6 over 2", place=HAND)
    assert me.offers() == ["Show 456 +2 · 2 cards to you 91"]


def test_scout_takes_an_end_a_way_up_and_a_gap(me):
    me.open_position("scout", scout_position(["9/1", "4/2"], ["5/3", "6/4", "7/2"]))
    assert me.card("6 over 4").is_disabled()
    me.tap("7 over 2")
    assert me.offers() == []
    me.tap("2 over 7", place="Way up")
    me.tap("Gap before card 2")
    assert me.offers() == ["Scout -1 · a chip to the bank 924"]
    me.tap("Gap at the end")
    me.make("Scout")
    assert me.actions("scout") == ["scout right flipped at 2"]


def test_a_scout_and_show_spends_the_token_and_leaves_only_shows(me):
    position = scout_position(["9/1", "4/2"], ["5/3", "6/4"])
    third = {"hand": ["3/8"], "captured": [], "chips": 0, "token": False, "scores": [0]}
    position["seats"][0]["token"] = True
    position |= {"rules": {"players": 3}, "owner": 2, "seats": [*position["seats"], third]}
    me.open_position("scout", position)
    assert me.sees(".token")
    me.tap("5 over 3", "Gap at the end")
    me.make("Scout & Show")
    assert not me.sees(".token")
    assert me.texts(".log li") == ["You scouted 5 for a Scout & Show: a chip to Bot 2."]
    assert me.text(".prompt") == "Choose cards to Show."
    assert me.card("6 over 4").is_disabled()
    me.tap("9 over 1")
    me.make("Show")
    me.wait_for_bots()
    assert me.texts(".log li")[-2] == "You showed 9: 1 card to you."


def test_a_seats_row_has_its_whole_last_turn(me):
    me.open_position("scout", scout_position(["9/1", "4/2"], ["5/3", "6/4", "7/2"]))
    for card in ["7 over 2", "5 over 3"]:
        me.tap(card, "Gap at the end")
        me.make("Scout")
    assert me.texts(".deed") == ["scouted 7 scouted 5", ""]


def test_a_tie_is_a_shared_win(me):
    position = scout_position(["9/1"], ["5/3"], rival=["1/8"])
    position["seats"][1]["scores"] = [2]
    me.open_position("scout", position)
    me.tap("9 over 1")
    me.make("shares the win")
    assert me.texts(".report tr:has(td)") == ["You 1 3 0 +4 4", "Bot 1 1 0 3 -1 +2 4"]
    assert me.text(".verdict").startswith("You share the win")
    assert "You and Bot 1 have the highest total, 4." in me.text(".verdict")


def test_a_hand_too_long_for_one_line_can_still_be_tapped(me):
    hand = [f"{low}/{high}" for high in range(2, 8) for low in range(1, high)]
    me.open_position("scout", scout_position(hand, ["9/8"]))
    me.tap("9 over 8")
    me.tap("Gap at the end")
    me.check_layout()
    me.make("Scout")
    assert me.actions("scout") == ["scout left at 21"]


def test_the_bots_move_one_at_a_time_and_wait_at_a_rounds_scoring(visitor):
    me = visitor(hurry=False)
    me.page.clock.install(time=0)
    me.open("#game=scout&seed=42&players=3&turn_limit=1")
    me.page.clock.pause_at(3600)
    # An undo cancels the move that a bot is about to make.
    me.make("Flip")
    assert me.actions("scout") == ["flip"]
    me.press("Undo")
    me.page.clock.run_for(5000)
    assert me.actions("scout") == []

    me.make("Keep")
    for moves in [1, 2]:
        assert len(me.texts(".log li")) == moves
        assert me.offers() == []
        me.page.clock.run_for(300)
    me.page.locator(".long-hand button").first.click()
    me.make("Show")
    assert "That was the last turn, which ends the round." in me.text(".report")

    # The next round starts with a bot.
    me.page.clock.run_for(5000)
    assert len(me.actions("scout")) == 4
    me.press("Next round")
    me.page.clock.run_for(300)
    assert me.texts(".deed") == ["", "got ready", ""]


@pytest.mark.parametrize(
    ("link", "phrase"),
    [
        ("scoundrel&weapon_limit=weaker_or_equal", "no stronger than"),
        ("stonefall&difficulty=hard&seed=1", "J 16"),
        ("scout&players=2&seed=1", "one of your three chips"),
    ],
)
def test_the_rules_are_those_in_force(me, link, phrase):
    me.open(f"#game={link}")
    me.press("Rules")
    assert phrase in me.text("dialog:open")
    me.check_layout()
