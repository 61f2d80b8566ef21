"""A reward function for training a model, over one long-lived `hanoi grade` process."""

import json
import subprocess
from collections.abc import Mapping


class Reward:
    """Scores a response to a row of `hanoi generate`: 1 if optimal, less if longer, else 0."""

    def __init__(self, command: str = "hanoi") -> None:
        self.process = subprocess.Popen(
            [command, "grade"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def __call__(self, row: Mapping[str, object], response: str) -> float:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({**row, "response": response}), file=self.process.stdin, flush=True)
        verdict = json.loads(self.process.stdout.readline())
        if "error" in verdict:
            raise ValueError(verdict["error"])
        return float(verdict["score"])

    def close(self) -> None:
        self.process.communicate()
