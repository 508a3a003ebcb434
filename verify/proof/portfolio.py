"""Tries the methods that suit a goal: each of them briefly, and then each with its share of the time that is left."""

import time
from collections.abc import Callable

from verify.errors import RefusalError
from verify.proof.goal import Goal
from verify.proof.methods import METHODS, HopelessError, StuckError, method_called
from verify.proof.reasons import METHOD_WORDS
from verify.proof_record import MethodName, Proof

_BRIEFLY = 0.08  # the share of the time for the first round


def suitable(goal: Goal) -> list[MethodName]:
    return [name for name in METHODS if method_called(name).suits(goal)]


def attempt_proof(goal: Goal, seconds: float, deadline: float, is_refuted: Callable[[int], bool]) -> Proof | None:
    """Returns a proof that its checker has accepted, or a record of what was tried, or None if nothing was.

    Before each round it calls `is_refuted` with the round's number, so that a search can go first.
    """
    names = suitable(goal)
    stuck: dict[MethodName, str] = {}
    hopeful = list(names)
    for turn, share in enumerate((_BRIEFLY, 1 - _BRIEFLY)):
        if not hopeful:
            break
        if is_refuted(turn):
            return None
        each = seconds * share / len(hopeful)
        for name in list(hopeful):
            if time.time() > deadline:
                break
            try:
                return _proof_by(name, goal, each, deadline)
            except StuckError as error:
                stuck[name] = str(error)
                if isinstance(error, HopelessError):
                    hopeful.remove(name)
    tried = [f"{METHOD_WORDS[name]}: {where}" for name, where in stuck.items()]
    return Proof(names[0], "", 0, undecided=1, tried=tried) if tried else None


def _proof_by(name: MethodName, goal: Goal, seconds: float, deadline: float) -> Proof:
    method = method_called(name)
    try:
        if (certificate := method.propose(goal, seconds, deadline)) is None:
            raise StuckError("no certificate was found")
        method.check(goal, certificate)
        outline, latex = method.describe(goal, certificate)
    except StuckError:
        raise
    except RefusalError as error:
        raise StuckError(f"the checker refused its certificate, since {error}") from None
    except Exception as error:  # a fault in one method must not stop the others
        raise StuckError(f"it failed with {type(error).__name__}") from None
    return Proof(name, certificate, 0, outline=outline, latex=latex)
