"""Every rule of every primitive, against the rule for mpmath. A new record is tested here without another line."""

import itertools
import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from flint import arb, arb_poly, fmpq

import verify as v
from verify.arithmetic.algebra.polynomials import NotShownError
from verify.arithmetic.balls.numbers import UNKNOWN, ball, is_finite, is_undefined
from verify.arithmetic.precise import context
from verify.arithmetic.precision import working_precision
from verify.arithmetic.taylor_models import ORDERS, Models
from verify.backends.algebra import Exact
from verify.backends.balls import NOT_NEGATIVE, Balls
from verify.backends.evaluation import midpoint
from verify.backends.interpreter import Interpreter
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.backends.taylor import Taylor
from verify.primitives.exponential import SQRT
from verify.primitives.field import ADD, MULTIPLY
from verify.primitives.leaves import CONSTANT, INPUT, constant
from verify.primitives.record import PRIMITIVES, Form, MissingRuleError, Node, Primitive
from verify.programs.analysis import is_total
from verify.programs.derivatives import derivatives
from verify.programs.program import Program, Step
from verify.script import helpers, stepwise
from verify.tracing.numpy_support import imported

inf, nan, mp = math.inf, math.nan, context(400)
SIZES = [5e-324, 1e-310, 1e-200, 0.1, 0.5, 1.0, 1 + 2**-52, 2.0, 3.75, 709.5, 745.0, 1e15, 1e200, 1.7e308, inf]
EDGES = [0.0, -0.0, nan, *SIZES, *(-x for x in SIZES)]
FEW = [0.0, 1.0, -2.5, inf, -inf, nan]
COMPUTING = [primitive for primitive in PRIMITIVES.values() if primitive.points]


def each(having=lambda primitive: primitive.arity != 0):
    return pytest.mark.parametrize("primitive", list(filter(having, COMPUTING)), ids=str)


@pytest.fixture(autouse=True)
def precision():
    with working_precision(128, 300):
        yield


def operands(primitive, values, few=None):
    """Each choice of operands from the values, with the restricted ones as in the record."""
    free = len(primitive.points[0]) - primitive.restricted
    fixed = sorted({point[: primitive.restricted] for point in primitive.points})
    choices = itertools.product(few if few and free > 2 else values, repeat=free)
    return [(*first, *rest) for rest in choices for first in fixed]


def leaf(x):
    """The float itself: an input would stand for its decimal, and could not be infinite."""
    return Node(CONSTANT, (), Fraction(x) if math.isfinite(x) else x)


def program_of(*nodes):
    return Program.of(nodes, Form.APPROXIMATE)


def at(primitive, point):
    return program_of(Node(primitive, tuple(map(leaf, point))))


def truth_at(primitive, point):
    return primitive.mpmath(mp, *map(mp.mpf, point))


def on_tape(primitive, points, wide=False):
    tape = Tape(program_of(Node(primitive, tuple(Node(INPUT, (), k) for k in range(len(points[0]))))), wide=wide)
    if not primitive.restricted:
        return tape(np.array(points, float).T)[0]
    return np.array([tape(np.array([point] * 32, float).T)[0, 0] for point in points])


def encloses(number, truth):
    if number is UNKNOWN:
        return True
    if not is_finite(number) or not mp.isfinite(truth):
        return type(number) is float and (mp.isnan(truth) if is_undefined(number) else number == truth)
    with working_precision(300):  # mpmath's own error is far smaller
        return ball(number).overlaps(arb(truth) * arb(1, 2.0**-280))


def test_every_primitive_that_computes_has_its_rules_and_points():
    for primitive in PRIMITIVES.values():
        if primitive.floats and primitive.arity != 0 and not hasattr(primitive, "work_cells"):
            assert primitive.points, primitive
            assert all((primitive.mpmath, primitive.balls, primitive.taylor, primitive.script)), primitive


def test_a_missing_rule_raises():
    try:
        program = program_of(Node(Primitive("without_rules", 1), (Node(INPUT, (), 0),)))
        for run in (Tape, lambda p: in_mpmath(p, 100), lambda p: Interpreter(p, Balls())):
            with pytest.raises(MissingRuleError, match="without_rules"):
                run(program)
    finally:
        del PRIMITIVES["without_rules"]


@each()
def test_the_arithmetics_agree(primitive):
    points = [*primitive.points, *operands(primitive, EDGES, FEW)]
    for point, rough in zip(points, on_tape(primitive, points), strict=True):
        truth, (enclosure,) = truth_at(primitive, point), Interpreter(at(primitive, point), Balls())()
        slack = 1e-320 if primitive.cost > 0.7 else 1e-323
        is_nearly_whole = primitive.name == "power" and point[0] < 0 and 0 < abs(point[1]) % 1 < 1e-12
        if not is_nearly_whole:  # floats take such an exponent for a whole one
            assert rough == pytest.approx(float(truth), rel=primitive.accuracy, abs=slack, nan_ok=True), point
        is_vast = primitive.cost > 0.5 and 1e15 <= abs(point[-1]) < inf  # mpmath may overflow, and balls may give up
        if not is_vast and not (is_nearly_whole and abs(point[1]) < 1e-100):
            assert enclosure is not UNKNOWN, point
            assert encloses(enclosure, truth), point
            assert float(midpoint(enclosure, mp)) == pytest.approx(float(truth), rel=1e-15, abs=0, nan_ok=True), point


