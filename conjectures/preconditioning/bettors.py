"""Coin betting: the algorithms that need no step size.

Wealth is kept as its logarithm, which neither overflows nor cancels when a fortune is won and lost again.
"""

import math
from abc import abstractmethod
from dataclasses import dataclass, field
from types import ModuleType

import verify as v
from conjectures.arrays import Floats
from conjectures.preconditioning.algorithm import Algorithm, Array, State, zeros
from conjectures.preconditioning.arguments import require_at_most, require_length, require_positive
from conjectures.preconditioning.projection import project


@dataclass(frozen=True)
class Bettor(Algorithm):
    """Starts with the wealth eps, and plays a fraction of its wealth. A state is ln W, then the bettor's memory."""

    eps: Array = field(default=1, kw_only=True)

    def __post_init__(self) -> None:
        require_positive("eps", self.eps)

    @abstractmethod
    def first_memory(self, xp: ModuleType, d: int) -> State: ...

    @abstractmethod
    def learn(self, xp: ModuleType, memory: State, g: Array, z: Array) -> State:
        """z is the gradient of -ln(1 - ⟨g, ·⟩) at the fraction that was bet."""

    def fraction(self, xp: ModuleType, memory: State) -> Array:
        """By default, the memory begins with the fraction."""
        return memory[0]

    def start(self, xp: ModuleType, d: int) -> State:
        return xp.log(xp.array(self.eps)), *self.first_memory(xp, d)

    def point(self, xp: ModuleType, state: State) -> Array:
        return xp.exp(state[0]) * self.fraction(xp, state[1:])

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        growth = 1 - g @ self.fraction(xp, state[1:])
        return state[0] + xp.log(growth), *self.learn(xp, state[1:], g, g / growth)

    def log_wealth(self, xp: ModuleType, state: State) -> Array:
        return state[0]

    def loss(self, states: list[State], gradients: v.Value) -> v.Value:
        return v.array(self.eps) - v.exp(states[-1][0])


class _Unchanging(Bettor):
    """Keeps its first fraction, and takes the gradients that put at most half its wealth at stake."""

    def learn(self, xp: ModuleType, memory: State, g: Array, z: Array) -> State:
        return memory

    def admit(self, g: Floats) -> None:
        [fraction] = self.first_memory(v.eager, len(g))
        require_at_most("|⟨gradient, fraction⟩|", abs(g @ fraction), 0.5)


@dataclass(frozen=True)
class ConstantBettor(_Unchanging):
    bet: Array

    def first_memory(self, xp: ModuleType, d: int) -> State:
        require_length("bet", self.bet, d)
        return (xp.array(self.bet),)


@dataclass(frozen=True)
class OracleBettor(_Unchanging):
    """Bets u/√V. It is told the comparator u, and V = Σ⟨g_t, u⟩²."""

    u: Array
    V: Array

    def __post_init__(self) -> None:
        super().__post_init__()
        require_positive("V", self.V)

    def first_memory(self, xp: ModuleType, d: int) -> State:
        require_length("u", self.u, d)
        return (xp.array(self.u) / xp.sqrt(self.V),)


class KTBettor(Bettor):
    """This is Krichevsky and Trofimov's bettor: in round t it bets -S/t, for the sum S of the gradients so far."""

    gradient_norm = 2

    def first_memory(self, xp: ModuleType, d: int) -> State:
        return zeros(xp, d), xp.array(1)

    def fraction(self, xp: ModuleType, memory: State) -> Array:
        S, t = memory
        return -S / t

    def learn(self, xp: ModuleType, memory: State, g: Array, z: Array) -> State:
        S, t = memory
        return S + g, t + 1


def curvature(xp: ModuleType) -> Array:
    """Returns the largest γ with ln(1 + s) ≤ s - γs²/2 from s = -2/3 to 2."""
    return 1 - xp.log(3) / 2


class FullMatrixBettor(Bettor):
    """Learns its fraction by the online Newton step, with A = I + Σ zzᵀ. A round costs O(d²), or O(d³) to project."""

    gradient_norm = 2

    def first_memory(self, xp: ModuleType, d: int) -> State:
        return zeros(xp, d), xp.eye(d), xp.eye(d)

    def learn(self, xp: ModuleType, memory: State, g: Array, z: Array) -> State:
        fraction, A, inverse = memory
        y = inverse @ z
        A, scale = A + xp.outer(z, z), 1 + z @ y  # by Sherman and Morrison, the new inverse takes z to y/scale
        return project(xp, A, fraction - y / (scale * curvature(xp))), A, inverse - xp.outer(y, y) / scale


@dataclass(frozen=True)
class DiagonalBettor(Algorithm):
    """Runs a bettor for each coordinate, with the wealth delta (by default 1/d) and its output clipped to [-c, c].

    A state is the wealths' logarithms ln K, the sums a and Y, and the fractions b.
    """

    delta: Array = None
    c: Array = None
    gradient_norm = math.inf

    def __post_init__(self) -> None:
        for name, x in {"delta": self.delta, "c": self.c}.items():
            if x is not None:
                require_positive(name, x)

    def start(self, xp: ModuleType, d: int) -> State:
        zero, delta = zeros(xp, d), xp.array(1) / d if self.delta is None else xp.array(self.delta)
        return zero + xp.log(delta), zero + 5, zero, zero

    def point(self, xp: ModuleType, state: State) -> Array:
        x = state[3] * xp.exp(state[0])
        return x if self.c is None else xp.clip(x, -self.c, self.c)

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        log_K, a, Y, b = state
        h = g if self.c is None else kept_gradient(xp, g, b * xp.exp(log_K), self.c)
        growth = 1 - h * b
        y = h / growth
        a, Y = a + y * y, Y + y
        return log_K + xp.log(growth), a, Y, xp.clip(-Y / a, -0.5, 0.5)

    def log_wealth(self, xp: ModuleType, state: State) -> Array:
        largest = state[0].max()
        return largest + xp.log(xp.exp(state[0] - largest).sum())

    def loss(self, states: list[State], gradients: v.Value) -> v.Value:
        if self.c is not None:  # its points are bounded, so nothing large cancels
            return super().loss(states, gradients)
        return (v.exp(states[0][0]) - v.exp(states[-1][0])).sum()


def kept_gradient(xp: ModuleType, q: Array, x: Array, c: Array) -> Array:
    """Returns 0 where q would push the bet x further out of [-c, c], and q elsewhere.

    That is q (x - clip x) < 0, in a form that balls can decide: inside the box they cannot tell x - clip x from 0.
    """
    return xp.where((abs(x) > c) & (q * x < 0), 0, q)


@dataclass(frozen=True)
class RecursiveOptimizer(Bettor):
    """Learns its fraction with a `DiagonalBettor` in the box [-1/2, 1/2]. It keeps 4d + 1 numbers."""

    delta: Array = None
    inner: DiagonalBettor = field(init=False, repr=False)
    gradient_norm = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "inner", DiagonalBettor(self.delta, 0.5))

    def first_memory(self, xp: ModuleType, d: int) -> State:
        return self.inner.start(xp, d)

    def fraction(self, xp: ModuleType, memory: State) -> Array:
        return self.inner.point(xp, memory)

    def learn(self, xp: ModuleType, memory: State, g: Array, z: Array) -> State:
        return self.inner.step(xp, memory, z / 2)
