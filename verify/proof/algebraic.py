"""Which programs `polynomial/translation.py` can turn into polynomials."""

from verify.primitives.exponential import POWER, SQRT
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.leaves import CONSTANT, INPUT
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM
from verify.primitives.spectral import EIGH
from verify.primitives.structure import RESULT, ZERO_IF_DEFINED, ZERO_IF_FINITE
from verify.programs.program import Program

_LARGEST_MATRIX = 4  # whose eigenvalues are taken
_ALGEBRAIC = {INPUT, CONSTANT, ADD, SUBTRACT, NEGATE, MULTIPLY, DOT, DIVIDE, SQRT, ABS, MAXIMUM, MINIMUM}
_ALGEBRAIC |= {ZERO_IF_DEFINED, ZERO_IF_FINITE}


def is_algebraic(program: Program) -> bool:
    """Returns whether it has only arithmetic, fixed powers, absolute values, maxima and a few eigenvalues."""
    for primitive, args, data in program.steps:
        if primitive is POWER:
            fits = not program.varies[args[1]]
        elif primitive is EIGH:
            fits = data[0] <= _LARGEST_MATRIX
        elif primitive is RESULT:
            source = program.steps[args[0]]
            fits = source.primitive is EIGH and data < source.data[0]
        else:
            fits = primitive in _ALGEBRAIC
        if not fits:
            return False
    return True
