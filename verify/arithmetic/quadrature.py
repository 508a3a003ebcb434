"""Integrals and suprema in mpmath. They carry no error bounds, and a witness's script holds a copy of them.

Their nodes depend on the precision. So two precisions do not repeat one error, which would pass for a violation.
"""

import inspect
from typing import Any


def clenshaw_curtis(mp: Any, n: int) -> tuple[list[Any], list[Any]]:
    """Returns n + 1 nodes from 0 to 1 and their weights, for an even n."""
    cosines = [mp.cospi(mp.mpf(k) / n) for k in range(2 * n)]
    moments = {j: mp.mpf(1 if j in (0, n) else 2) / (1 - j * j) / n for j in range(0, n + 1, 2)}
    weights = [mp.fdot((moment, cosines[j * k % (2 * n)]) for j, moment in moments.items()) for k in range(n + 1)]
    return [(1 - c) / 2 for c in cosines[: n + 1]], [weights[0] / 2, *weights[1:-1], weights[-1] / 2]


def integral(mp: Any, f: Any, lo: Any, hi: Any, most_calls: int = 20_000) -> list[Any]:
    """Integrates each entry of the list f(t). It halves the panel on which two nested rules differ most."""
    (nodes, fine), (_, coarse) = clenshaw_curtis(mp, 32), clenshaw_curtis(mp, 16)

    def panel(a: Any, b: Any) -> tuple[Any, Any, Any, Any, list[Any]]:
        rows = []
        for s in (a * (1 - x) + b * x for x in nodes):
            u = s * s * (3 - 2 * s)  # this substitution makes a square root at an end smooth
            rows.append([y * 6 * s * (1 - s) * (b - a) for y in f(lo * (1 - u) + hi * u)])
        columns = list(zip(*rows, strict=True))
        sums = [mp.fdot(fine, column) for column in columns]
        error = mp.fsum(abs(x - mp.fdot(coarse, column[::2])) for x, column in zip(sums, columns, strict=True))
        return error, mp.fsum(mp.fdot(fine, map(abs, column)) for column in columns), a, b, sums

    cut = mp.mpf(400 + mp.prec * 37 % 199) / 1001
    panels = [panel(mp.zero, cut), panel(cut, mp.one)]
    tolerance = mp.ldexp(1, -min(mp.prec - 8, 56 + mp.prec // 16))
    for _ in range(most_calls // (2 * len(nodes))):
        if not mp.fsum(x[0] for x in panels) > tolerance * mp.fsum(x[1] for x in panels):
            break
        panels.sort(key=lambda x: x[0])
        a, b = panels.pop()[2:4]
        panels += [panel(a, (a + b) / 2), panel((a + b) / 2, b)]
    totals = [(hi - lo) * mp.fsum(column) for column in zip(*(x[4] for x in panels), strict=True)]
    return totals if all(map(mp.isfinite, totals)) else [mp.nan] * len(totals)


def supremum(mp: Any, f: Any, lo: Any, hi: Any, most_calls: int = 1000) -> list[Any]:
    """Maximises the one entry of the list f(t): on a grid, and then by parabolas and golden sections at its peaks."""
    found = {}

    def height(u: Any) -> Any:
        if u not in found:
            [found[u]] = f(lo * (1 - u) + hi * u)
        return found[u]

    count = most_calls // 8 + mp.prec % 7
    grid = [mp.mpf(k) / count for k in (0, *range(count + 1), count)]
    brackets = [grid[k : k + 3] for k in range(count + 1)]
    peaks = [(a, x, b) for a, x, b in brackets if height(a) <= height(x) >= height(b)]
    tolerance = mp.ldexp(max(map(abs, found.values())), -min(mp.prec - 8, 100 + mp.prec // 16))
    for a, x, b in sorted(peaks, key=lambda bracket: -height(bracket[1]))[:4]:
        for step in range(most_calls // 4):
            left, right = height(x) - height(a), height(x) - height(b)
            if not max(left, right) > tolerance:
                break
            far = a if x - a > b - x else b
            u = x + (far - x) * 0.382
            if x in (a, b):  # the peak is at an end of the range, or just beside it
                u = x + (far - x) / 64
            elif step % 4 < 3:
                p, q = (b - x) * left, (x - a) * right
                move = ((b - x) * p - (x - a) * q) / (2 * (p + q))
                least = mp.sqrt(tolerance * (x - a) * (b - x) * (b - a) / (p + q)) / 2  # less would show no change
                u = x + (move if abs(move) > least else mp.sign(far - x) * min(least, abs(u - x)))
            if height(u) > height(x):
                a, x, b = (a, u, x) if u < x else (x, u, b)
            else:
                a, b = (u, b) if u < x else (a, u)
    return [max(found.values()) if all(map(mp.isfinite, [lo, hi, *found.values()])) else mp.nan]


def source_of(name: str) -> str:
    """Returns the source that a script needs in order to call `integral` or `supremum`."""
    functions: list[Any] = [clenshaw_curtis, integral] if name == "integral" else [supremum]
    return "\n\n".join(["from typing import Any\n", *map(inspect.getsource, functions)])
