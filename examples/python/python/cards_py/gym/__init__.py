"""Gymnasium environments: the solo games, and SCOUT against built-in bots."""

from cards_py.gym.single import CardsEnv
from cards_py.gym.vector import CardsVectorEnv

__all__ = ["CardsEnv", "CardsVectorEnv"]
