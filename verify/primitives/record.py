"""The record of a primitive operation, and the node that stands for one use of it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import filterfalse
from typing import Any, TypeAlias, TypeVar

Rule: TypeAlias = Callable[..., Any]
Series: TypeAlias = Callable[[int], "Node"]  # from k to the k-th derivative over k!
Vertex = TypeVar("Vertex")

PRIMITIVES: dict[str, "Primitive"] = {}


class MissingRuleError(NotImplementedError):
    """A primitive was asked for a rule that its record does not have."""


class Form(Enum):
    """A few numbers are computed differently for different purposes, so a graph gives more than one program."""

    APPROXIMATE = auto()  # for floats and mpmath
    RIGOROUS = auto()  # for balls, Taylor models and algebra
    OTHER_EIGENBASIS = auto()  # approximate, with other signs and phases for the eigenvectors


@dataclass(frozen=True, eq=False, repr=False)
class Primitive:
    """One operation on real numbers. Truth values are 0 and 1, and what is undefined is NaN.

    The rules for mpmath, balls, Taylor models and algebra take their backend first, then the step's data if it has
    any, and then the operands. The rules for mpmath and for balls share no code, so that each checks the other.
    """

    name: str
    arity: int | None  # None is any number of operands
    _: KW_ONLY

    # Its value in each arithmetic.
    floats: Rule | None = None  # Numba compiles it for plain and for wide lanes; a leaf's gives its value
    mpmath: Rule | None = None
    balls: Rule | None = None  # it encloses the true result
    taylor: Rule | None = None  # it gives None unless the result is shown to be finite on the whole box
    algebra: Rule | None = None  # it refuses unless the result is shown to be continuous on the whole box
    script: str | Rule | None = None  # Python that uses `mp`: a format of the operands, or a function of data and them
    numpy: str | Rule | None = None  # the same function on NumPy's floats, by its dotted name if it has one

    # Its derivatives, if it is analytic wherever these are finite.
    slopes: Callable[..., Sequence["Node"]] | None = None  # from its result and operands to each partial derivative
    series: Callable[..., "Node"] | None = None  # a short cut for the chain rule: from k and its operands' series
    # For gradients, in place of `slopes`: those of the active branch, if it has kinks or jumps.
    branch_slopes: Callable[..., Sequence["Node"]] | None = None

    # What is known without computing it.
    simplify: Callable[..., "Node | None"] | None = None  # a simpler node with the same value, if there is one
    ordered: Callable[[list[int]], list[int]] | None = None  # one order for the operands that may be exchanged
    modular: Rule | None = None  # its value modulo a prime, given first, if it is a rational function
    is_total: Callable[..., bool] | bool = False  # whether it is finite wherever these operands are
    is_lazy: bool = False  # whether it may be defined although an operand is not
    is_unique: bool = False  # whether two uses are different numbers, even with the same operands
    stands_for: Callable[[Form], int] | None = None  # if it only names an operand: which one

    # For the search.
    cost: float = 0.1  # nanoseconds for one input in floats, beside loading the operands
    rounds: bool = True  # whether floats may round its result

    # For the tests, which compare all its rules at these operands and at the usual extremes.
    points: Sequence[tuple[float, ...]] = ()
    restricted: int = 0  # how many of the first operands may take only values like those in `points`
    accuracy: float = 1e-15  # the relative error that floats may have

    def __post_init__(self) -> None:
        if PRIMITIVES.setdefault(self.name, self) is not self:
            raise ValueError(f"two primitives are called {self.name}")

    def __call__(self, *operands: "Node") -> "Node":
        """Returns a node for its result, without any work that zeros, ones and small fractions make needless."""
        simpler = self.simplify(*operands) if self.simplify else None
        return Node(self, operands) if simpler is None else simpler

    def rule(self, arithmetic: str) -> Any:
        if (rule := getattr(self, arithmetic)) is None:
            raise MissingRuleError(f"the primitive {self.name} has no rule for {arithmetic}")
        return rule

    def nanoseconds(self, operands: int, data: Any, is_wide: bool) -> float:
        """Returns the modelled cost of one step. Wide floats cost a fixed multiple of this on top."""
        return self.cost + 0.04 * operands

    def __reduce__(self) -> tuple[Any, ...]:
        return _named, (self.name,)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MatrixPrimitive(Primitive):
    """An operation on a square matrix, which has several results. Its data are n, and whether the matrix is complex.

    Its rules give a sequence, from which `RESULT` takes one number. Its float rule leaves them at the start of its
    working space.
    """

    work_cells: Callable[[int], int]  # from n to the size of that space
    matrix_cost: Callable[[int, bool], float]  # from n, and whether floats are wide, to nanoseconds for a real matrix
    script_function: str = ""  # the source of what its `script` calls

    def nanoseconds(self, operands: int, data: Any, is_wide: bool) -> float:
        n, is_complex = data
        return (2 if is_complex else 1) * self.matrix_cost(n, is_wide)


def _named(name: str) -> Primitive:
    return PRIMITIVES[name]


class Node:
    """One real number in a claim. It never changes, but remembers what `programs.analysis` has found out about it."""

    __slots__ = ("args", "data", "fingerprint", "is_finite", "primitive", "varies")

    def __init__(self, primitive: Primitive, args: tuple["Node", ...] = (), data: Any = None) -> None:
        self.primitive, self.args, self.data = primitive, args, data
        self.fingerprint: int | None = None
        self.is_finite: bool | None = None
        self.varies: bool | None = None

    def __deepcopy__(self, memo: Any) -> "Node":
        return self  # the nodes for 0 and 1 are known by their identity


def rational(node: Node) -> Fraction | None:
    """Returns the node's value, if it is a known fraction."""
    return node.data if type(node.data) is Fraction else None


def postorder(
    roots: Sequence[Vertex], is_done: Callable[[Vertex], object], operands: Callable[[Vertex], Sequence[Vertex]]
) -> Iterator[Vertex]:
    """Yields each vertex of a graph after its operands. The caller marks one as done before it asks for the next."""
    path: list[Vertex] = []
    pending = [filterfalse(is_done, roots)]  # for the roots and each vertex on the path, the operands still to visit
    while pending:
        if (vertex := next(pending[-1], None)) is not None:
            path.append(vertex)
            pending.append(filterfalse(is_done, operands(vertex)))
        else:
            pending.pop()
            if path:
                yield path.pop()
