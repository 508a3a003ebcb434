"""Gradient descent and its preconditioned forms."""

from dataclasses import dataclass
from types import ModuleType

from conjectures.preconditioning.algorithm import Algorithm, Array, State, zeros
from conjectures.preconditioning.arguments import require_length, require_positive


@dataclass(frozen=True)
class GradientDescent(Algorithm):
    """Descends with the fixed step eta."""

    eta: Array

    def __post_init__(self) -> None:
        require_positive("eta", self.eta)

    def start(self, xp: ModuleType, d: int) -> State:
        return (zeros(xp, d),)

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        return (state[0] - self.eta * g,)


@dataclass(frozen=True)
class OracleGradientDescent(Algorithm):
    """Descends with the step ‖u‖/√G. It is told the comparator u, and G = Σ‖g_t‖²."""

    u: Array
    G: Array

    def __post_init__(self) -> None:
        require_positive("G", self.G, or_zero=True)

    def start(self, xp: ModuleType, d: int) -> State:
        require_length("u", self.u, d)
        return (zeros(xp, d),)

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        return (state[0] - _over_root(xp, xp.norm(self.u), self.G) * g,)


@dataclass(frozen=True)
class AdaptiveGradientDescent(Algorithm):
    """Descends on the ball of radius D, with the step √2 D/√G_t."""

    D: Array

    def __post_init__(self) -> None:
        require_positive("D", self.D)

    def start(self, xp: ModuleType, d: int) -> State:
        return zeros(xp, d), zeros(xp)

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        w, G = state
        G = G + g @ g
        p = w / self.D - _over_root(xp, xp.sqrt(2), G) * g  # in units of D, where no square overflows
        return self.D * p / xp.sqrt(xp.maximum(p @ p, 1)), G


@dataclass(frozen=True)
class OraclePreconditioner(Algorithm):
    """Moves along the comparator u alone. It is told u, and V = Σ⟨g_t, u⟩²."""

    u: Array
    V: Array

    def __post_init__(self) -> None:
        require_positive("V", self.V, or_zero=True)

    def start(self, xp: ModuleType, d: int) -> State:
        require_length("u", self.u, d)
        return (zeros(xp, d),)

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        u = xp.array(self.u)
        return (state[0] - _over_root(xp, g @ u, self.V) * u,)


@dataclass(frozen=True)
class FullAdaGrad(Algorithm):
    """Plays -eta (I + M)^(-1/2) S, for the sums S of the gradients g and M of ggᵀ."""

    eta: Array
    gradient_norm = 2

    def __post_init__(self) -> None:
        require_positive("eta", self.eta)

    def start(self, xp: ModuleType, d: int) -> State:
        return zeros(xp, d), zeros(xp, d, d)

    def point(self, xp: ModuleType, state: State) -> Array:
        S, M = state
        return -self.eta * (xp.funm(M, lambda values: 1 / xp.sqrt(1 + values)) @ S)

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        S, M = state
        return S + g, M + xp.outer(g, g)


@dataclass(frozen=True)
class DiagonalAdaGrad(Algorithm):
    """This is `FullAdaGrad` with the diagonal of M."""

    eta: Array
    gradient_norm = 2

    def __post_init__(self) -> None:
        require_positive("eta", self.eta)

    def start(self, xp: ModuleType, d: int) -> State:
        return zeros(xp, d), zeros(xp, d)

    def point(self, xp: ModuleType, state: State) -> Array:
        S, M = state
        return -self.eta * S / xp.sqrt(1 + M)

    def step(self, xp: ModuleType, state: State, g: Array) -> State:
        S, M = state
        return S + g, M + g * g


def _over_root(xp: ModuleType, x: Array, total: Array) -> Array:
    """Returns x/√total, or 0 if there is nothing in the total."""
    return xp.where(total > 0, x / xp.sqrt(total), 0)
