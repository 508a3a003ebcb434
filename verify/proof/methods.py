"""The interface of a method of proof, and the list of the methods that have it.

A method is a module. It proposes a certificate in any way that it likes, and only its `check` decides.
"""

from importlib import import_module
from typing import Protocol, cast

from verify.proof.goal import Goal
from verify.proof_record import MethodName


class StuckError(Exception):
    """A method has found no proof. The message says where it stuck, in a few words that can follow a colon."""


class HopelessError(StuckError):
    """More time would not help this method, so the others get the `spare` seconds that it has not used."""

    def __init__(self, where: str, spare: float = 0) -> None:
        super().__init__(where)
        self.spare = spare


class Method(Protocol):
    def suits(self, goal: Goal) -> float:
        """Returns at once whether `propose` has any chance. A number below 1 asks for a smaller share of time."""

    def propose(self, goal: Goal, seconds: float, deadline: float) -> str | None:
        """Returns a certificate. If it finds none, it returns None or raises a `StuckError`.

        `seconds` is effort by a cost model, so that runs repeat. `deadline` is a `time.time()` at which a budget ends.
        """

    def check(self, goal: Goal, certificate: str) -> None:
        """Returns only if the certificate proves the goal, and otherwise raises a `RefusalError`. It never searches.

        It need not show that some input meets the hypotheses: `nonvacuity.py` does that for every method.
        """

    def describe(self, goal: Goal, certificate: str) -> tuple[str, str]:
        """Returns a sentence or two on how the proof goes, and a short formula in LaTeX or else an empty text."""


# The module of each method, in the order in which they are tried. A module is loaded only when it is needed.
METHODS: dict[MethodName, str] = {
    "polynomial": "verify.proof.polynomial.method",
    "gradients": "verify.proof.gradients.method",
    "calculus": "verify.proof.calculus.method",
}


def method_called(name: MethodName) -> Method:
    return cast(Method, import_module(METHODS[name]))
