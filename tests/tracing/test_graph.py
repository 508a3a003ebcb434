"""Folding, merging and fingerprints, against plain evaluation in Fractions."""

import copy
import operator
import pickle
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from verify.programs import identity
from verify.programs.graph import ONE, ZERO, Node, Op, apply, constant, dot, rational, total
from verify.programs.identity import vanishes
from verify.programs.program import Program

MEANINGS = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: operator.truediv,
    Op.NEGATE: operator.neg,
    Op.ABS: abs,
    Op.MINIMUM: min,
    Op.MAXIMUM: max,
    Op.LESS: lambda x, y: Fraction(x < y),
    Op.EQUAL: lambda x, y: Fraction(x == y),
    Op.SELECT: lambda test, x, y: x if test else y,
    Op.DOT: lambda *factors: sum(map(operator.mul, factors[::2], factors[1::2])),
}
ARITIES = {Op.NEGATE: 1, Op.ABS: 1, Op.SELECT: 3, Op.DOT: 4}
INPUTS = dict(zip("xyz", (Node(Op.INPUT, (), k) for k in range(3)), strict=True))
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
    return dot(args[::2], args[1::2]) if op is Op.DOT else apply(op, *args)


def meaning(tree, point):
    if not isinstance(tree, tuple):
        return point["xyz".index(tree)] if isinstance(tree, str) else tree
    return MEANINGS[tree[0]](*(meaning(branch, point) for branch in tree[1:]))


def run(program, point):
    values = []
    for op, args, data in program.steps:
        is_leaf = op in (Op.INPUT, Op.CONSTANT)
        values.append(
            (point[data] if op is Op.INPUT else data) if is_leaf else MEANINGS[op](*(values[k] for k in args))
        )
    return [values[k] for k in program.outputs]


@given(st.lists(trees(MEANINGS), min_size=1, max_size=4), st.tuples(fractions, fractions, fractions))
def test_folding_merging_and_trimming_keep_the_value(forest, point):
    try:
        expected = [meaning(tree, point) for tree in forest]
    except ZeroDivisionError:
        return
    program = Program.of([build(tree) for tree in forest], rigorous=True)
    assert run(pickle.loads(pickle.dumps(program)), point) == expected
    assert run(Program(program.steps, program.outputs[-1:]).trimmed(), point) == expected[-1:]


@pytest.mark.parametrize("op", [op for op in MEANINGS if op not in ARITIES])
def test_swapped_operands_merge_only_if_they_commute(op):
    program = Program.of([apply(op, X, Y), apply(op, Y, X)], rigorous=True)
    commutes = MEANINGS[op](Fraction(2), Fraction(3)) == MEANINGS[op](Fraction(3), Fraction(2))
    assert (program.outputs[0] == program.outputs[1]) == commutes


def test_equal_data_of_different_meanings_stay_apart():
    nodes = [ONE, Y, Node(Op.ROUNDED, (), (1.0, 1e-13)), Node(Op.ROUNDED, (), (1.0, 1e-10))]
    assert len(Program.of(nodes, rigorous=True).steps) == len(nodes)


def test_each_program_takes_its_own_form():
    either = Node(Op.EITHER, (X, Y))
    assert [run(Program.of([either], rigorous=flag), (5, 7)) for flag in (False, True)] == [[5], [7]]


@pytest.mark.parametrize("numerator", [ZERO, ONE])
def test_division_by_zero_is_left_to_the_arithmetic(numerator):
    assert apply(Op.DIVIDE, numerator, ZERO).op is Op.DIVIDE


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda node: pickle.loads(pickle.dumps(node))])
def test_a_copy_of_zero_is_still_false(duplicate):
    assert apply(Op.SELECT, duplicate(ZERO), X, Y) is Y
    assert rational(apply(Op.DIVIDE, ONE, duplicate(ZERO))) is None


def test_repeated_squaring_stops_folding():
    node = constant(3)
    for _ in range(100):
        node = apply(Op.MULTIPLY, node, node)
    assert rational(node) is None


def test_a_deep_graph_needs_no_recursion():
    node = total([X] * 5000)
    assert run(Program.of([node], rigorous=True), (2,)) == [10_000]
    assert not vanishes(node)


def test_the_modulus_is_prime():
    assert sympy.isprime(identity._PRIME)


@given(trees([Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.NEGATE, Op.DOT]))
def test_a_polynomial_vanishes_exactly_when_sympy_expands_it_to_zero(tree):
    symbols = sympy.symbols("x y z")
    mirrored = meaning(tree, symbols) - meaning(tree, symbols[::-1])

    def swapped(branch):
        return (
            (branch[0], *map(swapped, branch[1:]))
            if type(branch) is tuple
            else {"x": "z", "z": "x"}.get(branch, branch)
        )

    assert vanishes(apply(Op.SUBTRACT, build(tree), build(swapped(tree)))) == (sympy.expand(mirrored) == 0)


def test_other_operations_match_only_on_equal_arguments():
    def difference(first, second):
        return vanishes(apply(Op.SUBTRACT, first, second))

    assert difference(apply(Op.EXP, total([X, Y, Z])), apply(Op.EXP, total([Z, Y, X])))
    assert difference(apply(Op.MULTIPLY, apply(Op.DIVIDE, X, Y), Y), X)
    assert not difference(apply(Op.EXP, X), apply(Op.EXP, Y))
    assert not difference(apply(Op.EXP, X), apply(Op.LOG, X))
    assert not difference(apply(Op.POWER, X, Y), apply(Op.POWER, Y, X))
    assert not vanishes(apply(Op.DIVIDE, ZERO, apply(Op.SUBTRACT, X, X)))
