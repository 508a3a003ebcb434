"""What an online learning algorithm is: a first state, the point that a state plays, and a step to the next state.

Each takes its functions from `xp`, which is `verify` in a claim and `verify.eager` on NumPy data.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from types import ModuleType
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np

import verify as v
from conjectures.arrays import Floats
from conjectures.preconditioning.arguments import finite, require_at_most
from conjectures.preconditioning.online import Learner

Array: TypeAlias = Any  # a value or NumPy floats, to go with `xp`
State: TypeAlias = tuple[Array, ...]


@dataclass(frozen=True)
class Algorithm(ABC):
    gradient_norm: ClassVar[float | None] = None  # the p-norm in which a gradient may be at most 1

    @abstractmethod
    def start(self, xp: ModuleType, d: int) -> State: ...

    @abstractmethod
    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        """Returns the state after the gradient g. It never changes the old one."""

    def point(self, xp: ModuleType, state: State) -> Array:
        """By default, the state begins with the point."""
        return state[0]

    def log_wealth(self, xp: ModuleType, state: State) -> Array:
        raise v.UsageError(f"{type(self).__name__} is no bettor, so it has no wealth")

    def loss(self, states: list[State], gradients: v.Value) -> v.Value:
        """Returns Σ⟨g_t, w_t⟩, from the states before and after every round."""
        return (gradients * v.array([self.point(v, state) for state in states[:-1]])).sum()

    def admit(self, g: Floats) -> None:
        """Refuses a gradient for which the algorithm is not defined."""
        if (p := self.gradient_norm) is not None:
            require_at_most(f"a gradient's L{p:g} norm", float(np.linalg.norm(g, p)), 1)

    def online(self, d: int) -> Learner:
        """Returns a learner for NumPy gradients of length d."""
        return Learner(self.in_floats(), d)

    def in_floats(self) -> Self:
        """Returns a copy with floats for its exact parameters, and copies of its vectors."""
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        kinds = (Fraction, v.Value, list, tuple, np.ndarray, np.generic)
        return replace(self, **{name: finite(name, x) for name, x in given.items() if isinstance(x, kinds)})


def zeros(xp: ModuleType, *shape: int) -> Array:
    return xp.array(np.zeros(shape, int))
