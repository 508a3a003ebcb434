"""A case's proof as tasks: an opening, and then rounds in which workers share the boxes that are left."""

import time
from collections.abc import Iterator

from verify.running.tasks import Task
from verify.running.workers import Workers
from verify.search.proving import Attempt, begin, grow

_SHARES = 8  # tasks in a round
_LONGEST_TASK = 2.0  # seconds


def opening(key: int, problem: bytes, seed: tuple[int, ...], seconds: float, deadline: float) -> Task:
    """Most proofs end within it."""
    return Task(key, problem, begin, (seed, min(seconds / _SHARES, _LONGEST_TASK), deadline))


def rounds(attempt: Attempt, problem: bytes, workers: Workers, seconds: float, deadline: float) -> Iterator[None]:
    """Pauses after each. A round is planned from the last alone, so the number of workers changes nothing."""
    tree = attempt.tree
    while True:
        if not tree.pending or tree.lost or attempt.witnesses or tree.seconds >= seconds or time.time() > deadline:
            return
        done = attempt.rounds = attempt.rounds + 1
        shares = [paths for k in range(_SHARES) if (paths := tree.pending[k::_SHARES])]
        allowance = min((seconds - tree.seconds) / len(shares), _LONGEST_TASK, done * _LONGEST_TASK / _SHARES)
        tree.pending = []
        for _, part in workers.run(Task(0, problem, grow, (paths, allowance, deadline)) for paths in shares):
            tree.add(part.tree)
            attempt.witnesses += part.witnesses
        yield
