"""Domains as Hypothesis strategies, for property tests of ordinary NumPy code."""

from typing import TYPE_CHECKING, Any

import numpy as np

from verify.domains.blocks import Array, Block, Choice, Floats, Interval
from verify.domains.domain import Domain, Parameters
from verify.errors import UsageError
from verify.tracing.placeholders import program_of
from verify.tracing.values import value

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_MARGIN = 1e-3  # how far parameters stay from those that are degenerate


def strategy(domain: Domain, /, **sizes: int) -> "SearchStrategy[Any]":
    """Members of the domain, up to rounding: NumPy arrays, lists for `sequence` and `channel`, floats for `real`.

    They shrink towards 0, or towards the identity or the first basis vector where 0 is no member.
    """
    from hypothesis import strategies as st

    from verify.backends.tape import Tape

    if not isinstance(domain, Domain):
        raise UsageError(f"strategy needs a domain such as v.psd(3), not {domain!r}")
    if set(sizes) != domain.names:
        raise UsageError(f"{domain} takes the sizes ({', '.join(sorted(domain.names))}), not ({', '.join(sizes)})")
    parameters = Parameters()
    built = value(domain.build(parameters, domain.resolve(sizes)))
    tape = Tape(program_of([built.real, built.imag], rigorous=False))
    is_complex = any(isinstance(block, Array) and block.is_complex for block in parameters.blocks)

    def member(drawn: tuple[Any, ...]) -> Any:
        real, imag = tape(np.hstack(drawn)[:, None]).reshape(2, *built.shape)
        return _listed(np.array(real + 1j * imag if is_complex else real), domain.lists)

    return st.tuples(*map(_parameters, parameters.blocks)).map(member)


def _parameters(block: Block) -> "SearchStrategy[Any]":
    from hypothesis import strategies as st

    if isinstance(block, Interval):
        return st.floats(block.low, block.high)
    if isinstance(block, Choice):
        return st.integers(0, block.options - 1)
    # Small whole numbers give singular matrices and repeated eigenvalues. Rounding keeps squares from underflowing.
    entry = st.integers(-2, 2) | st.floats(-10, 10).map(lambda x: round(x, 12))
    simplest = block.to_parameters(np.eye(block.rows, block.columns) * (block.normalised or block.full_rank))
    entries = st.lists(entry, min_size=block.count, max_size=block.count)
    return entries.map(lambda steps: simplest + steps).filter(lambda drawn: _is_regular(block, drawn))


def _is_regular(block: Array, parameters: Floats) -> bool:
    if block.full_rank:
        singular = np.linalg.svdvals(block.to_matrix(parameters))
        return bool(singular[-1] > _MARGIN * max(singular[0], 1))
    return not block.normalised or bool(abs(parameters).max() > _MARGIN)


def _listed(x: Any, depth: int) -> Any:
    if depth:
        return [_listed(item, depth - 1) for item in x]
    return x if x.ndim else float(x)
