"""Each rule and the translation, against plain evaluation at points."""

import itertools
import operator
from fractions import Fraction

import numpy as np
import pytest
from flint import fmpq, fmpq_mat
from hypothesis import given, settings
from hypothesis import strategies as st

import verify as v
from verify.errors import RefusalError
from verify.problem import Problem
from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import ring_of
from verify.proof.polynomial.subgoal import Fact, Subgoal
from verify.proof.polynomial.translation import translate

RING = ring_of(2)
X, Y = RING.gens()
HOLDS = {">=": operator.ge, ">": operator.gt, "==": operator.eq}

MONOMIALS = st.sampled_from([X**0, X, Y, X * X, X * Y, Y * Y])
POLYNOMIALS = st.lists(st.tuples(st.integers(-2, 2), MONOMIALS), min_size=1, max_size=3).map(
    lambda terms: sum(c * monomial for c, monomial in terms)
)
SIGNS, VARIABLES = st.sampled_from([1, -1]), st.integers(0, 1)
SQUARES = st.builds(
    rules.Squares,
    st.lists(st.integers(0, 1), max_size=2),
    st.tuples(POLYNOMIALS, POLYNOMIALS),
    st.tuples(*[st.integers(-1, 2).map(fmpq)] * 3).map(lambda x: [[x[0], x[1]], [x[1], x[2]]]),
)
ARGUMENTS = {
    rules.signs: (),
    rules.known: (VARIABLES,),
    rules.contradict: (VARIABLES,),
    rules.split: (POLYNOMIALS,),
    rules.zero: (VARIABLES,),
    rules.equation: (POLYNOMIALS,),
    rules.keep: (st.lists(VARIABLES),),
    rules.symmetry: (VARIABLES, st.just([[1, 0]])),
    rules.change: (VARIABLES, st.sampled_from([X + Y, -X, Y - X, X - 1, Y, X * Y, X * X])),
    rules.homogenise: (st.tuples(st.integers(0, 2), st.integers(0, 2)),),
    rules.inflate: (VARIABLES, st.integers(0, 3)),
    rules.rewrite: (VARIABLES, POLYNOMIALS),
    rules.eliminate: (VARIABLES, VARIABLES),
    rules.multiply: (POLYNOMIALS,),
    rules.factor: (POLYNOMIALS,),
    rules.bound: (MONOMIALS, SIGNS, POLYNOMIALS, POLYNOMIALS),
    rules.power: (MONOMIALS, SIGNS, st.integers(0, 3)),
    rules.squares: (st.lists(SQUARES, max_size=2),),
}


def fails_at(subgoal, point):
    meets = all(HOLDS[relation](p(*point), 0) for p, relation in subgoal.facts)
    return meets and not HOLDS[">" if subgoal.is_strict else ">="](subgoal.polynomial(*point), 0)


def failures(subgoal, reach):
    points = itertools.product(range(-reach, reach + 1), repeat=subgoal.ring.nvars())
    return (point for point in points if fails_at(subgoal, point))


def false_subgoals():
    """Returns subgoals that fail at some point whose coordinates are 0, 1 or -1."""
    rng, found = np.random.default_rng(0), []
    simple = [X, Y, -X, X * Y, X * X, X - Y, X + Y, X * Y - 1, X * X - Y, X * X + Y * Y, -X * X, 1 - Y * Y, 0 * X]
    while len(found) < 60:
        p, *facts = (simple[k] for k in rng.integers(len(simple), size=3))
        subgoal = Subgoal(tuple(Fact(q, str(rng.choice(list(HOLDS)))) for q in facts), p, bool(rng.integers(2)))
        if any(failures(subgoal, 1)):
            found.append(subgoal)
    return found


FALSE = false_subgoals()


@pytest.mark.parametrize("rule", ARGUMENTS, ids=lambda rule: rule.__name__)
@settings(max_examples=20)
@given(data=st.data())
def test_a_rule_leaves_something_false_of_a_false_subgoal(rule, data):
    arguments = list(map(data.draw, ARGUMENTS[rule]))
    for subgoal in FALSE:
        try:
            left = rule(subgoal, *arguments)
        except RefusalError:
            continue
        assert any(any(failures(x, reach)) for reach in (1, 2) for x in left)


@given(st.lists(st.integers(-2, 3), min_size=9, max_size=9), st.booleans())
def test_semidefiniteness_agrees_with_the_eigenvalues(entries, is_gram):
    G = np.reshape(entries, (3, 3))
    A = G[:, :2] @ G[:, :2].T if is_gram else G + G.T
    assert rules.is_positive_semidefinite(fmpq_mat(A.tolist())) == (np.linalg.eigvalsh(A)[0] > -1e-9)


class Credulous:
    """It takes every subgoal for proved, and keeps the last."""

    def count(self, terms):
        pass

    def prove_one(self, options, purpose):
        self.last = options[0]
        return 0


def translated(function):
    translate(Problem.of(v.claim(t=v.real())(function).parts[0], {}).goal, prover := Credulous())
    return prover.last


HERMITIAN = np.array([[2, 1 + 2j, -1j], [1 - 2j, -1, 3 + 1j], [1j, 3 - 1j, 1]])


def test_an_eigenvector_meets_the_facts_of_its_eigenvalue():
    subgoal = translated(lambda t: v.loewner_le(t * HERMITIAN, 0))
    values, vectors = np.linalg.eigh(HERMITIAN)
    point = [fmpq(*Fraction(x).as_integer_ratio()) for x in (1, *vectors[:, -1].real, *vectors[:, -1].imag)]
    assert [float(p(*point)) for p, _ in subgoal.facts] == pytest.approx([0], abs=1e-12)
    assert float(subgoal.polynomial(*point)) == pytest.approx(-values[-1])


def test_an_assumed_loewner_inequality_gives_the_principal_minors():
    def assuming(t):
        v.assume(v.loewner_le(HERMITIAN, t))
        return t >= 0

    subgoal, margin = translated(assuming), 7 * np.eye(3) - HERMITIAN
    subsets = [rows for count in (1, 2, 3) for rows in itertools.combinations(range(3), count)]
    minors = [np.linalg.det(margin[np.ix_(rows, rows)]).real for rows in subsets]
    assert [float(p(*[7] * subgoal.ring.nvars())) for p, _ in subgoal.facts] == pytest.approx(minors)
