"""Checks a certificate, by applying its steps in turn. It searches for nothing, and uses no floats."""

from collections.abc import Sequence

from verify.proof.goal import Goal
from verify.proof.polynomial.certificate import Step, parts_of, read_index, read_step
from verify.proof.polynomial.polynomials import HIGHEST_DEGREE, degree_of, require
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.translation import translate

_MOST_TERMS = 10**7  # in all the subgoals together


def check(goal: Goal, certificate: str) -> None:
    """Returns only if the certificate proves the goal, and otherwise raises a `RefusalError`."""
    checker = Checker(certificate)
    translate(goal, checker)
    require(next(checker.parts, None) is None, "the certificate has too many parts")


def size_of(subgoals: Sequence[Subgoal]) -> int:
    """Returns the number of terms in all their polynomials."""
    return sum(len(x.polynomial) + sum(1 + len(p) for p, _ in x.facts) for x in subgoals)


class Checker:
    """Proves what the translation asks for, from the parts of a certificate in turn."""

    def __init__(self, certificate: str) -> None:
        self.parts = iter(parts_of(certificate))
        self._terms = 0

    def count(self, terms: int) -> None:
        self._terms += terms
        require(self._terms <= _MOST_TERMS, "the certificate is too large")

    def prove_one(self, options: Sequence[Subgoal], purpose: str) -> int:
        return self.next_part(options)[0]

    def next_part(self, options: Sequence[Subgoal]) -> tuple[int, list[tuple[Subgoal, Step]]]:
        """Returns which option the next part proves, and its steps with their subgoals."""
        part = next(self.parts, [])
        require(part, "the certificate has too few parts")
        option = read_index(part[0], len(options))
        pending, steps = [options[option]], []
        for data in part[1:]:
            require(pending, "a proof has too many steps")
            subgoal = pending.pop()
            require(degree_of(subgoal.polynomial) <= HIGHEST_DEGREE, "a degree is too high")
            step = read_step(data, subgoal)
            steps.append((subgoal, step))
            subgoals = step.rule(subgoal, *step.arguments)
            self.count(size_of([subgoal, *subgoals]))
            pending += reversed(subgoals)
        require(not pending, "a proof has too few steps")
        return option, steps
