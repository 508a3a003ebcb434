"""The array operations that only hold entries or move them."""

from collections.abc import Callable, Sequence
from itertools import chain
from math import prod
from typing import Any

import numpy as np

from verify.primitives.record import Node
from verify.tracing.arithmetic import imaginary
from verify.tracing.graph import Kind, Parts, Shape, Term
from verify.tracing.nodes import Nodes, flat, packed
from verify.tracing.trace import LIGHT


def given(re: Nodes, im: Nodes | None = None, kind: Kind | None = None) -> Term:
    """Records an array whose nodes are known already, such as a constant."""
    shape = () if type(re) is Node else re.shape
    return Term(_given, (), shape, kind or (Kind.REAL if im is None else Kind.COMPLEX), Parts(re, im), cost=LIGHT)


def _given(term: Term) -> Parts:
    parts: Parts = term.data
    return parts


def joined(terms: Sequence[Term], shape: Shape) -> Term:
    """Records the array of that shape which has the entries of these terms, one after another."""
    return Term(_joined, tuple(terms), shape, max((term.kind for term in terms), default=Kind.REAL), cost=LIGHT)


def _joined(term: Term, *operands: Parts) -> Parts:
    real = packed(chain.from_iterable(flat(x.re) for x in operands), term.shape)
    if all(x.im is None for x in operands):
        return Parts(real)
    return Parts(real, packed(chain.from_iterable(flat(imaginary(x)) for x in operands), term.shape))


def rearranged(x: Term, function: Callable[[Any], Any]) -> Term:
    """Records what a NumPy function that only moves entries would make of x. It is applied to their positions."""
    if x.positions is None:
        x.positions = np.arange(prod(x.shape)).reshape(x.shape)
    return taken(x, function(x.positions))


def taken(x: Term, positions: Any) -> Term:
    """Records the entries at these positions of the flattened x."""
    return Term(_taken, (x,), positions.shape, x.kind, positions, cost=LIGHT)


def _taken(term: Term, x: Parts) -> Parts:
    def take(nodes: Nodes) -> Nodes:
        return np.asarray(nodes, object).flat[term.data if term.shape else int(term.data)]

    return x.map(take)
