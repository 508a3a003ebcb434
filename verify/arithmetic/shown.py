"""The mpmath numbers that users get. Each prints, computes and pickles with the digits that were asked for."""

import math
from functools import cache
from typing import Any

import mpmath

from verify.arithmetic.precise import Context


def bits_for(digits: int) -> int:
    """Returns the precision for that many digits, with guard bits that are never printed."""
    return math.ceil(digits * math.log2(10)) + 8


def shown_real(parts: tuple[int, ...], digits: int) -> mpmath.mpf:
    """Returns the number with this sign, mantissa, exponent and length, as mpmath lists them."""
    return +_context(digits).make_mpf(parts)


def shown_complex(real: mpmath.mpf, imag: mpmath.mpf) -> mpmath.mpc:
    return real.context.make_mpc((real._mpf_, imag._mpf_))


@cache
def _context(digits: int) -> Any:
    """A plain context's numbers are no `mpmath.mpf`, pickle as 53 bits, and print their guard bits."""
    mp = Context(bits := bits_for(digits), 0, bits)
    real = {"__reduce__": lambda x: (shown_real, (x._mpf_, digits)), "__repr__": lambda x: f"mpf('{x}')"}
    complex = {
        "__reduce__": lambda z: (shown_complex, (z.real, z.imag)),
        "__repr__": lambda z: f"mpc(real='{z.real}', imag='{z.imag}')",
    }
    for name, members in (("mpf", real), ("mpc", complex)):
        shared = {"context": mp, "__str__": lambda x: mp.nstr(x, digits)}
        kind: Any = type(name, (getattr(mpmath, name),), shared | members)
        kind._ctxdata = [kind, *getattr(mp, name)._ctxdata[1:]]
        setattr(mp, name, kind)
    return mp
