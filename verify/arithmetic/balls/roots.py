"""Enclosures of all the roots of a monic polynomial, each as often as its multiplicity."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flint import acb, acb_poly, arb, fmpq

from verify.arithmetic.balls.numbers import ZERO, Number, add, ball, divide, surd


class Complex(NamedTuple):
    real: Number
    imag: Number


class _Disc(NamedTuple):
    centre: Any
    radius: Any
    roots: int  # exactly so many lie in it


def rational_roots(real: Any, imag: Any) -> list[Complex] | None:
    """Returns the roots of real + i imag, for rational polynomials, or None if the precision is too low.

    The multiplicities are exact, and so is each root of a linear or quadratic factor that has rational parts.
    """
    common = real.gcd(imag)
    found = _roots_over_rationals(common)
    # What is left has no real root and no conjugate pair. So of each pair of roots of its norm, just one is its own.
    real, imag = real // common, imag // common
    rest = acb_poly(real) + acb(0, 1) * acb_poly(imag)
    candidates = _roots_over_rationals(real * real + imag * imag)
    own = [z for z in candidates if rest(_as_ball(z)).contains(0)]
    return found + own if 2 * len(own) == len(candidates) else None


def _as_ball(z: Complex) -> Any:
    return acb(ball(z.real), ball(z.imag))


def _roots_over_rationals(polynomial: Any) -> list[Complex]:
    return [z for factor, count in polynomial.factor()[1] for z in _roots_of_irreducible(factor) * count]


def _roots_of_irreducible(factor: Any) -> list[Complex]:
    if factor.degree() == 1:
        return [Complex(-factor[0] / factor[1], ZERO)]
    if factor.degree() > 2:
        return [Complex(z.real, z.imag) for z, _ in factor.complex_roots()]
    middle, product = -factor[1] / (2 * factor[2]), factor[0] / factor[2]
    square = middle * middle - product
    offset = surd(fmpq(1, square.q), abs(square.p) * square.q)
    if square < 0:
        return [Complex(middle, -offset), Complex(middle, offset)]
    # The root nearer to 0 would lose its digits in a difference.
    far = add(middle, offset if middle > 0 else -offset)
    return [Complex(far, ZERO), Complex(divide(product, far), ZERO)]


def clustered_roots(polynomial: Any, guesses: Sequence[Any]) -> list[Any]:
    """Returns a complex ball for each root of every polynomial within these balls. Nothing trusts the guesses.

    Each guess gets a disc with a known number of roots. Disjoint discs that account for the degree hold all of them.
    """
    discs: list[_Disc] = []
    for disc in sorted((_disc(polynomial, z.mid()) for z in guesses), key=lambda disc: -disc.roots):
        if all(abs(disc.centre - other.centre) > disc.radius + other.radius for other in discs):
            discs.append(disc)
    if sum(disc.roots for disc in discs) != polynomial.degree():
        discs = [_disc(polynomial, guesses[0].mid(), least=polynomial.degree())]
    return [centre + acb(arb(0, radius), arb(0, radius)) for centre, radius, count in discs for _ in range(count)]


def _disc(polynomial: Any, centre: Any, least: int = 1) -> _Disc:
    """Returns the disc with the fewest roots that Pellet's theorem can count.

    If p(centre + w) is the sum of a_j w^j, and term k outweighs all the others together on the circle |w| = r, then
    exactly k roots lie inside it. For r = 0, the centre is a k-fold root.
    """
    terms, n = polynomial(acb_poly([centre, 1])).coeffs(), polynomial.degree()
    sizes = [term.abs_upper() for term in terms]
    for k in range(least, n + 1):
        if (main := terms[k].abs_lower()) > 0:
            ratios = [(sizes[j] / main).root(k - j).upper() for j in range(k) if not sizes[j].is_zero()]
            radius = (2.5 * max(ratios, default=arb(0))).upper()
            if not ratios or main * radius**k > sum(sizes[j] * radius**j for j in range(n + 1) if j != k):
                return _Disc(centre, radius, k)
    return _Disc(centre, arb.pos_inf(), n)
