"""Plays each game at random through the referee, using only the standard library."""

import argparse
import json
import random
import subprocess
from typing import Any


class Referee:
    """The `referee` example as a child process."""

    def __init__(self, command: list[str]) -> None:
        self.process: subprocess.Popen[str] = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def ask(self, op: str, **fields: Any) -> dict[str, Any]:
        """Sends one request. A refusal raises ValueError, and the game goes on."""
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"op": op, **fields}), file=self.process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self.process.stdout.readline())
        if not reply["ok"]:
            raise ValueError(reply["error"])
        return reply

    def close(self) -> None:
        self.process.communicate()


def choose(tensor: list[float], mask: list[int], rng: random.Random) -> int:
    """Your learner goes here: from an observation to the index of a legal action."""
    return rng.choice([index for index, legal in enumerate(mask) if legal])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "command",
        nargs="*",
        default="cargo run --quiet --release --example referee".split(),
        help="how to start the referee (default: through cargo)",
    )
    referee, rng = Referee(parser.parse_args().command), random.Random(1)
    for game in ("scoundrel", "stonefall", "scout"):
        # Each reply brings the next observation, so a move takes one request.
        wanted = {"with": ["tensor", "mask"]}
        state = referee.ask("new", game=game, seed="1", **wanted)
        while state["outcome"] is None:
            action = choose(state["tensor"], state["mask"], rng)
            state = referee.ask("act", action=action, **wanted)
        print(game, state["outcome"])
    referee.close()


if __name__ == "__main__":
    main()
