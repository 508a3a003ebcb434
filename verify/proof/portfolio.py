"""Tries the methods that suit a goal: each of them briefly, and then each with its share of the time that is left."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from verify.errors import RefusalError
from verify.proof.goal import Goal
from verify.proof.methods import METHODS, HopelessError, StuckError, method_called
from verify.proof.reasons import METHOD_WORDS
from verify.proof_record import MethodName, Proof

_BRIEFLY = 0.08  # the share of the time for the first round


class Outcome(NamedTuple):
    proof: Proof | None  # one that its checker has accepted, or a record of what was tried, or None if nothing was
    seconds: float  # that were used, by the cost model


def suitable(goal: Goal) -> dict[MethodName, float]:
    """Returns the methods that suit the goal, each with its weight."""
    return {name: weight for name in METHODS if (weight := method_called(name).suits(goal))}


def attempt_proof(goal: Goal, seconds: float, deadline: float, is_refuted: Callable[[int], bool]) -> Outcome:
    """Before each round it calls `is_refuted` with the round's number, so that a search can go first."""
    hopeful, left = suitable(goal), seconds
    stuck: dict[MethodName, str] = {}
    for turn, share in enumerate((_BRIEFLY, 1)):
        if hopeful and is_refuted(turn):
            return Outcome(None, seconds - left)
        waiting = dict(hopeful)
        while waiting and time.time() <= deadline:
            name = next(iter(waiting))
            allowed = left * share * waiting[name] / sum((hopeful if share < 1 else waiting).values())
            del waiting[name]
            left -= allowed
            try:
                return Outcome(_proof_by(name, goal, allowed, deadline), seconds - left)
            except StuckError as error:
                stuck[name] = str(error)
                if isinstance(error, HopelessError):
                    left += max(0, error.spare)
                    del hopeful[name]
    tried = [f"{METHOD_WORDS[name]}: {where}" for name, where in stuck.items()]
    return Outcome(Proof(next(iter(stuck)), "", 0, undecided=1, tried=tried) if tried else None, seconds - left)


def _proof_by(name: MethodName, goal: Goal, seconds: float, deadline: float) -> Proof:
    method = method_called(name)
    try:
        if (certificate := method.propose(goal, seconds, deadline)) is None:
            raise StuckError("no certificate was found")
        method.check(goal, certificate)
        return described(goal, Proof(name, certificate, 0))
    except StuckError:
        raise
    except RefusalError as error:
        raise StuckError(f"the checker refused its certificate, since {error}") from None
    except Exception as error:  # a fault in one method must not stop the others
        raise StuckError(f"it failed with {type(error).__name__}") from None


def described(goal: Goal, proof: Proof) -> Proof:
    """Returns a checked proof with the words and the formula that its certificate gives."""
    outline, latex = method_called(proof.method).describe(goal, proof.certificate)
    return replace(proof, outline=outline, latex=latex)
