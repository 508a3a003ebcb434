"""Vectors: all of them, and those on a sphere, in a ball or in a simplex."""

import math
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.arrays import Array, array_domain, described
from verify.domains.domain import SLACK, Domain, Size, is_close
from verify.domains.extremes import Extreme
from verify.domains.reals import real
from verify.domains.sampling import Style, fill_normal, fill_uniform
from verify.domains.sequences import sequence
from verify.domains.unknowns import declare_entries, declare_parameters
from verify.errors import UsageError
from verify.functions.norms import norm
from verify.functions.piecewise import maximum
from verify.tracing.values import value


def vector(n: Size, *, complex: bool = False) -> Domain:
    """All vectors with `n` entries.

    Plain samples have independent standard normal entries.

    Parameters
    ----------
    n : int or str
        The number of entries, from 1 to 10,000, or the name of a size.
    complex : bool
        Whether the entries are complex. Their real and imaginary parts are then each standard normal.

    Examples
    --------
    >>> @v.claim(x=v.vector(2), y=v.vector(2))
    ... def cauchy_schwarz(x, y):
    ...     return x @ y <= v.norm(x) * v.norm(y)
    >>> float(cauchy_schwarz.at(x=[3, 4], y=[1, 0]).gap)
    -2.0
    """
    return array_domain(
        described("vector", n, complex=complex), (n,), partial(Array, is_complex=complex), declare=declare_parameters
    )


def unit_vector(n: Size, *, complex: bool = False) -> Domain:
    """The vectors of Euclidean norm 1.

    Plain samples are uniform on the sphere.

    Parameters
    ----------
    n : int or str
        The number of entries, from 1 to 10,000, or the name of a size.
    complex : bool
        Whether the entries are complex.

    Examples
    --------
    >>> @v.claim(x=v.unit_vector(2))
    ... def coordinate(x):
    ...     return x[0] <= 1
    >>> float(coordinate.at(x=[0.6, 0.8]).lhs)
    0.6
    """
    return array_domain(
        described("unit_vector", n, complex=complex),
        (n,),
        partial(Array, is_complex=complex, normalised=True),
        lambda x: x / norm(x),
        lambda x: is_close(np.vdot(x, x), 1),
        declare_entries(lambda x: [x.abs_squared().sum() == 1]),
    )


@dataclass(frozen=True)
class Ball(Array):
    """A vector that is drawn back into the unit ball of the `order`-norm, if it lies outside."""

    order: float = 2

    is_operator = False

    @property
    def is_bounded(self) -> bool:
        return True

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        if self.order == 2:
            radii = np.empty(out[:, 0].shape)
            fill_normal(rng, out)
            fill_uniform(rng, radii, 0, 1)
            out *= (radii ** (1 / self.count) / np.sqrt(np.einsum("kij,kij->kj", out, out)))[:, None]
        elif self.order == 1 and not self.is_complex:  # the spacings of uniform points, with random signs
            signed = np.empty((len(out), self.count + 1, out.shape[2]))
            fill_uniform(rng, signed, -1, 1)
            spacings = np.log(abs(signed) + 1e-300)
            np.copysign(spacings[:, 1:], signed[:, 1:], out=out)
            out /= spacings.sum(axis=1, keepdims=True)
        else:
            for one in out:
                self._sample_any_order(rng, one)

    def _sample_any_order(self, rng: np.random.Generator, out: Floats) -> None:
        """Fills the parameters of one input. Moduli of density exp(-x^p) give a uniform point's direction."""
        parts, shape, p = 2 if self.is_complex else 1, (self.rows, out.shape[1]), self.order
        moduli = rng.standard_gamma(1 + parts / p, shape) ** (1 / p) * rng.random(shape) ** (1 / parts)
        moduli *= rng.random(shape[1]) ** (1 / self.count) / np.linalg.norm(moduli, p, axis=0)
        phases = rng.standard_normal((parts, *shape))
        out[:] = (moduli * phases / np.linalg.norm(phases, axis=0)).reshape(out.shape)


def ball(n: Size, p: float = 2, *, complex: bool = False) -> Domain:
    """The vectors whose `p`-norm is at most 1.

    Plain samples are uniform in the ball.

    Parameters
    ----------
    n : int or str
        The number of entries, from 1 to 10,000, or the name of a size.
    p : number
        The order of the norm. It is at least 1, and ``math.inf`` gives the cube.
    complex : bool
        Whether the entries are complex.

    Examples
    --------
    >>> @v.claim(x=v.ball(2, p=1))
    ... def squares(x):
    ...     return x @ x <= 1
    >>> float(squares.at(x=[0.5, -0.5]).lhs)
    0.5
    """
    if not isinstance(p, Real) or not p >= 1:
        raise UsageError(f"ball: p must be at least 1, not {p!r}")
    if p == math.inf and not complex:
        cube = sequence(real(-1, 1), n)
        return Domain(
            f"ball({n}, p=inf)",
            (n,),
            lambda parameters, shape: value(cube.build(parameters, shape)),
            cube.contains,
            cube.parameters_of,
        )
    arguments = (n,) if p == 2 else (n, f"p={float(p):g}")
    return array_domain(
        described("ball", *arguments, complex=complex),
        (n,),
        partial(Ball, is_complex=complex, order=float(p)),
        lambda x: x / maximum(norm(x, p), 1),
        lambda x: bool(np.linalg.norm(x, p) <= 1 + SLACK),
        declare_entries(lambda x: [(x.abs_squared().sum() if p == 2 else norm(x, p)) <= 1]),
    )


@dataclass(frozen=True)
class Weights(Array):
    """A vector that is taken without its signs."""

    is_operator = False

    @property
    def limits(self) -> tuple[float, float]:
        return 0, np.inf

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        rng.standard_exponential(out=out)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        return abs(super().sample_aimed(style, inputs))

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        return abs(super().extreme(x, how, rng))

    def rotated(self, x: Floats, basis: NDArray[Any] | None) -> Floats:
        return x


def simplex(n: Size) -> Domain:
    """The probability vectors: their entries are at least 0, and add up to 1.

    Plain samples are uniform on the simplex.

    Parameters
    ----------
    n : int or str
        The number of entries, from 1 to 10,000, or the name of a size.

    Examples
    --------
    >>> @v.claim(p=v.simplex(2))
    ... def collision(p):
    ...     return p @ p >= 0.5
    >>> float(collision.at(p=[0.25, 0.75]).lhs)
    0.625
    """
    return array_domain(
        described("simplex", n),
        (n,),
        partial(Weights, normalised=True),
        lambda x: abs(x) / abs(x).sum(),
        lambda x: is_close(x, abs(x)) and is_close(x.sum(), 1),
        declare_entries(lambda x: [x >= 0, x.sum() == 1]),
    )
