"""A small NumPy array keeps its exact entries. They are compared with mpmath."""

import math

import mpmath
import numpy as np
import pytest

import verify as v
from verify.as_written.arrays import doubted

mp = mpmath.MPContext()
mp.dps = 100
ROOT = mp.sqrt(2)


def fourier(n):
    k = np.arange(n)
    return np.exp(2j * np.pi * np.outer(k, k) / n) / np.sqrt(n)


H = np.array([[1, 1], [1, -1]]) / np.sqrt(2)
PAIR = np.kron(H, H)
F = fourier(4)
BELL = np.array([1.0, 0, 0, 1])
BELL /= math.sqrt(2)
EDITED = np.sqrt([2.0, 2.0])
EDITED[0] += 1e-20


def close_roots():
    return np.array([math.sqrt(2) + k * 1e-20 for k in (1, 3, 0)])


def overwritten():
    roots = np.sqrt([2.0, 2.0])
    view = roots[::-1]
    roots[0] = math.sqrt(2) + 1e-20
    roots *= 3
    return view[1] - view[0]


def assert_encloses(function, expected):
    """Returns the radius of the enclosure."""
    ball = v.claim(x=v.real(0, 1))(lambda x: x <= function()).at(x=0, arithmetic="ball", digits=60).rhs
    middle, radius = (mp.mpf(tuple(map(int, part.man_exp()))) for part in (ball.mid(), ball.rad()))
    assert abs(middle - expected) <= radius + mp.mpf("1e-90")
    return radius


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda: v.array(np.array([[1, 1], [1, -1]]) / math.sqrt(2))[1, 1], -1 / ROOT),
        (lambda: (-H).T.copy()[0, 1], -1 / ROOT),
        (lambda: (H @ H)[0, 1] + PAIR[3, 3], mp.mpf(0.5)),
        (lambda: v.sum(np.kron(PAIR, np.kron(H, np.eye(2)))[0]), 2 * ROOT),
        (lambda: np.outer(BELL, BELL)[0, 3], mp.mpf(0.5)),
        (
            lambda: v.sum(np.vstack([np.ones(3) / np.sqrt(3), [np.cos(1), -np.sin(1), 0]])[:, 1]),
            3 ** -mp.mpf(0.5) - mp.sin(1),
        ),
        (lambda: v.array(fourier(5).conj())[1, 2].imag, -mp.sin(4 * mp.pi / 5) / mp.sqrt(5)),
        (lambda: v.norm(F @ F.conj().T - np.eye(4)), 0),
        (lambda: v.sum(np.array([math.pi, 2 * math.pi])), 3 * mp.pi),
        (lambda: sum(H.tolist()[0]), ROOT),
        (lambda: np.max([math.sqrt(2) + k * 1e-20 for k in (1, 3, 2, 0)]), ROOT + mp.mpf("3e-20")),
        (lambda: (np.sqrt([2.0, 2.0]) + np.array([0, 1e-20]) > math.sqrt(2)).sum(), 1),
        (lambda: (np.exp(2j * np.pi / 5) ** np.arange(20))[16].real, mp.cos(2 * mp.pi / 5)),
        (lambda: max(close_roots()) + sorted(close_roots())[1], 2 * ROOT + mp.mpf("4e-20")),
        (lambda: abs(np.array([math.sqrt(2) + 1e-10j]))[0], mp.sqrt(2 + mp.mpf("1e-20"))),
        (lambda: int(np.allclose(H @ H, np.eye(2), rtol=0, atol=1e-15)), 1),
        (overwritten, mp.mpf("3e-20")),
    ],
)
def test_entries_stay_exact(function, expected):
    assert assert_encloses(function, expected) < 1e-25


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda: H[0, 0] - np.array([0.7071067811865475])[0], 0),
        (lambda: H[0, 0] - np.linalg.eigvalsh(np.diag(H[0]))[0], 0),
        (lambda: (np.full(2000, math.sqrt(2)) + 1e-20)[0], ROOT + mp.mpf("1e-20")),
        (lambda: (np.full((40, 40), math.sqrt(2)) @ np.array([1, 1e-20] + [0] * 38))[0], ROOT * (1 + mp.mpf("1e-20"))),
        (lambda: np.fmax(close_roots()[0], close_roots()[1]), ROOT + mp.mpf("3e-20")),
        (lambda: np.sum([[math.sqrt(2), 1e-20]], axis=1, out=np.zeros(1))[0], ROOT + mp.mpf("1e-20")),
        (lambda: EDITED[0], ROOT + mp.mpf("1e-20")),
    ],
)
def test_what_is_not_followed_is_a_datum(function, expected):
    assert 1e-15 < assert_encloses(function, expected) < 1e-10


@pytest.mark.parametrize("matrix", [lambda: PAIR, lambda: F])
def test_a_tight_claim_about_a_unitary_survives(matrix):
    claim = v.claim(x=v.vector(4), strategies=["uniform"])(lambda x: v.norm(matrix() @ x) == v.norm(x))
    assert v.check(claim, samples=50).verdict == "survived"


def test_a_result_of_numpys_behaves_as_numpys_do():
    assert_encloses(lambda: int((np.sqrt(2) > 1).all()) + int((np.sqrt(2) > 2).any()), 1)
    with np.errstate(divide="ignore"):
        assert_encloses(lambda: min(1 / np.sqrt(0), 1 / (2 * np.sqrt(0)), np.sqrt(0) ** -1, 3), 3)


def test_every_short_decimal_in_a_large_result_is_doubted():
    rng = np.random.default_rng(0)
    short = np.array([float(f"{rng.integers(1, 10**10)}e{k}") for k in range(-315, 298) for _ in range(5)])
    assert (doubted(short) != short).all()
