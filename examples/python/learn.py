"""Learns Scoundrel from its rewards alone, by Q-learning, and compares it with the Heuristic.

It needs `torch`. An observation tells cards apart by suit, and an action names its card, so a
network would have to learn each card anew. Here a card is its role and its value, and a choice is
a place in the room.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import cards_py

GAMES = 1024
STEPS_PER_UPDATE = 8
MINIBATCH = 512
WIDTH = 192
LEARNING_RATE = 1e-3
LAMBDA = 0.5
# Exploration is a softmax over the choices' values, which cools as the training goes on.
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.024, 0.004
# A win pays 1. A beginner never wins, so each point of the score pays this much too.
POINT = 0.01
# Choices differ little beside positions, so the network's outputs for them are scaled down.
ADVANTAGE_SCALE = 0.2
ACE = 14

PARTS = cards_py.layout("scoundrel")
# The cards in an observation's order, and each one's value and role: monster, weapon or potion.
CARDS = [rank + suit for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split() for suit in "CDHS"]
VALUES = torch.tensor([ACE, *range(2, ACE)]).repeat_interleave(4)
ROLES = torch.tensor([0, 1, 2, 0]).repeat(13)
SORT_KEYS = ((ACE + 1) * ROLES + VALUES).float()
# Each card has a block of features for each role. Its own has a 1 for every value up to its value.
IS_AT_LEAST = VALUES[:, None] >= torch.arange(2, ACE + 1)
CARD_FEATURES = (torch.eye(3)[ROLES, :, None] * IS_AT_LEAST[:, None, :]).flatten(1)

# For each card, the index of taking it without the weapon, and of fighting it armed. -1 is none.
CARD_ACTIONS = torch.full((len(CARDS), 2), -1)
ANY_GAME = cards_py.Game("scoundrel")
FLEE = ANY_GAME.action_index("flee")
for index in range(ANY_GAME.action_count):
    words = ANY_GAME.action_name(index).split()
    if len(words) > 1:
        CARD_ACTIONS[CARDS.index(words[1]), int(words[-1] == "armed")] = index


class Situation(NamedTuple):
    """Each game as the network sees it. There are nine choices: two for each place, and fleeing."""

    features: Tensor
    actions: Tensor
    is_legal: Tensor

    def indices(self, choices: Tensor) -> NDArray[Any]:
        return np.asarray(self.actions.gather(1, choices)[:, 0])


class Moves(NamedTuple):
    """What was seen and chosen, and the value that each choice should have had."""

    features: Tensor
    is_legal: Tensor
    choices: Tensor
    targets: Tensor


def encode(batch: cards_py.Batch) -> Situation:
    part = {name: torch.from_numpy(PARTS[name].read(batch.observations)) for name in PARTS}
    # Sorting the room by role and value makes its 24 orders one. Empty places come last.
    order = (part["room"] @ SORT_KEYS).argsort(descending=True, stable=True)
    room = part["room"].take_along_dim(order[..., None], dim=1)

    card_actions = CARD_ACTIONS[room.argmax(2)].where(room.any(2, keepdim=True), -1)
    actions = torch.cat([card_actions.flatten(1), torch.full((len(batch), 1), FLEE)], 1)
    is_legal = torch.from_numpy(batch.masks).gather(1, actions.clamp(min=0)) & (actions >= 0)

    in_dungeon, least_depth, _ = part["dungeon"].unbind(1)
    was_fled_from = (least_depth > 0).float()
    numbers = torch.cat([part["health"], part["weapon"], part["dungeon_size"]], 1)
    features = [
        (room @ CARD_FEATURES).flatten(1),
        # These two count cards, and are divided to be about as large as the rest.
        in_dungeon @ CARD_FEATURES / 10,
        was_fled_from @ CARD_FEATURES / 4,
        numbers,
        # Each number also comes as a row of thresholds, which a network learns from faster.
        (numbers[..., None] > torch.arange(ACE) / ACE).flatten(1),
        part["flags"],
        is_legal,
    ]
    return Situation(torch.cat(features, 1), actions, is_legal)


def choice_values(network: nn.Module, features: Tensor, is_legal: Tensor) -> Tensor:
    """The reward to expect after each choice: the position's value, plus its advantage."""
    outputs = network(features)
    values: Tensor = outputs[:, -1:] + ADVANTAGE_SCALE * outputs[:, :-1]
    return values.masked_fill(~is_legal, -torch.inf)


