"""A sequence works as a list and as an array, and is refused where it is unclear which is meant."""

# ruff: noqa: RUF005, SIM300

import math
from fractions import Fraction

import numpy as np
import pytest

import verify as v

G, H = [1, 2, 4], [3, 0, 5]
M = [[1, 2], [3, 5], [0, 7]]


def computed(function):
    @v.claim(g=v.sequence(v.real(0, 9), 3), h=v.sequence(v.real(0, 9), 3), m=v.sequence(v.vector(2), 3))
    def claim(g, h, m):
        return v.array(function(g, h, m)) <= 0

    return float(claim.at(g=G, h=H, m=M).lhs)


AS_ARRAYS = [
    lambda g, h, m: g.sum() + g.max() + g.shape[0] + g @ h,
    lambda g, h, m: (g * g - 1 + abs(-g) / 2 + 2**g + g**2 + 1 / g).sum(),
    lambda g, h, m: (m.T @ g)[1] + m[:, 0].sum() + g[[0, 2]].sum() + g[np.array([1])][0],
    lambda g, h, m: np.sum(g) + np.cumsum(g)[1] + np.linalg.norm(m) + np.exp(g)[0] + np.dot(g, h) + np.max(m),
    lambda g, h, m: (g <= 2).sum() + (g > h).sum() + (g == 2).sum() + (g != h).sum() + (3 <= g).sum(),
    lambda g, h, m: (2 * g - 1).max() + (g + h).max() + (g * 2) @ h + ((g + h + g) / 2)[0] + np.exp(g + h)[0],
    lambda g, h, m: (g[1:] - g[:-1]).min() + (g * 0.5 + math.pi * g + Fraction(1, 3) * g)[0].real,
    lambda g, h, m: np.arange(3) @ g + (np.ones(3) * g + np.arange(3) / g)[2] + (np.arange(3) + g)[1] + g @ np.ones(3),
    lambda g, h, m: np.concatenate([g[0] * np.ones(1), g, h]).sum() + np.stack(m)[1, 1] + np.tile(g, 2)[4],
    lambda g, h, m: (
        (np.arange(3) <= g).sum() + (g + 1)[0] + (g[0] + g)[1] + (m + [1, 2]).max() + np.eye(3)[1] @ m[:, 1]
    ),
]


@pytest.mark.parametrize("function", AS_ARRAYS)
def test_a_sequence_works_as_an_array(function):
    assert computed(function) == pytest.approx(function(*map(np.array, (G, H, M))))


def changing(g, h, m):
    g.append(h.pop())
    g += [7]
    g[0] = 9
    return sum(k * x for k, x in enumerate(g))


AS_LISTS = [
    changing,
    lambda g, h, m: sum(max(g[:t] + g[t + 1 :]) * len(h[:t] + h[t + 1 :]) for t in range(3)),
    lambda g, h, m: sum(x * y for x, y in zip(g[::-1], h, strict=True)) + len(g) + isinstance(g, list) + (g != []),
    lambda g, h, m: (g + [6])[3] + ([8] + g[:1])[0] + (g[1:] + g[:1])[2] + len(g[:1] + [0] + g[1:]) + max(g),
    lambda g, h, m: (list(g) * 2)[4] + [*g, *h][5] + sum(g) + np.array(g)[1] + np.add.accumulate(g)[2],
]


@pytest.mark.parametrize("function", AS_LISTS)
def test_a_sequence_works_as_a_list(function):
    assert computed(function) == function(list(G), list(H), list(M))


@pytest.mark.parametrize(
    "function",
    [
        lambda g, h, m: v.norm(g + h),
        lambda g, h, m: max(g * 2),
        lambda g, h, m: (2 * g)[0],
        lambda g, h, m: sum(x * x for x in g[1:] + g[:-1]),
        lambda g, h, m: len(g + [1, 2, 3]),
        lambda g, h, m: np.max(g + h + g),
    ],
)
def test_what_differs_between_lists_and_arrays_is_refused(function):
    with pytest.raises(v.ClaimError, match=r"both a list and an array.*v\.array\(g\)"):
        computed(function)


def test_a_constant_beside_a_sequence_stays_exact():
    claim = v.claim(g=v.sequence(v.real(0, 1), 2))(lambda g: (g * math.pi)[0] <= v.pi)
    assert abs(claim.at(g=[1, 0]).gap) < 1e-25
