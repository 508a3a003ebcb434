"""Encloses the numerical radius w(A), the largest |x* A x| over unit vectors x.

- Each vector x gives the lower bound |x* A x| / x* x.
- Each Hermitian Z gives an upper bound: minus the least eigenvalue of M = [[Z, A], [A*, -Z]]. For, with |c| = 1, the
  unit vector u = (x, c x) / √2 has u* M u = Re(c x* A x). By a theorem of Ando, the best Z gives w(A) itself.

Only `numerical_radius` and `_upper_bound` have to be right. A poor x or Z just widens the ball.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from flint import acb, acb_mat, arb, ctx

from verify.arithmetic.balls.numbers import UNKNOWN, ZERO, Number, ball, is_finite, is_zero, known
from verify.arithmetic.balls.spectral import Eigensystem
from verify.arithmetic.proposal import propose

_ANGLES = 256
_MOST_PEAKS = 4
_MOST_SECANT_STEPS = 16


def numerical_radius(entries: Sequence[Number], bits: int) -> Number:
    """Takes the real parts by rows, and then the imaginary parts. It aims at a relative error of 2^-bits."""
    if not all(map(is_finite, entries)):
        return math.nan if any(type(x) is float for x in entries) else UNKNOWN
    if all(map(is_zero, entries)):
        return ZERO
    n = math.isqrt(len(entries) // 2)
    with ctx.workprec(2 * bits + 32):  # the equation for Z is nearly singular
        parts = list(map(ball, entries))
        scale = max(x.abs_upper() for x in parts)
        A = acb_mat(n, n, [acb(x, y) / scale for x, y in zip(parts[: n * n], parts[n * n :], strict=True)])
        vectors = list(_best_vectors(A.mid(), bits))
        lower = max([arb(0), *(_rayleigh_quotient(A, x).abs_lower() for x in vectors)])
        estimate = max(_rayleigh_quotient(A.mid(), x).abs_upper() for x in vectors)
        upper = arb(2 * n)  # no entry exceeds √2
        for slack in (arb(2) ** -k for k in (bits, 40, 20, 10)):  # the estimate may be that of a lower peak
            upper = min(upper, _upper_bound(A, _balancing(A.mid(), (estimate * (1 + slack)).mid(), bits)))
            if upper < lower * (1 + 4 * slack):
                break
        return known(lower.union(upper) * scale)


def _rayleigh_quotient(A: Any, x: Any) -> Any:
    return (_adjoint(x) * A * x)[0, 0] / (_adjoint(x) * x)[0, 0]


def _upper_bound(A: Any, Z: Any) -> Any:
    """Only the upper triangle of M is read, and only the real part of its diagonal, so Z counts as Hermitian."""
    n = A.nrows()
    rows = [z + a for z, a in zip(Z.tolist(), A.tolist(), strict=True)] + [[0] * n + z for z in (-Z).tolist()]
    real = [rows[i][j].real for i in range(2 * n) for j in range(i, 2 * n)]
    imag = [rows[i][j].imag for i in range(2 * n) for j in range(i + 1, 2 * n)]
    return (-ball(Eigensystem((2 * n, True), *real, *imag).values[0])).upper()


def _best_vectors(A: Any, bits: int) -> Iterator[Any]:
    """Yields top eigenvectors of Re(exp(-it) A), as the secant method moves t to each peak of their eigenvalue."""
    angles = np.arange(_ANGLES) * (2 * np.pi / _ANGLES)
    turned = np.exp(-1j * angles)[:, None, None] * np.array(A.tolist(), complex)
    heights = np.linalg.eigvalsh(turned + turned.conj().swapaxes(1, 2))[:, -1]
    is_peak = (heights >= np.roll(heights, 1)) & (heights >= np.roll(heights, -1)) & (heights >= 0.999 * heights.max())
    for start in angles[is_peak][np.argsort(-heights[is_peak], kind="stable")[:_MOST_PEAKS]]:
        angle, earlier = arb(start), None
        for _ in range(_MOST_SECANT_STEPS):
            B = A * acb(0, -angle).exp()
            yield (x := acb_mat([row[-1:] for row in propose(B + _adjoint(B))[1].mid().tolist()]))
            slope = _rayleigh_quotient(B, x).imag.mid()
            step = slope if earlier is None else slope * (angle - earlier[0]) / (earlier[1] - slope)
            if not (arb(2) ** (-bits - 8) < abs(step * slope) and abs(step) < 1):
                break
            angle, earlier = (angle + step).mid(), (angle, slope)


def _balancing(A: Any, radius: Any, bits: int) -> Any:
    """Returns Z = X - r, where X + A* X⁻¹ A = 2r. Cyclic reduction solves that if r exceeds w(A)."""
    zero = acb_mat(A.nrows(), A.nrows())
    Q, Z = zero + 2 * radius, zero + radius
    for _ in range(bits // 2 + 16):
        try:
            inverse = Q.solve(zero + 1, algorithm="approx").mid()
        except ZeroDivisionError:
            break
        correction = _adjoint(A) * inverse * A
        Q, Z, A = (Q - correction - A * inverse * _adjoint(A)).mid(), (Z - correction).mid(), (A * inverse * A).mid()
        if not max(z.abs_upper() for z in correction.entries()) > arb(2) ** (-2 * bits):
            break
    return Z if all(z.is_finite() for z in Z.entries()) else zero


def _adjoint(matrix: Any) -> Any:
    return matrix.conjugate().transpose()
