"""Says in a line at which sizes some cases were checked. What it says is exact, or it says where the list is."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, product
from math import prod

from verify.witness import Sizes, describe

_MOST_LISTED = 8


def scope_of(cases: Sequence[Sizes]) -> str:
    """Returns the values of each size, and which combinations of them occur.

    >>> scope_of([{"T": T, "t": t} for T in range(1, 17) for t in range(min(2, T), T + 1)])
    'T=1, t=1; and T = 2 to 16 with t = 2 to T'
    """
    distinct = list({tuple(sizes.items()): sizes for sizes in cases}.values())
    if exact := _as_product(distinct) or _as_triangle(distinct):
        return exact
    if not any(distinct):
        return ""
    if len(distinct) <= _MOST_LISTED:
        return "; ".join(f"({describe('', sizes)})" for sizes in distinct)
    if rest := _as_product(distinct[1:]) or _as_triangle(distinct[1:]):  # a first round is often special
        return f"{describe('', distinct[0])}; and {rest}"
    values = _values(distinct)
    if _have_one_form(distinct) and prod(map(len, values.values())) - len(distinct) <= _MOST_LISTED:
        present = {tuple(sizes.values()) for sizes in distinct}
        missing = [dict(zip(values, x, strict=True)) for x in product(*values.values()) if x not in present]
        return f"{_spans(values)}, except for " + ", ".join(f"({describe('', sizes)})" for sizes in missing)
    return f"{len(distinct):,} combinations of {_spans(values)}, which report.json lists"


def _have_one_form(cases: Sequence[Sizes]) -> bool:
    return len({tuple(sizes) for sizes in cases}) == 1


def _values(cases: Sequence[Sizes]) -> dict[str, list[int | str]]:
    values: dict[str, dict[int | str, None]] = defaultdict(dict)
    for sizes in cases:
        for name, size in sizes.items():
            values[name][size] = None
    return {name: list(found) for name, found in values.items()}


def _as_product(cases: Sequence[Sizes]) -> str:
    values = _values(cases)
    return _spans(values) if _have_one_form(cases) and len(cases) == prod(map(len, values.values())) else ""


def _as_triangle(cases: Sequence[Sizes]) -> str:
    """Returns the scope if the last size runs from a fixed number up to another size, less a fixed number."""
    if not (_have_one_form(cases) and cases[0]):
        return ""
    *others, last = cases[0]
    runs: dict[tuple[int | str, ...], list[int]] = defaultdict(list)
    for sizes in cases:
        if not isinstance(size := sizes[last], int):
            return ""
        runs[tuple(sizes[name] for name in others)].append(size)
    outer = _as_product([dict(zip(others, key, strict=True)) for key in runs])
    first = min(map(min, runs.values()))
    if not outer or any(len(run) != max(run) - first + 1 for run in runs.values()):
        return ""
    for position, name in enumerate(others):
        offsets = {max(run) - x if isinstance(x := key[position], int) else None for key, run in runs.items()}
        if len(offsets) == 1 and (offset := offsets.pop()) is not None:
            end = f"{name} {'+' if offset > 0 else '-'} {abs(offset)}" if offset else name
            return f"{outer} with {last} = {first} to {end}"
    return ""


def _spans(values: dict[str, list[int | str]]) -> str:
    return "; ".join(f"{name} = {_span(sizes)}" for name, sizes in values.items())


def _span(sizes: list[int | str]) -> str:
    whole = sorted(size for size in sizes if isinstance(size, int))
    pieces = list(map(str, sizes))
    if len(whole) == len(sizes):
        pieces = []
        for _, pairs in groupby(enumerate(whole), lambda pair: pair[1] - pair[0]):
            run = [str(size) for _, size in pairs]
            pieces += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    if len(pieces) > _MOST_LISTED:
        return f"{pieces[0]}, {pieces[1]}, …, {pieces[-1]} ({len(sizes):,} values, which report.json lists)"
    return ", ".join(pieces)
