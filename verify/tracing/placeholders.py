"""The values that stand for a claim's free parameters while it is traced."""

from verify.programs.graph import Node, Op
from verify.programs.program import Program
from verify.tracing.values import Value


def placeholders(first: int, count: int) -> Value:
    """Returns the vector of `count` parameters, of which the first has the index `first`."""
    return Value([Node(Op.INPUT, (), first + k) for k in range(count)])


def program_of(values: list[Value], *, rigorous: bool) -> Program:
    """Returns the program whose outputs are the entries of these real values."""
    return Program.of([node for x in values for node in x.re.flat], rigorous=rigorous)
