"""A block is the run of real parameters behind one input. It holds all that a search knows about its kind of input.

A new kind is one frozen dataclass that derives from `Block`, `Discrete` or `Array`, and overrides what it knows better.
"""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.extremes import Extreme
from verify.domains.sampling import Style, fill_normal
from verify.tracing.values import Value

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

# How the units of an array's parameters are chosen: one for all, one for each entry from the sizes of its row and its
# column, so small that each entry moves by factors, or one for all but the zeros, which stay.
Scaling: TypeAlias = Literal["linear", "graded", "logarithmic", "sparse"]


class Perturbation(NamedTuple):
    """A random perturbation that the search proposes. The axes are input, parameter, variant and point."""

    moves: NDArray[np.bool_]  # whether each input is to move at all
    scales: Floats  # the relative size of the move, for each variant of each point
    steps: Floats  # normal variates of that size, for each parameter


class Block(ABC):
    """The parameters of one input. Any real numbers are valid parameters: `build` takes care of the rest.

    The defaults suit parameters that are unbounded and continuous. Equal blocks are handled together, so `x` has the
    axes input, parameter and point. In the methods that take a single point, it has only the first two.
    """

    is_complex: bool = False
    normalised: bool = False  # whether multiplying all its parameters by a positive number leaves the input as it is
    is_rescalable: bool = False  # whether shrinking may multiply all its parameters by one number, to make them whole
    is_counter: bool = False  # whether its parameters are whole numbers, of which a smaller one is always simpler

    # Meaning

    @property
    @abstractmethod
    def count(self) -> int:
        """The number of parameters."""

    @abstractmethod
    def build(self, parameters: Value) -> Value:
        """Returns what a vector of `count` placeholders stands for. A witness rests on no other method."""

    @property
    def limits(self) -> tuple[float | Floats, float | Floats]:
        """The least and the greatest parameters that give anything new: one number for all, or one for each."""
        return -np.inf, np.inf

    @property
    def options(self) -> tuple[int, ...] | None:
        """The number of values of each parameter, counted from 0, if the inputs can be enumerated."""
        return None

    @property
    def has_patterns(self) -> bool:
        """Whether it is a matrix, which aimed samples can make triangular or banded."""
        return False

    def variables_at(self, parameters: Floats) -> list[Fraction]:
        """Returns the exact values of the real variables, if any, that the parameters of one input stand for."""
        return []

    def sizes(self, x: Floats) -> Floats:
        """Returns the rough size of each input at each point, or 0 if it has none."""
        sizes: Floats = abs(x).max(axis=1)
        return sizes

    def is_degenerate(self, x: Floats) -> NDArray[np.bool_]:
        """Returns, for each point, whether the zeros of some input keep it from being a member of its domain."""
        return np.zeros(x.shape[-1], bool)

    # Sampling

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        """Fills `out`, which has the axes of `x`, from the distribution that the domain states."""
        fill_normal(rng, out)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        """Returns `style.count` points for that many inputs, of the kinds at which inequalities tend to break."""
        x = np.empty((inputs, self.count, style.count))
        self.sample(style.rng, x)
        return x

    def rank_weights(self, rank: int | None, inputs: int, rng: np.random.Generator) -> Floats:
        """Returns the factors that give the parameters of each input at most this rank, or a random one for None."""
        return np.ones((inputs, self.count))

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        """Returns variants of `x` whose inputs have the extreme sizes that `how` asks for."""
        return np.where(x < 0, -1.0, 1.0) * how.sign * 10**how.exponent

    # Moving

    def units(self, x: Floats, scaling: Scaling) -> Floats:
        """Returns the size below which each parameter moves linearly, and above which by factors. 0 holds it still."""
        return np.ones_like(x)

    def perturbed(self, x: Floats, how: Perturbation, rng: np.random.Generator) -> Floats:
        """Returns random variants of `x`, which has the axes of `how`. They may lie beyond the limits."""
        return x + how.moves * how.steps

    def nudged(self, x: Floats, distance: float, rng: np.random.Generator) -> Floats:
        """Returns a neighbour of a single point in general position. Zeros move by `distance`, and the rest barely."""
        size = np.where(x == 0, distance * (abs(x).max(axis=1, keepdims=True) + distance), 1e-13 * abs(x))
        return x + size * rng.standard_normal(x.shape)

    def on_sphere(self, x: Floats) -> Floats:
        """Returns `x` with each input that could shrink to nothing rescaled to norm 1, or else `x` itself."""
        return x

    def rescalings(self, most: int) -> NDArray[np.int8]:
        """Returns a column for each way to rescale one input, with the power of the factor for each parameter.

        Rows or columns whose numbers are equal modulo `most` are rescaled together.
        """
        return np.ones((self.count, 1), np.int8)

    def shared_rescalings(self, most: int) -> NDArray[np.int8]:
        """Returns the same for rescaling each of `most` basis vectors, which is done to all inputs at once."""
        return np.zeros((self.count, most), np.int8)

    # Shrinking

    def simpler(self, x: Floats) -> Floats:
        """Returns simpler variants of a single point on a third axis, besides those that round its parameters."""
        return np.empty((*x.shape, 0))

    def matrices(self, x: Floats) -> NDArray[Any]:
        """Returns the stack of matrices at a single point that suggest a basis. It is empty if there are none."""
        return np.empty((0, 0, 0))

    def rotated(self, x: Floats, basis: NDArray[Any] | None) -> Floats:
        """Returns a single point in the orthonormal columns of `basis` if they fit, and with many zeros."""
        return x

    # Hypothesis

    def simplest(self) -> Floats:
        """Returns the parameters of the input towards which a Hypothesis strategy shrinks."""
        return np.clip(np.zeros(self.count), *self.limits)

    def strategy(self, index: int) -> "SearchStrategy[float]":
        """Returns a Hypothesis strategy for the parameter with this index."""
        from hypothesis import strategies as st

        # Small whole numbers give singular matrices and repeated eigenvalues. Rounding keeps squares from underflowing.
        steps = st.integers(-2, 2) | st.floats(-10, 10).map(lambda x: round(x, 12))
        simplest = float(self.simplest()[index])
        return steps.map(lambda step: simplest + step)

    def regular(self, x: Floats) -> Floats:
        """Returns a single point, with each input that is nearly degenerate replaced by one that is not."""
        return x

    def build_regular(self, parameters: Value) -> Value:
        """Returns what `build` does, given that the parameters will be ones that `regular` returned."""
        return self.build(parameters)
