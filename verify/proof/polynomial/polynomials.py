"""Polynomials with rational coefficients. Each operation that may be large bounds its result before it starts."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import Any, TypeAlias

from flint import fmpq, fmpq_mpoly_ctx

from verify.errors import RefusalError

Polynomial: TypeAlias = Any  # python-flint's fmpq_mpoly
Ring: TypeAlias = Any  # its fmpq_mpoly_ctx

MOST_VARIABLES = 128
HIGHEST_DEGREE = 300
_MOST_BITS = 2**29  # of all the coefficients of a result
_MOST_PRODUCTS = 5 * 10**7  # of terms, in one multiplication


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise RefusalError(complaint)


def ring_of(count: int) -> Ring:
    """Returns the ring whose variables are x0, x1 and so on."""
    require(count <= MOST_VARIABLES, "there are too many variables")
    return fmpq_mpoly_ctx.get(("x", count), "degrevlex")


def exact(number: Fraction | int) -> Any:
    return fmpq(number.numerator, number.denominator)


def variables_of(*polynomials: Polynomial) -> list[int]:
    return sorted({k for p in polynomials for k, degree in enumerate(p.degrees()) if degree > 0})


def degree_of(p: Polynomial) -> int:
    return max(0, int(p.total_degree()))


def normalised(p: Polynomial) -> Polynomial:
    """Returns the positive multiple whose leading coefficient is 1 or -1."""
    return p if p.is_zero() else p / abs(p.leading_coefficient())


def leading_sign(p: Polynomial) -> int:
    return -1 if p.leading_coefficient() < 0 else 1


def product(p: Polynomial, q: Polynomial) -> Polynomial:
    require(len(p) * len(q) <= _MOST_PRODUCTS, "a polynomial is too large")
    _require_room([p, q], len(p) * len(q), degree_of(p) + degree_of(q), _bits(p) + _bits(q))
    return p * q


def raised(p: Polynomial, exponent: int) -> Polynomial:
    require(0 <= exponent <= HIGHEST_DEGREE, "an exponent is too large")
    result = p.context().constant(1)
    for _ in range(exponent):
        result = product(result, p)
    return result


def substituted(p: Polynomial, variable: int, image: Polynomial) -> Polynomial:
    """Returns p with the image in place of the variable."""
    power = int(p.degrees()[variable])
    if power <= 0:
        return p
    terms, degree = len(p) * comb(power + len(image), power), degree_of(p) + power * max(0, degree_of(image) - 1)
    _require_room([p, image], terms, degree, _bits(p) + power * (_bits(image) + len(image).bit_length()))
    images = list(p.context().gens())
    images[variable] = image
    return p.compose(*images)


def permuted(p: Polynomial, permutation: Sequence[int]) -> Polynomial:
    """Returns p with the variable `permutation[k]` in place of each variable k."""
    return p.compose(*map(p.context().gen, permutation))


def _bits(p: Polynomial) -> int:
    return int(max(map(fmpq.height_bits, p.coeffs()), default=0))


def _require_room(operands: list[Polynomial], terms: int, degree: int, bits: int) -> None:
    require(degree <= HIGHEST_DEGREE, "a degree is too high")
    if terms * (bits + 256) > _MOST_BITS:
        terms = comb(len(variables_of(*operands)) + degree, degree)  # there are no more monomials than these
        require(terms * (bits + 256) <= _MOST_BITS, "a polynomial is too large")
