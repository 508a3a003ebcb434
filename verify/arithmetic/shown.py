"""The mpmath numbers that users get. Each prints, computes and pickles with the precision that it was asked for in."""

from functools import cache
from typing import Any

import mpmath

from verify.arithmetic.precise import Context


def shown_real(parts: tuple[int, ...], bits: int) -> mpmath.mpf:
    """Returns the number with this sign, mantissa, exponent and length, as mpmath lists them."""
    mp = _context(bits)
    return +mp.make_mpf(parts)


def shown_complex(real: mpmath.mpf, imag: mpmath.mpf) -> mpmath.mpc:
    return real.context.make_mpc((real._mpf_, imag._mpf_))


@cache
def _context(bits: int) -> Any:
    """A plain context's numbers are no `mpmath.mpf`, pickle as 53 bits, and show guard digits in their repr."""
    mp = Context(bits, 0, bits)
    real = {"context": mp, "__reduce__": lambda x: (shown_real, (x._mpf_, bits)), "__repr__": lambda x: f"mpf('{x}')"}
    complex = {
        "context": mp,
        "__reduce__": lambda z: (shown_complex, (z.real, z.imag)),
        "__repr__": lambda z: f"mpc(real='{z.real}', imag='{z.imag}')",
    }
    for name, members in (("mpf", real), ("mpc", complex)):
        kind: Any = type(name, (getattr(mpmath, name),), members)
        kind._ctxdata = [kind, *getattr(mp, name)._ctxdata[1:]]
        setattr(mp, name, kind)
    return mp
