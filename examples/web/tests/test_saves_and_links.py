"""Saves and links, whole and damaged."""

import pytest

# A save as release 0.1.1 writes it. Every later release has to open it.
SAVE = (
    '{"level":"casual","record":{"game":"scoundrel","format":1,"rules":{"weapon_limit":"weaker",'
    '"flee_order":"shuffled","fourth_card":"carries_over"},"seed":"42",'
    '"actions":["equip 5D","fight JS armed"]}}'
)


def test_a_save_is_resumed(me):
    me.open_with_save("scoundrel", SAVE)
    assert me.text(".health") == "Health 14 / 20"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "EOF"),
        (SAVE[:100], "EOF"),
        ("7", "a saved game"),
        (SAVE.replace("JS", "KS"), "KS is not in the room"),
        (SAVE.replace('"format":1', '"format":9'), "format 9"),
        (SAVE.replace("scoundrel", "scout"), "scout"),
        (SAVE.replace('"level"', '"<b>":1,"level"'), "<b>"),
    ],
)
def test_a_damaged_save_is_reported_and_kept_until_it_is_deleted(me, text, cause):
    me.open_with_save("scoundrel", text, "&seed=42")
    me.make("Flee")
    assert me.text(".notice").startswith("Your saved game can't be read.")
    assert cause in me.text(".notice")
    assert me.save("scoundrel") == text

    me.press("Delete that save")
    assert not me.sees(".notice")
    assert me.actions("scoundrel") == ["flee"]


@pytest.mark.parametrize(
    ("answer", "actions", "log"),
    [
        ("Open the other game", ["equip 5D"], "Equipped"),
        ("Save this one over it", ["flee"], "Fled"),
    ],
)
def test_another_tabs_game_is_not_overwritten_without_asking(me, answer, actions, log):
    me.open("#game=scoundrel&seed=42")
    other = me.in_another_tab()
    other.open("#game=scoundrel&seed=42")
    other.tap("Five of Diamonds")
    other.make("Equip")
    me.page.wait_for_function("localStorage['cards-web/scoundrel'].includes('equip')")
    me.make("Flee")
    assert me.text(".notice").startswith("Another tab has changed the saved game")
    assert me.actions("scoundrel") == ["equip 5D"]

    me.press(answer)
    assert not me.sees(".notice")
    assert me.actions("scoundrel") == actions
    assert me.text(".log").startswith(log)


def test_a_game_goes_on_when_storage_is_full(me):
    me.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    me.open("#game=scoundrel&seed=42")
    me.make("Flee")
    assert "is not being saved" in me.text(".notice")
    assert len(me.texts(".log li")) == 1


@pytest.mark.parametrize(
    ("game", "choices", "options"),
    [
        (
            "scoundrel",
            {"After a kill": "equal ones too", "A fled room": "in order", "fourth": "may be taken"},
            "flee_order=kept&fourth_card=optional&weapon_limit=weaker_or_equal",
        ),
        (
            "stonefall",
            {"Difficulty": "hard", "Jesters": "0", "Spades": "the whole floor"},
            "difficulty=hard&jesters=0&shield=floor",
        ),
        (
            "scout",
            {"beaten set": "its owner", "Rounds": "2", "Players": "5", "level": "strong"},
            "level=strong&capture=owner&players=5&rounds=2&turn_limit=1000",
        ),
    ],
)
def test_a_shared_link_gives_a_friend_the_same_game(visitor, game, choices, options):
    me = visitor()
    me.open(f"#game={game}")
    for question, answer in choices.items():
        me.choose(question, answer)
    me.press("Deal")
    me.press("Share")
    link = me.page.get_by_label("Copy this link").input_value()
    assert link.endswith(f"{options}&game={game}")

    friend = visitor()
    friend.open(link.removeprefix(me.address))
    assert friend.text(".table") == me.text(".table")
    assert friend.save(game) == me.save(game)


def test_a_link_asks_before_it_replaces_a_game_under_way(me):
    me.open_with_save("scoundrel", SAVE)
    # Only the address's fragment changes, so the page isn't loaded again.
    me.page.goto(me.address + "#game=scoundrel&seed=7")
    assert "A new deal replaces your last game." in me.text(".lobby")
    assert me.page.get_by_label("Seed").input_value() == "7"
    me.press("Last game")
    assert me.save("scoundrel") == SAVE
    assert "seed=42" in me.page.url


def test_a_link_asks_before_it_replaces_a_finished_game_too(me):
    fatal = '"fight JS bare","fight 5C bare","equip 5D","fight KC bare"'
    finished = SAVE.replace('"equip 5D","fight JS armed"', fatal)
    me.open_with_save("scoundrel", finished, "&seed=7")
    me.press("Last game")
    assert me.text(".verdict").startswith("You lose")


def test_a_link_that_is_cut_short_deals_nothing(me):
    me.open("#game=scout&seed=42&players=3")
    link = me.page.url.removeprefix(me.address)
    for length in [len("#seed=4"), len("#seed=42"), link.index("&players"), len(link) - 1]:
        me.open(link[:length])
        assert "cut short" in me.text(".notice")


def test_two_tabs_that_make_the_same_move_do_not_clash(me):
    me.open("#game=scoundrel&seed=42")
    other = me.in_another_tab()
    other.open("#game=scoundrel&seed=42")
    other.make("Flee")
    me.page.wait_for_function("localStorage['cards-web/scoundrel'].includes('\"flee\"')")
    me.make("Flee")
    assert not me.sees(".notice")


def test_a_link_may_have_capitals_spaces_and_the_largest_seed(me):
    me.open("#Game=SCOUT&players=%203&seed=18446744073709551615&level=2&")
    assert '"players":3' in me.save("scout")
    assert '"seed":"18446744073709551615"' in me.save("scout")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=chess", "none of the three games"),
        ("seed=1", "none of the three games"),
        ("game=scout&seed=1&seed=2", "“seed” twice"),
        ("game=scout&seed=-1", "seed is not a whole number"),
        ("game=scout&seed=1&players=9", "2 to 5 players"),
        ("game=scout&seed=1&players=two", "players"),
        ("game=scout&seed=1&level=best", "a level from 1 to 5"),
        ("game=scoundrel&seed=1&level=2", "level"),
        ("game=stonefall&seed=1&difficulty=har", "`har`"),
        ("game=stonefall&seed=1&<b>bold</b>=1", "<b>bold</b>"),
        pytest.param("game=scout&" + "x" * 5000, "unknown field", id="a very long name"),
    ],
)
def test_a_damaged_link_is_reported_and_deals_nothing(me, link, cause):
    me.open(f"#{link}")
    assert me.text(".notice").startswith("This link is damaged")
    assert cause in me.text(".notice")
    assert me.page.evaluate("localStorage.length") == 0
    me.check_layout()


def test_a_links_turn_limit_stays_in_sight_until_it_is_changed(me):
    me.open("#game=scout&turn_limit=9")
    me.choose("Players", "3")
    assert me.page.get_by_role("group", name="Most turns").get_by_label("9").is_checked()
    me.page.get_by_label("1000").click()
    me.press("Deal")
    assert me.page.url.endswith("players=3&rounds=3&turn_limit=1000&game=scout")


def test_a_mistyped_seed_is_not_dealt(me):
    me.open("#game=scoundrel")
    me.page.get_by_label("Seed").fill("4x2")
    assert me.text(".notice").startswith("A seed is a whole number")
    assert me.button("Deal").is_disabled()
