"""Domains as Hypothesis strategies, for property tests of ordinary NumPy code."""

from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Block
from verify.domains.domain import MOST_ENTRIES, Domain, Parameters
from verify.domains.space import Space
from verify.errors import UsageError
from verify.tracing.placeholders import program_of
from verify.tracing.values import Value, value

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

# Hypothesis has room for only a few hundred numbers in one example, and a test may use several strategies.
_MOST_DRAWN = 64
_MOST_EDITS = 16


class _RegularParameters(Parameters):
    """Parameters that each block will have made regular."""

    def draw(self, block: Block) -> Value:
        return block.build_regular(self.reserve(block))


def strategy(domain: Domain, /, **sizes: int) -> "SearchStrategy[Any]":
    """Returns a Hypothesis strategy for the members of a domain.

    The members are right up to rounding. They are NumPy arrays, but floats for `real`, `integer` and `grid`, and
    lists for `sequence`, `povm` and `channel`.

    They shrink towards 0, or towards the identity or the first basis vector where 0 is no
    member. Hypothesis chooses each number of a small member. A large one starts as the simplest member or as a plain
    sample, and Hypothesis changes a few of its numbers.

    Parameters
    ----------
    domain : Domain
        Any domain whose members have at most 50,000 entries.
    **sizes : int
        A value for each size that the domain names.

    Examples
    --------
    >>> from hypothesis import given
    >>> @given(v.strategy(v.density("n"), n=3))
    ... def test_trace(rho):
    ...     assert np.isclose(np.trace(rho), 1)
    >>> test_trace()
    """
    from hypothesis import strategies as st

    from verify.backends.tape import Tape

    if not isinstance(domain, Domain):
        raise UsageError(f"strategy needs a domain such as v.psd(3), not {domain!r}")
    if set(sizes) != domain.names:
        raise UsageError(f"{domain} takes the sizes ({', '.join(sorted(domain.names))}), not ({', '.join(sizes)})")
    shape, is_mapped, domain = domain.resolve(sizes), not domain.has_shape, domain.at_sizes(sizes)
    if prod(shape) > MOST_ENTRIES:
        raise UsageError(f"{domain}: a member would have more than {MOST_ENTRIES} entries, which is the limit")

    # Of a sequence only one item is traced, and the items are then computed as one batch.
    item = domain
    while item.item is not None:
        item = item.item
    parameters = _RegularParameters()
    built = value(item.build(parameters, item.resolve(sizes)))
    space, items = Space(tuple(parameters.blocks)), prod(shape) // built.size
    tape = Tape(program_of([built.real, built.imag], rigorous=False))
    is_complex = built.is_complex if is_mapped else any(block.is_complex for block in space.groups)

    def member(groups: tuple[Floats, ...]) -> Any:
        points = np.empty((items, space.count))
        for (block, indices), x in zip(space.groups.items(), groups, strict=True):
            points[:, indices] = block.regular(x).reshape(items, *indices.shape)
        real, imag = (part.T.reshape(shape) for part in np.split(tape(points.T), 2))
        return _listed(np.array(real + 1j * imag if is_complex else real, order="C"), domain.lists)

    # The kernels load now, as Hypothesis would count that time against the first example.
    tape(np.ones((space.count, 1)))
    return st.tuples(*(_parameters(block, items * len(rows)) for block, rows in space.groups.items())).map(member)


def _parameters(block: Block, inputs: int) -> "SearchStrategy[Floats]":
    """Returns a strategy for the parameters of that many inputs, with a row for each."""
    from hypothesis import strategies as st

    total = inputs * block.count
    if total <= _MOST_DRAWN:
        numbers = [block.strategy(index) for index in range(block.count)] * inputs
        return st.tuples(*numbers).map(lambda drawn: np.array(drawn, float).reshape(inputs, -1))

    def sample(seed: int) -> Floats:
        x = np.empty((inputs, block.count, 1))
        block.sample(np.random.default_rng(seed), x)
        return x.ravel()

    @st.composite
    def edited_sample(draw: "DrawFn") -> Floats:
        x = np.tile(block.simplest(), inputs)
        sampled = draw(st.integers(0, 2 * total))  # often all of them, and ever fewer as it shrinks
        x[:sampled] = sample(draw(st.integers(0, 2**32)))[:sampled]
        for index, number in draw(st.lists(st.integers(0, total - 1).flatmap(edit), max_size=_MOST_EDITS)):
            x[index] = number
        return x.reshape(inputs, -1)

    def edit(index: int) -> "SearchStrategy[tuple[int, float]]":
        return st.tuples(st.just(index), block.strategy(index % block.count))

    sample(0)  # this loads a kernel too
    return edited_sample()


def _listed(x: Any, depth: int) -> Any:
    """Returns the array with lists for its first `depth` axes, and with floats for single numbers."""
    if depth == x.ndim:
        return x.tolist()
    if depth > 1:
        return [_listed(item, depth - 1) for item in x]
    return list(x) if depth else x
