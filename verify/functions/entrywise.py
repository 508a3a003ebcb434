"""Functions that act on each entry."""

from verify.errors import ClaimError
from verify.programs.graph import EPSILON, Op
from verify.tracing.nodes import each
from verify.tracing.values import Like, Value, condition, value

_FLOOR_NOISE = 64


def _real(op: Op, *operands: Like) -> Value:
    return Value(each(op, *(value(x).reals(op.name.lower()) for x in operands)))


def exp(x: Like) -> Value:
    """Of real numbers only."""
    return Value(each(Op.EXP, value(x).reals("exp", "for a phase, take an input from v.unit_vector(1, complex=True)")))


def log(x: Like) -> Value:
    """The natural logarithm; log 0 is -inf."""
    return _real(Op.LOG, x)


def sqrt(x: Like) -> Value:
    return _real(Op.SQRT, x)


def xlogx(x: Like) -> Value:
    """x log x, which is 0 at 0."""
    return _real(Op.XLOGX, x)


def lgamma(x: Like) -> Value:
    """log Γ(x), which is inf at 0 and undefined below it."""
    return _real(Op.LGAMMA, x)


def floor(x: Like) -> Value:
    """Balls decide it exactly. The other arithmetics take a number within rounding of a whole one to be whole."""
    x = value(x)
    lifted = x + _FLOOR_NOISE * Value(EPSILON) * minimum(abs(x), 2**32)
    return Value(each(Op.EITHER, _real(Op.FLOOR, lifted).re, _real(Op.FLOOR, x).re))


def minimum(x: Like, y: Like) -> Value:
    return _real(Op.MINIMUM, x, y)


def maximum(x: Like, y: Like) -> Value:
    return _real(Op.MAXIMUM, x, y)


def clip(x: Like, low: Like, high: Like) -> Value:
    """Either bound may be None."""
    raised = value(x) if low is None else maximum(x, low)
    return raised if high is None else minimum(raised, high)


def where(test: Like, if_true: Like, if_false: Like) -> Value:
    """Only the chosen branch has to be defined."""
    return select(condition(test), value(if_true), value(if_false))


def select(truth: Value, if_true: Value, if_false: Value) -> Value:
    real = each(Op.SELECT, truth.re, if_true.re, if_false.re)
    if if_true.im is None and if_false.im is None:
        return Value(real)
    return Value(real, each(Op.SELECT, truth.re, if_true.imag.re, if_false.imag.re))


def sort(x: Like) -> Value:
    """A vector's entries in ascending order."""
    x = value(x)
    if x.ndim != 1:
        raise ClaimError(f"sort needs a vector, not shape {x.shape}")
    entries = list(Value(x.reals("sort")))
    for last in range(len(entries) - 1, 0, -1):
        for k in range(last):
            entries[k : k + 2] = minimum(*entries[k : k + 2]), maximum(*entries[k : k + 2])
    return value(entries)
