"""Where a claim's graph begins and ends: the values that stand for its parameters and inputs, and its programs."""

from collections.abc import Sequence

from verify.primitives.leaves import INPUT
from verify.primitives.record import Form, Node, rational
from verify.primitives.structure import ENTRY
from verify.programs.program import Program
from verify.tracing.arrangement import given
from verify.tracing.graph import Parts, Term
from verify.tracing.nodes import Nodes, flat, packed
from verify.tracing.values import Value


def placeholders(first: int, count: int) -> Value:
    """Returns the vector of `count` parameters, of which the first has the index `first`."""
    return Value(given(packed((Node(INPUT, (), first + k) for k in range(count)), (count,))))


def as_input(x: Value) -> Value:
    """Marks what a domain has built as a claim's input. It is finite, and a witness's script starts from it."""
    return Value(Term(_as_input, (x.term,), x.shape, x.term.kind, cost=0))


def _as_input(term: Term, x: Parts) -> Parts:
    entries: dict[Node, Node] = {}  # so that equal entries, as of a symmetric matrix, stay one node

    def marked(nodes: Nodes) -> Nodes:
        found = (x if rational(x) is not None else entries.setdefault(x, ENTRY(x)) for x in flat(nodes))
        return packed(found, term.shape)

    return Parts(marked(x.re), None if x.im is None else marked(x.im))


def program_of(values: Sequence[Value], *, rigorous: bool) -> Program:
    """Returns the program whose outputs are the entries of these real values."""
    return Program.of([node for x in values for node in x.nodes()], Form.RIGOROUS if rigorous else Form.APPROXIMATE)
