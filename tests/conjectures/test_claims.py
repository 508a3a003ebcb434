"""What the search has to find in the paper's claims. Their default verdicts are tests of their own (-m conjecture)."""

import math
from dataclasses import replace
from fractions import Fraction

import pytest

import verify as v
from conjectures.eigenvectors import claims


def part_of(claim, name):
    return replace(claim, parts=tuple(part for part in claim.parts if part.name == name))


def too_strong(claim, by=Fraction(1, 10**9)):
    def strengthened(part):
        def function(**arguments):
            inputs = {name: arguments.pop(name) for name in part.domains}
            statement, assumed = part.state(inputs, arguments)
            v.assume(assumed)
            return statement.gap + by + statement.rhs <= statement.rhs

        return replace(part, function=function)

    return replace(claim, parts=tuple(map(strengthened, claim.parts)), worst_case=False)


@pytest.mark.parametrize("seed", range(10))
def test_conjecture1_is_refuted_at_the_smallest_size(seed):
    result = v.check(part_of(claims.conjecture1, "dyads"), n=2, T=4, samples=10**6, seed=seed)
    assert result.violation >= 6.88e-6
    assert claims.conjecture1.at(**result.witness).gap == pytest.approx(result.violation, 1e-12)


@pytest.mark.parametrize("seed", range(10))
def test_conjecture1_is_refuted_in_three_dimensions(seed):
    result = v.check(replace(claims.conjecture1, worst_case=False), n=3, T=5, seed=seed)
    assert result.verdict == "refuted"


def test_the_papers_grid_shows_no_violation_of_conjecture1():
    result = v.check(claims.conjecture1, strategy="exhaustive")
    assert result.verdict == "survived"
    assert [(case.exhaustive, case.evaluations) for case in result.cases] == [(True, 30**T) for T in (2, 3, 4, 5)]


@pytest.mark.parametrize("arithmetic", ["float", "mpmath", "ball"])
def test_known_witnesses(arithmetic):
    x = [v.array(direction) / v.norm(direction) for direction in ([1, 0], [1, 240], [1, -1], [1, 1])]
    sides = claims.conjecture1.at(x=x, arithmetic=arithmetic)
    assert [float(sides.lhs), float(sides.rhs)] == pytest.approx([1.2117618300082436, 1.2117549447679909], 1e-14)
    sides = claims.conjecture2_as_printed.at(A=[[1, 0], [0, 0]], B=[[0.5, 0.5], [0.5, 0.5]], r=0, arithmetic=arithmetic)
    assert [float(sides.lhs), float(sides.rhs)] == pytest.approx([-0.832991, -0.693147], abs=1e-6)


@pytest.mark.parametrize(
    ("T", "classical", "on_grid", "supremum"),
    [
        (4, 1.296682, 1.992441, 2 * math.log(2) + 9 / 16 * math.log(3)),
        (5, 1.402043, 2.379790, 11 * math.log(2) + 41 / 16 * math.log(3) - 5 * math.log(5)),
    ],
)
def test_floored_kt(T, classical, on_grid, supremum):
    result = v.check(claims.floored_kt, T=T, samples=2 * 10**6, seed=0)
    [grid] = [case.witness for case in result.cases if case.exhaustive]
    assert [float(grid.rhs), float(grid.lhs)] == pytest.approx([classical, on_grid], abs=5e-7)
    assert supremum - 1e-4 < float(result.worst.lhs) < supremum


TIGHT = [
    *((name, part) for name in ("theorem1", "theorem2", "conjecture3") for part in ("dyads", "mixed states")),
    ("lemma1", ""),
    ("conjecture2", ""),
]


@pytest.mark.parametrize("n", [2, 5])
@pytest.mark.parametrize(("name", "part"), TIGHT)
def test_a_tight_claim_made_too_strong_is_refuted(name, part, n):
    claim = too_strong(part_of(getattr(claims, name), part))
    sizes = {"r": 5} if name == "conjecture2" else {} if name == "lemma1" else {"T": 5}
    result = v.check(claim, n=n, **sizes, seed=0, jobs=1)
    assert result.verdict == "refuted"
    assert 0 < result.violation <= 1e-9


def test_conjecture2_at_r_0_is_lemma1():
    inputs = {"A": [[2, 1, 0], [1, 1, 0], [0, 0, 3]], "B": [[1, 1, 1], [1, 2, 0], [1, 0, 2]]}
    assert abs(claims.conjecture2.at(**inputs, r=0).gap - claims.lemma1.at(**inputs).gap) < 1e-28
