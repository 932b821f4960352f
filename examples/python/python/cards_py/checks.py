"""Checks of the arguments that the environments have in common."""

import operator
import warnings
from collections.abc import Collection
from typing import Any, Literal

# mypy.stubtest refuses this alias as a single `Literal` of three.
Reward = Literal["win"] | Literal["score"] | Literal["lead"]


def checked_seed(seed: Any) -> int:
    """`seed` as a plain integer, which Gymnasium insists on."""
    if not hasattr(seed, "__index__") or not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"a seed is a whole number from 0 to 2**64 - 1, not {seed!r:.48}")
    return operator.index(seed)


def checked_options(options: dict[str, Any] | None, known: Collection[str]) -> dict[str, Any]:
    """The options of a reset, once any that would be ignored has been refused."""
    for name in options or {}:
        if name not in known:
            raise ValueError(f"reset has no option {name!r}: it has {', '.join(known)}")
    return options or {}


def checked_render_mode(render_mode: str | None) -> str | None:
    """An unknown mode only gets a warning, since Stable-Baselines3 asks for one unbidden."""
    if render_mode not in (None, "ansi"):
        warnings.warn(f"the only render mode is 'ansi', not {render_mode!r}", stacklevel=3)
    return render_mode