@each(lambda primitive: primitive.arity == 1)
def test_floats_are_accurate_between_the_test_points(primitive):
    rng = np.random.default_rng(0)
    x = np.concatenate([rng.uniform(-10, 10, 150), rng.normal(size=50) * 10 ** rng.uniform(-12, 0, 50)])
    truths = [float(truth_at(primitive, [point])) for point in x]
    np.testing.assert_allclose(on_tape(primitive, x[:, None]), truths, rtol=3 * primitive.accuracy)


@each(lambda _: True)
def test_wide_floats_have_about_30_digits(primitive):
    for point, factor in itertools.product(primitive.points, (Fraction(1), Fraction(29, 30), Fraction(3, 7))):
        blur = MULTIPLY(SQRT(constant(Fraction(101, 100))), constant(factor))
        nodes = [leaf(x) if k < primitive.restricted else MULTIPLY(leaf(x), blur) for k, x in enumerate(point)]
        program = program_of(Node(primitive, tuple(nodes)))
        [wide], [truth] = Tape(program, wide=True).constants(), in_mpmath(program, 400)()
        assert abs(mp.exactly(wide) - truth) < 1e-29 * max(1, abs(truth), *map(abs, point)), point


@each()
def test_special_values_in_wide_floats_are_those_of_plain_ones(primitive):
    points = operands(primitive, [0, 1, -1, 2.5, 1e-310, 800, -800, inf, -inf, nan], FEW)
    np.testing.assert_allclose(on_tape(primitive, points, True), on_tape(primitive, points), rtol=1e-12, atol=1e-320)


CENTRES = [-3.0, -1e-9, 0.0, 1e-9, 0.1, 0.375, 1.0, 2.5]
BALLS = [(centre, radius) for centre in CENTRES for radius in (0, 1e-8, 0.3)] + [(inf, 0), (-inf, 0)]


@each(lambda primitive: primitive.arity in (1, 2) and primitive.name != "better_pivot")
def test_a_ball_encloses_the_result_at_each_of_its_points(primitive):
    for chosen in operands(primitive, BALLS):
        fixed, free = chosen[: primitive.restricted], chosen[primitive.restricted :]
        balls = Balls()
        enclosure = balls.apply(primitive, *map(fmpq, fixed), *(c if math.isinf(c) else arb(c, r) for c, r in free))
        inside = [{c, c - 0.999 * r, c + 0.999 * r, 0.0 if abs(c) < r else c} for c, r in free]
        for point in itertools.product(*inside):
            truth = truth_at(primitive, (*fixed, *point))
            is_excused = mp.isnan(truth) and balls.presumed == {NOT_NEGATIVE}
            assert is_excused or encloses(enclosure, truth), (chosen, point)


@each(lambda primitive: primitive.arity != 0 and not primitive.is_lazy)
@pytest.mark.parametrize("other", [fmpq(0), fmpq(1), arb(2, 0.1), inf])
def test_nothing_is_learnt_from_an_unknown(primitive, other):
    count, fixed = len(primitive.points[0]), list(map(fmpq, primitive.points[0][: primitive.restricted]))
    for unknown in range(len(fixed), count):
        given = [*fixed, *(UNKNOWN if k == unknown else other for k in range(len(fixed), count))]
        result = Balls().apply(primitive, *given)
        at_any_number = truth_at(primitive, [0.75 if x is UNKNOWN else float(x) for x in given])
        assert result is UNKNOWN or (is_undefined(result) and mp.isnan(at_any_number))


@each()
def test_one_that_is_called_total_is_finite_wherever_its_operands_are(primitive):
    for point in operands(primitive, [0, 1, -1, 0.5, -2.5, 800, -800]):
        if is_total(Node(primitive, tuple(map(leaf, point)))):
            assert mp.isfinite(truth_at(primitive, point)), point


@each()
def test_simplifying_keeps_the_value(primitive):
    for point in operands(primitive, [0, 1, -1, 0.5, -2.5]):
        [simpler] = in_mpmath(program_of(primitive(*(constant(Fraction(x)) for x in point))), 400)()
        assert float(simpler) == pytest.approx(float(truth_at(primitive, point)), rel=1e-15, nan_ok=True), point