def collect(network: nn.Module, batch: cards_py.Batch, temperature: float) -> Moves:
    """Plays `STEPS_PER_UPDATE` steps of every game."""
    moves, results = [], []
    for _ in range(STEPS_PER_UPDATE):
        situation = encode(batch)
        values = choice_values(network, situation.features, situation.is_legal)
        choices = torch.multinomial((values / temperature).softmax(1), 1)
        batch.step(situation.indices(choices))
        moves.append((situation.features, situation.is_legal, choices))
        payoff = torch.tensor(batch.last_wins + POINT * batch.last_scores).float()
        ended = torch.tensor(batch.ended)[:, None]
        results.append((values.amax(1, keepdim=True), values.gather(1, choices), ended, payoff))

    # The targets of Q(λ): the next position's best value, plus λ times the error of the move there.
    situation = encode(batch)
    later = choice_values(network, situation.features, situation.is_legal).amax(1, keepdim=True)
    targets: list[Tensor] = []
    for best_value, chosen_value, ended, payoff in reversed(results):
        targets.insert(0, payoff.where(ended, later))
        later = best_value + LAMBDA * (targets[0] - chosen_value)
    return Moves(*map(torch.cat, [*zip(*moves, strict=True), targets]))


def train(updates: int, seed: int) -> nn.Module:
    torch.manual_seed(seed)
    batch = cards_py.Batch("scoundrel", GAMES, seed)
    features, actions, _ = encode(batch)
    network = nn.Sequential(
        nn.Linear(features.shape[1], WIDTH),
        nn.LayerNorm(WIDTH),
        nn.ReLU(),
        nn.Linear(WIDTH, WIDTH),
        nn.ReLU(),
        nn.Linear(WIDTH, actions.shape[1] + 1),
    )
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, updates)
    start = time.perf_counter()
    for update, temperature in enumerate(np.linspace(FIRST_TEMPERATURE, LAST_TEMPERATURE, updates)):
        with torch.no_grad():
            features, is_legal, choices, targets = collect(network, batch, temperature)
        for rows in torch.randperm(len(targets)).split(MINIBATCH):
            values = choice_values(network, features[rows], is_legal[rows]).gather(1, choices[rows])
            optimizer.zero_grad()
            nn.functional.mse_loss(values, targets[rows]).backward()
            optimizer.step()
        schedule.step()
        if (update + 1) % 100 == 0:
            seconds = time.perf_counter() - start
            print(f"{update + 1} updates in {seconds:.0f} s: wins {batch.last_wins.mean():.0%}")
    return network


def report(name: str, act: Callable[[cards_py.Batch], NDArray[Any]], seeds: range) -> None:
    """Plays the game of each seed once, and prints the means with their 95% intervals."""
    batch = cards_py.Batch("scoundrel", len(seeds), autoreset=False)
    batch.deal(seeds)
    while not batch.waiting.all():
        batch.step(act(batch))
    for label, results in [("wins in %", 100 * batch.last_wins), ("score", batch.last_scores)]:
        error = 1.96 * np.std(results) / len(seeds) ** 0.5
        print(f"{name}, {label}: {np.mean(results):.1f} ± {error:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=1200, help="how long to train")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the training")
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="the test's first deal")
    flags = parser.parse_args()
    if flags.updates < 1 or not (0 <= flags.seed < 2**63 and 0 <= flags.first_seed < 2**63):
        parser.error("the updates are at least 1, and the seeds are from 0 to 2**63 - 1")
    network = train(flags.updates, flags.seed)

    def best_actions(batch: cards_py.Batch) -> NDArray[Any]:
        situation = encode(batch)
        values = choice_values(network, situation.features, situation.is_legal)
        return situation.indices(values.argmax(1, keepdim=True))

    seeds = range(flags.first_seed, flags.first_seed + 3000)
    report("Learner", best_actions, seeds)
    report("Heuristic", lambda batch: batch.bot_actions("heuristic"), seeds)


if __name__ == "__main__":
    main()
