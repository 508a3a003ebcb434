import math
from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import sympy

from verify.backends.precise import in_mpmath
from verify.constants import fraction_of
from verify.errors import ClaimError
from verify.primitives.field import NEGATE
from verify.primitives.leaves import DATUM
from verify.primitives.record import Form, rational
from verify.programs.program import Program
from verify.tracing.literals import parse, real_constant

mp = mpmath.MPContext()
mp.dps = 60


@pytest.mark.parametrize(
    ("number", "meaning"),
    [
        (0.1, "1/10"),
        (-1.49, "-149/100"),
        (1e-300, "1e-300"),
        (-0.0, "0"),
        (1 / 3, "1/3"),
        (-355 / 113, "-355/113"),
        (1 / 30_000_001, "1/30000001"),
        (np.int64(2**62 + 1), 2**62 + 1),
        (Fraction(1, 3), "1/3"),
        (Decimal("0.12345678901234567890123"), "0.12345678901234567890123"),
        (mp.mpf(0.5), "1/2"),
    ],
)
def test_exact_constants(number, meaning):
    assert rational(real_constant(number)) == Fraction(meaning)


@pytest.mark.parametrize(
    ("number", "meaning"),
    [
        (1e6 * (0.1 + 0.2) - 3e5, 0),  # noise, whose few bits show how large the operands were
        (0.1 + 0.2, mp.mpf("0.3")),
        (-math.log(2), -mp.ln(2)),
        (math.exp(-740), mp.exp(-740)),  # a subnormal, which prints as 4.2e-322
        (1 + mp.mpf("1e-30"), 1 + mp.mpf("1e-30")),
        (mp.mpf("1e-400"), mp.mpf("1e-400")),
    ],
)
def test_the_doubt_of_any_other_covers_what_was_meant(number, meaning):
    node, sign = real_constant(number), 1
    if node.primitive is NEGATE:
        node, sign = node.args[0], -1
    assert node.primitive is DATUM
    centre, radius = node.data
    assert abs(sign * centre - meaning) < radius


def test_random_floats_are_not_taken_for_fractions():
    numbers = np.exp(np.random.default_rng(0).normal(0, 3, 20_000)).tolist()
    assert not any(map(fraction_of, numbers))


@pytest.mark.parametrize("number", [None, [1], mp.mpf("1e400")])
def test_what_is_no_constant_is_refused(number):
    with pytest.raises(ClaimError):
        real_constant(number)


@pytest.mark.parametrize(
    "text",
    ["1/2 - 3*sqrt(5)*I/10", "-I/sqrt(2)", "(1 + I)*(2 - 3*I)", " 0.1000000000000000000001", "1e-400", "(17 +\n 25)"],
)
def test_text_is_read_as_sympy_reads_it(text):
    found = mp.mpc(*in_mpmath(Program.of(parse(text), Form.APPROXIMATE), 200)())
    expected = mp.mpc(*map(str, sympy.sympify(text, rational=True).evalf(60).as_real_imag()))
    assert abs(found - expected) < 1e-50 * abs(expected)


@pytest.mark.parametrize("text", ["", "x", "2**3", "True", "1/I", "sqrt(I)", "sqrt(1, 2)", "print(1)", "1 +", "0x10"])
def test_other_text_is_refused(text):
    with pytest.raises(ClaimError):
        parse(text)
