"""Long calls let other threads run, and Ctrl-C stops them."""

import _thread
import signal
import threading

import pytest

from cards_py import Batch, Game

# Each call takes seconds in an optimised build. The test stops it long before that.
SLOW_BOT = "ismcts:200"
GAMES = 2048


def interrupt(call):
    """Makes `call` while another thread keeps pressing Ctrl-C, of which the third is obeyed.

    A call that held the GIL would get none, and one that kept signals waiting would get only one.
    """
    handled, has_returned = [], threading.Event()

    def handler(number, frame):
        handled.append(number)
        if len(handled) == 3:
            raise KeyboardInterrupt

    def press_keys():
        while not has_returned.wait(0.03):
            _thread.interrupt_main()

    previous = signal.signal(signal.SIGINT, handler)
    thread = threading.Thread(target=press_keys)
    try:
        with pytest.raises(KeyboardInterrupt):
            thread.start()
            call()
    finally:
        has_returned.set()
        thread.join()
        signal.signal(signal.SIGINT, previous)


def after_the_first_move():
    game = Game("scout", 1)
    game.apply("keep")
    return game


def test_ctrl_c_stops_the_opponents_opening_moves():
    interrupt(lambda: Batch("scout", GAMES, seed=1, opponents=SLOW_BOT, seat=3))


@pytest.mark.parametrize(
    "call",
    [
        lambda batch: batch.step([0] * GAMES),
        lambda batch: batch.deal([after_the_first_move()] * GAMES),
        lambda batch: batch.bot_actions(SLOW_BOT),
    ],
    ids=["step", "deal", "bot_actions"],
)
def test_ctrl_c_stops_a_call_that_waits_for_bots_and_no_game_has_moved(call):
    batch = Batch("scout", GAMES, seed=1, opponents=SLOW_BOT)
    game, observations = batch.game(0), batch.observations.copy()
    interrupt(lambda: call(batch))
    assert batch.game(0) == game and (batch.observations == observations).all()


def test_ctrl_c_stops_the_experts_values():
    batch = Batch("scout", 4 * GAMES, seed=1, players=5)
    for _ in range(6):
        batch.step(batch.masks.argmax(axis=1))
    interrupt(batch.expert_values)
