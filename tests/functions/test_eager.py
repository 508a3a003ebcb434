"""The vocabulary on NumPy floats beside the traced one, and numbers known only to within an error."""

import numpy as np
import pytest

import verify as v

A = np.array([[2, 0.5], [0.5, 1]])
ARGUMENTS = {
    **dict.fromkeys(("polyder", "roots"), ([1, -3, 2],)),
    "polyval": ([1, -3, 2], A),
    **dict.fromkeys(("arctan2", "comb", "solve", "kron", "maximum", "minimum"), (A, -A[::-1])),
    **dict.fromkeys(("arccos", "arcsin", "arctanh"), (A / 3,)),
    "arccosh": (A + 1,),
    "clip": (A, 0.75, 1.5),
    "eye": (3,),
    "funm": (A, lambda values: 1 / (1 + values)),
    "outer": (A[0], A[1]),
    "sort": (A[0],),
    "where": (A > 0.75, A, 7),
    "within": (A, 1e-30),
}


@pytest.mark.parametrize("name", sorted(set(v.eager.__all__) - {"eigh", "pi"}))
def test_eager_functions_are_the_traced_ones(name):
    arguments = ARGUMENTS.get(name, (A,))
    assert getattr(v.eager, name)(*arguments) == pytest.approx(np.array(getattr(v, name)(*arguments), complex))


def test_eager_sqrtm_takes_a_singular_matrix():
    for x in np.random.default_rng(0).normal(size=(10, 3)):
        assert v.eager.sqrtm(np.outer(x, x)) == pytest.approx(np.outer(x, x) / np.linalg.norm(x), abs=1e-7)
    with np.errstate(invalid="ignore"):
        assert np.isnan(v.eager.sqrtm(-A)).all()


def test_only_balls_see_the_error():
    x = v.within([1, 2], [0.25, 0])
    assert v.evaluate(x, arithmetic="float").tolist() == v.evaluate(x, arithmetic="mpmath").tolist() == [1, 2]
    wide, exact = v.evaluate(x, arithmetic="ball")
    assert (wide.contains(0.75), wide.contains(1.25), wide.contains(1.26), exact == 2) == (True, True, False, True)


@pytest.mark.parametrize(("error", "verdict"), [(0.05, "refuted"), (0.2, "inconclusive")])
def test_a_witness_has_to_clear_the_error(error, verdict):
    claim = v.claim(x=v.real(0, 1), effort=0.02)(lambda x: v.within(x, error) <= 0.9)
    assert v.check(claim, profile="quick", seed=0, jobs=1).verdict == verdict


@pytest.mark.parametrize("other", [lambda x: x, lambda x: v.within(x, 0.1)])
def test_no_identity_is_proved_of_an_estimate(other):
    claim = v.claim(x=v.real(0, 1), effort=0.02)(lambda x: v.within(x, 0.1) == other(x))
    assert v.check(claim, profile="quick", seed=0, jobs=1).verdict == "survived"


def test_an_eager_array_keeps_its_imaginary_parts():
    for entries in (np.array([[0, -1j], [1j, 0]]), np.array([[0, -1j], [1j, 0]], object)):
        assert v.eager.eigvalsh(v.eager.array(entries)) == pytest.approx([-1, 1])
