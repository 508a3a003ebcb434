"""Folding, merging and fingerprints, against plain evaluation in Fractions."""

import copy
import operator
import pickle
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from verify.primitives.exponential import EXP, LOG, POWER
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, NEGATE, SUBTRACT, total
from verify.primitives.leaves import CONSTANT, DATUM, INPUT, ONE, ZERO, constant
from verify.primitives.piecewise import ABS, EQUAL, LESS, MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Form, Node, rational
from verify.primitives.structure import EITHER
from verify.programs import analysis
from verify.programs.analysis import vanishes
from verify.programs.program import Program

MEANINGS = {
    ADD: operator.add,
    SUBTRACT: operator.sub,
    MULTIPLY: operator.mul,
    DIVIDE: operator.truediv,
    NEGATE: operator.neg,
    ABS: abs,
    MINIMUM: min,
    MAXIMUM: max,
    LESS: lambda x, y: Fraction(x < y),
    EQUAL: lambda x, y: Fraction(x == y),
    SELECT: lambda test, x, y: x if test else y,
    DOT: lambda *factors: sum(map(operator.mul, factors[::2], factors[1::2])),
}
ARITIES = {NEGATE: 1, ABS: 1, SELECT: 3, DOT: 4}
INPUTS = dict(zip("xyz", (Node(INPUT, (), k) for k in range(3)), strict=True))
X, Y, Z = INPUTS.values()
fractions = st.sampled_from([0, 0, 1, 1, -1, 2, Fraction(1, 3), Fraction(-5, 2)]).map(Fraction)


def trees(ops):
    def grow(below):
        return st.one_of([st.tuples(st.just(op), *[below] * ARITIES.get(op, 2)) for op in ops])

    return st.recursive(fractions | st.sampled_from("xyz"), grow, max_leaves=12)


def build(tree):
    if not isinstance(tree, tuple):
        return INPUTS[tree] if isinstance(tree, str) else constant(tree)
    op, args = tree[0], [build(branch) for branch in tree[1:]]
    return op(*args)


def meaning(tree, point):
    if not isinstance(tree, tuple):
        return point["xyz".index(tree)] if isinstance(tree, str) else tree
    return MEANINGS[tree[0]](*(meaning(branch, point) for branch in tree[1:]))


def run(program, point):
    values = []
    for op, args, data in program.steps:
        is_leaf = op in (INPUT, CONSTANT)
        values.append((point[data] if op is INPUT else data) if is_leaf else MEANINGS[op](*(values[k] for k in args)))
    return [values[k] for k in program.outputs]


@given(st.lists(trees(MEANINGS), min_size=1, max_size=4), st.tuples(fractions, fractions, fractions))
def test_folding_merging_and_trimming_keep_the_value(forest, point):
    try:
        expected = [meaning(tree, point) for tree in forest]
    except ZeroDivisionError:
        return
    program = Program.of([build(tree) for tree in forest], Form.RIGOROUS)
    assert run(pickle.loads(pickle.dumps(program)), point) == expected
    assert run(Program(program.steps, program.outputs[-1:]).trimmed(), point) == expected[-1:]


@pytest.mark.parametrize("op", [op for op in MEANINGS if op not in ARITIES])
def test_swapped_operands_merge_only_if_they_commute(op):
    program = Program.of([op(X, Y), op(Y, X)], Form.RIGOROUS)
    commutes = MEANINGS[op](Fraction(2), Fraction(3)) == MEANINGS[op](Fraction(3), Fraction(2))
    assert (program.outputs[0] == program.outputs[1]) == commutes


def test_equal_data_of_different_meanings_stay_apart():
    nodes = [ONE, Y, Node(DATUM, (), (1.0, 1e-13)), Node(DATUM, (), (1.0, 1e-10))]
    assert len(Program.of(nodes, Form.RIGOROUS).steps) == len(nodes)


def test_each_program_takes_its_own_form():
    either = Node(EITHER, (X, Y))
    assert [run(Program.of([either], form), (5, 7)) for form in (Form.APPROXIMATE, Form.RIGOROUS)] == [[5], [7]]


@pytest.mark.parametrize("numerator", [ZERO, ONE])
def test_division_by_zero_is_left_to_the_arithmetic(numerator):
    assert DIVIDE(numerator, ZERO).primitive is DIVIDE


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda node: pickle.loads(pickle.dumps(node))])
def test_a_copy_of_zero_is_still_false(duplicate):
    assert SELECT(duplicate(ZERO), X, Y) is Y
    assert rational(DIVIDE(ONE, duplicate(ZERO))) is None


def test_repeated_squaring_stops_folding():
    node = constant(3)
    for _ in range(100):
        node = MULTIPLY(node, node)
    assert rational(node) is None


def test_a_deep_graph_needs_no_recursion():
    node = total([X] * 5000)
    assert run(Program.of([node], Form.RIGOROUS), (2,)) == [10_000]
    assert not vanishes(node)


def test_the_modulus_is_prime():
    assert sympy.isprime(analysis._PRIME)


@given(trees([ADD, SUBTRACT, MULTIPLY, NEGATE, DOT]))
def test_a_polynomial_vanishes_exactly_when_sympy_expands_it_to_zero(tree):
    symbols = sympy.symbols("x y z")
    mirrored = meaning(tree, symbols) - meaning(tree, symbols[::-1])

    def swapped(branch):
        return (
            (branch[0], *map(swapped, branch[1:]))
            if type(branch) is tuple
            else {"x": "z", "z": "x"}.get(branch, branch)
        )

    assert vanishes(SUBTRACT(build(tree), build(swapped(tree)))) == (sympy.expand(mirrored) == 0)


def test_other_operations_match_only_on_equal_arguments():
    def difference(first, second):
        return vanishes(SUBTRACT(first, second))

    assert difference(EXP(total([X, Y, Z])), EXP(total([Z, Y, X])))
    assert difference(MULTIPLY(DIVIDE(X, Y), Y), X)
    assert not difference(EXP(X), EXP(Y))
    assert not difference(EXP(X), LOG(X))
    assert not difference(POWER(X, Y), POWER(Y, X))
    assert not vanishes(DIVIDE(ZERO, SUBTRACT(X, X)))
