"""A SCOUT bot for the arena, to copy. It shows its longest set, and scouts when it has to.

cargo run --release --example arena -- scout "cmd:python3 examples/my_bot.py" random
"""

import json
import sys
from typing import Any


def appeal(action: str) -> int:
    verb, _, places = action.partition(" ")
    if verb == "show":
        first, _, last = places.partition("-")
        return 2 + int(last or first) - int(first)
    return int(verb == "scout-and-show")


def choose(turn: dict[str, Any]) -> str:
    """`turn` also has the `view`, and the `effects` since your last move."""
    actions: list[str] = turn["actions"]
    return max(actions, key=appeal)


def main() -> None:
    for line in sys.stdin:
        print(json.dumps({"op": "act", "action": choose(json.loads(line))}), flush=True)


if __name__ == "__main__":
    main()
