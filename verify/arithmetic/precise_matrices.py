"""The eigenvalues and the exponential of any square matrix, as mpmath numbers. They carry no error bounds.

Entries and results list the real parts, and then the imaginary parts if there are any.
"""

from collections.abc import Sequence

from flint import acb, acb_mat, arb

from verify.arithmetic.eigenvalue_order import TILT
from verify.arithmetic.precise import Context, Mpf, context, infinite_if_vast, within_range
from verify.arithmetic.precision import working_precision

_GUARD_BITS = 30
_MOST_BITS_FOR_RANGE = 2200


def eigenvalues(mp: Context, n: int, entries: Sequence[Mpf]) -> list[Mpf]:
    """Uses python-flint's QR steps, which are those of mpmath at a small fraction of the time."""
    if not all(map(mp.isfinite, entries)):
        return [mp.nan] * (2 * n)
    exponents = [mp.mag(x) for x in entries if x] or [0]
    top = max(exponents)
    trusted = mp.prec + min(top - min(exponents), _MOST_BITS_FOR_RANGE)  # the smallest entry has to count too
    with working_precision(bits := 2 * trusted + _GUARD_BITS):
        scaled = [arb(mp.ldexp(x, -top)) for x in entries] + [arb(0)] * (2 * n * n - len(entries))
        # QR steps can stall at a repeated eigenvalue, so an irregular change as small as rounding splits it.
        changes = [acb(0, k * k).exp() * arb(2) ** (_GUARD_BITS - bits) for k in range(n * n)]
        matrix = acb_mat(n, n, [acb(scaled[k], scaled[n * n + k]) + changes[k] for k in range(n * n)])
        found = matrix.mid().eig(algorithm="approx", maxiter=10 * bits)  # a cluster takes a few steps for each bit
        found.sort(key=lambda z: (z.real + TILT * z.imag).mid())
        parts = [mp.mpf(x.mid()) for x in [z.real for z in found] + [z.imag for z in found]]
    noise = mp.ldexp(n, -trusted) if any(entries) else mp.inf
    return [mp.ldexp(x, top) if abs(x) > noise else mp.zero for x in parts]


def exponential(mp: Context, n: int, entries: Sequence[Mpf]) -> list[Mpf]:
    if not all(mp.isfinite(infinite_if_vast(mp, x)) for x in entries):
        return [mp.nan] * (2 * n * n)
    wider = context(mp.prec + _GUARD_BITS)
    matrix = wider.matrix(n, n)
    for k, entry in enumerate(entries):
        matrix[k // n % n, k % n] += entry if k < n * n else wider.j * entry
    result = wider.expm(matrix)
    return [within_range(mp, mp.mpf(x)) for x in [z.real for z in result] + [z.imag for z in result]]