@each(lambda _: True)
def test_the_script_computes_the_same(primitive):
    for point in [*primitive.points, *operands(primitive, [0, 1, -1, -2.5, 3])]:
        names = {"mp": mp, "mpf": mp.mpf, **{f"t{k}": mp.mpf(x) for k, x in enumerate(point)}}
        formulas = [stepwise._formula(Step(primitive, tuple(range(len(point))), None))]
        if helpers.name_of(primitive) in helpers.sources():
            formulas.append(f"{helpers.name_of(primitive)}({', '.join(f't{k}' for k in range(len(point)))})")
        truth = pytest.approx(float(truth_at(primitive, point)), rel=1e-15, nan_ok=True)
        for formula in formulas:
            exec(f"{helpers.needed_by(formula, {})}\nfound = {formula}", names)
            assert float(names["found"]) == truth, (formula, point)


@each(lambda primitive: primitive.numpy)
def test_numpy_computes_the_same_and_takes_values(primitive):
    for point in primitive.points:
        truth = pytest.approx(float(truth_at(primitive, point)), rel=1e-14)
        assert getattr(v.eager, primitive.name)(*point) == truth
        assert float(getattr(v, primitive.name)(*point)) == truth
        if isinstance(primitive.numpy, str):
            assert float(imported(primitive.numpy)(*map(v.array, point))) == truth


def along_a_curve(primitive, point, t, add, multiply, number):
    """The operands as functions of t, which are those of the point at t = 0."""
    curve = multiply(t, add(number(1), multiply(t, number(0.5))))
    free = enumerate(point[primitive.restricted :], 1)
    return [*map(number, point[: primitive.restricted]), *(add(number(x), multiply(curve, number(k))) for k, x in free)]


def truth_along(primitive, point, t):
    return primitive.mpmath(mp, *along_a_curve(primitive, point, t, mp.fadd, mp.fmul, mp.mpf))


@each(lambda primitive: primitive.slopes)
def test_the_derivatives_are_mpmaths(primitive):
    for point in primitive.points:
        t = Node(INPUT, (), 0)
        result = Node(primitive, tuple(along_a_curve(primitive, point, t, ADD, MULTIPLY, leaf)))
        ours = in_mpmath(program_of(*(derivatives([result], t, leaf(0), k)[0] for k in (1, 2, 5))), 400)()
        expected = [mp.diff(lambda t: truth_along(primitive, point, t), 0, k, h=1e-18) for k in (1, 2, 5)]  # noqa: B023
        assert list(map(float, ours)) == pytest.approx(list(map(float, expected)), rel=1e-12, abs=1e-200), point
        slopes = in_mpmath(program_of(*primitive.slopes(result, *result.args)), 400)([0])
        by_chain_rule = sum(k * slope for k, slope in enumerate(slopes[primitive.restricted :], 1))
        assert float(by_chain_rule) == pytest.approx(float(expected[0]), rel=1e-12, abs=1e-200), point


@each()
@pytest.mark.parametrize("reach", [Fraction(1, 64), Fraction(1, 8), 1, 3], ids=str)
@pytest.mark.parametrize("variables", [1, 2])
def test_a_taylor_model_contains_the_value(primitive, reach, variables):
    models, modelled = Models(variables, False), 0
    for point in primitive.points:
        t = models.variable(0, arb(0), arb(fmpq(*reach.as_integer_ratio())))
        given = along_a_curve(primitive, point, t, arb_poly.__add__, models.product, lambda x: arb_poly([x]))
        if (model := Taylor(models).apply(primitive, *given)) is None:
            continue
        modelled += 1
        for z in (fmpq(k, 8) for k in range(-8, 9)):
            terms = (model[k] * z ** powers[0] for powers, k in models.positions.items() if not any(powers[1:]))
            enclosure = sum(terms) + model[models.size] * abs(z) ** ORDERS[variables]
            truth = truth_along(primitive, point, mp.exactly(reach * Fraction(str(z))))
            assert mp.isfinite(truth)
            assert primitive.name == "better_pivot" or encloses(enclosure, truth), (point, z)
    assert modelled or reach > Fraction(1, 64)


def test_the_remainder_covers_a_series_whose_signs_change():
    """The series of sine on [0, 6] about 3, cut off at order 16, is wrong by 6.3e-7 at an end."""
    models = Models(1, False)
    model = Taylor(models).apply(PRIMITIVES["sin"], models.variable(0, arb(3), arb(3)))
    errors = [abs(mpmath.sin(3 + 3 * z) - sum(float(model[k]) * z**k for k in range(16))) for z in (-1, 1)]
    assert 6e-7 < max(errors) <= float(model[16].rad()) < 3e-6


@each(lambda primitive: primitive.algebra)
def test_algebra_has_the_right_signs_and_enclosure(primitive):
    for point in [*primitive.points, *operands(primitive, [0, 1, -2])]:
        exact, truth = Exact(), truth_at(primitive, point)
        try:
            found = exact.apply(primitive, *(exact.constant(Fraction(x)) for x in point))
        except NotShownError:
            assert point not in primitive.points
            continue
        assert mp.isfinite(truth)
        assert mp.sign(truth) in found.signs
        assert encloses(found.enclosure, truth)
        if "opaque" not in str(found.formula):
            assert float(found.formula.evalf(30)) == pytest.approx(float(truth), rel=1e-15)
