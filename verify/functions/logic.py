"""A statement as comparisons of single numbers, joined by "all" and "any". Each negation is in a comparison's sign."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from verify.primitives.field import NEGATE, SUBTRACT
from verify.primitives.leaves import ONE, ZERO
from verify.primitives.piecewise import ABS, EQUAL, LESS, MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Node, rational
from verify.programs.analysis import is_always_finite
from verify.tracing.values import Comparison, Compound, Condition, Gathered, Value

T = TypeVar("T")

STRICT = ("<", ">", "!=")  # a tie violates these
_OPPOSITES = {"<=": ">", ">": "<=", ">=": "<", "<": ">=", "==": "!=", "!=": "=="}


class NamedComparison(Comparison):
    """A comparison that a witness calls by a name, and not by its number."""

    def __init__(self, lhs: Value, relation: str, rhs: Value, name: str) -> None:
        super().__init__(lhs, relation, rhs)
        self.name = name


@dataclass(frozen=True, eq=False)
class Atom:
    """One comparison of two real numbers."""

    lhs: Node
    relation: str
    rhs: Node
    matrices: tuple[Value, ...] = ()  # the sides of the Loewner inequality that it stands for
    source: object = None  # the comparison, perhaps of arrays, that it is part of
    entry: tuple[int, ...] = ()

    @property
    def difference(self) -> Node:
        """The side that is said to be smaller, less the other."""
        return SUBTRACT(self.rhs, self.lhs) if self.relation.startswith(">") else SUBTRACT(self.lhs, self.rhs)

    def gap(self) -> Node:
        """Returns by how much it fails. It is 0 at a tie, and an infinity ties with itself."""
        gap = SELECT(EQUAL(self.lhs, self.rhs), ZERO, self.difference)
        if self.relation == "!=":
            return NEGATE(ABS(gap))
        return ABS(gap) if self.relation == "==" else gap


@dataclass(frozen=True)
class Junction:
    """The statement that all of its parts hold, or that some part does."""

    is_all: bool
    parts: tuple[Any, ...]  # junctions, and atoms or their numbers


Tree: TypeAlias = Junction | Atom


class Logic(NamedTuple):
    """How a statement is made of its atoms, which are known by their numbers. It is plain data, so it can be sent."""

    root: Junction | int
    relations: tuple[str, ...]
    names: tuple[str, ...]  # for a witness

    @property
    def is_compound(self) -> bool:
        return isinstance(self.root, Junction)

    @property
    def is_conjunction(self) -> bool:
        return self.fold([True] * len(self.relations), all, lambda _: False)

    @property
    def has_strict(self) -> bool:
        return any(relation in STRICT for relation in self.relations)

    def fold(self, of_atoms: Sequence[T], of_all: Callable[[list[T]], T], of_any: Callable[[list[T]], T]) -> T:
        """Combines one result for each atom into one for the statement."""

        def of(part: Junction | int) -> T:
            if isinstance(part, int):
                return of_atoms[part]
            return (of_all if part.is_all else of_any)(list(map(of, part.parts)))

        return of(self.root)

    def worst(self, gaps: Sequence[Node]) -> Node:
        """Returns the largest of these where all parts have to hold, and the smallest where one has to."""
        return self.fold(gaps, lambda parts: reduce(MAXIMUM, parts), lambda parts: reduce(MINIMUM, parts))


def taken_apart(conditions: Sequence[Value]) -> tuple[Logic, list[Atom]]:
    """Returns the logic and the atoms of the statement that every entry of each condition is true."""
    tree = _joined(True, [tree for x in conditions for tree in _trees(x).flat])
    atoms = list(dict.fromkeys(_atoms(tree)))
    numbers = {atom: k for k, atom in enumerate(atoms)}

    def numbered(part: Tree) -> Junction | int:
        return numbers[part] if isinstance(part, Atom) else Junction(part.is_all, tuple(map(numbered, part.parts)))

    return Logic(numbered(tree), tuple(atom.relation for atom in atoms), _names(atoms)), atoms


def _names(atoms: list[Atom]) -> tuple[str, ...]:
    """Returns names such as "comparison 2, entry [0, 1]". Comparisons count from 1, in the order written."""
    numbers: dict[int, int] = {}
    own = [numbers.setdefault(id(atom if atom.source is None else atom.source), len(numbers) + 1) for atom in atoms]
    names = []
    for atom, number in zip(atoms, own, strict=True):
        words = [f"comparison {number}"] if len(numbers) > 1 else []
        if isinstance(atom.source, NamedComparison):
            words = [atom.source.name]
        if atom.entry:
            words.append(f"entry {list(atom.entry)}")
        names.append(", ".join(words))
    return tuple(names)


def _atoms(tree: Tree) -> Iterator[Atom]:
    if isinstance(tree, Atom):
        yield tree
    else:
        for part in tree.parts:
            yield from _atoms(part)


def _joined(is_all: bool, trees: Sequence[Tree]) -> Tree:
    parts: list[Tree] = []
    for tree in trees:
        parts += tree.parts if isinstance(tree, Junction) and tree.is_all == is_all else [tree]
    if not parts:
        return Atom(ZERO, "<=" if is_all else ">=", ONE)
    return parts[0] if len(parts) == 1 else Junction(is_all, tuple(parts))


def _negated(tree: Tree) -> Tree:
    if isinstance(tree, Atom):
        return replace(tree, relation=_OPPOSITES[tree.relation], matrices=())
    return Junction(not tree.is_all, tuple(map(_negated, tree.parts)))


def _each(function: Callable[..., Any], *arrays: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(np.frompyfunc(function, len(arrays), 1)(*arrays), object)


def _nodes(x: Value) -> NDArray[Any]:
    return np.array(x.nodes(), object).reshape(x.shape)


def _trees(x: Value) -> NDArray[Any]:
    """Returns a tree for each entry of a condition."""
    structure = x.structure if isinstance(x, Condition) else None
    if structure is None:
        return _each(_of_truth, _nodes(x))
    if isinstance(structure, Comparison):
        return _of_comparison(structure)
    if isinstance(structure, Gathered):
        entries = np.concatenate([_trees(operand).ravel() for operand in structure.operands])
        return entries[structure.positions.ravel()].reshape(x.shape)
    if structure.connective == "not":
        return _each(_negated, _trees(structure.operands[0]))
    is_all = structure.connective == "and"
    if len(structure.operands) == 1:
        operand = _trees(structure.operands[0])
        axis = range(operand.ndim) if structure.axis is None else structure.axis
        axes = np.lib.array_utils.normalize_axis_tuple(axis, operand.ndim)
        rows = np.moveaxis(operand, axes, range(-len(axes), 0))
        joined = [_joined(is_all, list(rows[(*index, ...)].flat)) for index in np.ndindex(x.shape)]
    else:
        operands = [np.broadcast_to(trees, x.shape).flat for trees in _operands(structure)]
        joined = [_joined(is_all, trees) for trees in zip(*operands, strict=True)]
    return np.array(joined, object).reshape(x.shape)


def _operands(compound: Compound) -> list[NDArray[Any]]:
    """Returns the trees of a, b and c in `a & b & c`. A loop may have made that chain too long for recursion."""
    found = []
    while True:
        first, *others = compound.operands
        for other in reversed(others):
            trees = _trees(other)
            if compound.connective == "and" and isinstance(other, Comparison):
                trees = _each(_without_needless_guard, trees, _nodes(first))
            found.append(trees)
        inner = first.structure
        if not (isinstance(inner, Compound) and inner.connective == compound.connective and len(inner.operands) > 1):
            return [_trees(first), *reversed(found)]
        compound = inner


def _of_comparison(comparison: Comparison) -> NDArray[Any]:
    lhs, rhs = np.broadcast_arrays(_nodes(comparison.lhs), _nodes(comparison.rhs))
    trees = np.empty(lhs.shape, object)
    for index in np.ndindex(lhs.shape):
        left, right, entry = lhs.item(index), rhs.item(index), index if lhs.size > 1 else ()
        if comparison.relation == "==" and rational(right) == 0 and _is_guarded_truth(left):
            trees[index] = _negated(_of_truth(left))
        else:
            trees[index] = Atom(left, comparison.relation, right, comparison.matrices, comparison, entry)
    return trees


def _is_guarded_truth(node: Node) -> bool:
    """Returns whether it is `where(a, b, 0)` for a condition b, as the rest of a long chain of comparisons is."""
    return node.primitive is SELECT and node.args[2] is ZERO and bool(node.args[1].args) and _is_truth(node)


def _is_truth(node: Node) -> bool:
    if node.primitive in (MINIMUM, MAXIMUM, SELECT):
        return all(map(_is_truth, node.args[-2:]))
    return node.primitive in (LESS, EQUAL) or rational(node) in (0, 1) or _negated_by(node) is not None


def _negated_by(node: Node) -> Node | None:
    """Returns t, if the node is `1 - t` or `t == 0` for a truth t."""
    if node.primitive is SUBTRACT and rational(node.args[0]) == 1 and _is_truth(node.args[1]):
        return node.args[1]
    if node.primitive is EQUAL and rational(node.args[1]) == 0 and _is_truth(node.args[0]):
        return node.args[0]
    return None


def _of_truth(node: Node) -> Tree:
    """Reads the comparisons off a number that is 0 or 1, for a condition that has not kept them."""
    primitive, args = node.primitive, node.args
    if negated := _negated_by(node):
        opposite = _negated(_of_truth(negated))
        if isinstance(opposite, Atom) and opposite.relation == ">=":
            return replace(opposite, lhs=opposite.rhs, relation="<=", rhs=opposite.lhs)
        return opposite
    if primitive in (LESS, EQUAL):
        return Atom(args[0], "<" if primitive is LESS else "==", args[1])
    if not (args and _is_truth(node)):
        return Atom(node, "==", ONE)
    if primitive is not SELECT:
        return _joined(primitive is MINIMUM, list(map(_of_truth, args)))
    branches = ((args[0], args[1]), (EQUAL(args[0], ZERO), args[2]))
    options = [_joined(True, [_of_truth(test), _guarded(_of_truth(x), test)]) for test, x in branches if x is not ZERO]
    return _joined(False, options)


def _guarded(tree: Tree, test: Node) -> Tree:
    """Returns a tree that says the same where the test holds, and is defined where it does not."""
    if isinstance(tree, Junction):
        return Junction(tree.is_all, tuple(_guarded(part, test) for part in tree.parts))
    compared = [side for atom in _atoms(_of_truth(test)) for side in (atom.lhs, atom.rhs)]
    if all(side in compared or is_always_finite(side) for side in (tree.lhs, tree.rhs)):
        return tree
    return replace(tree, lhs=SELECT(test, tree.lhs, ZERO), rhs=SELECT(test, tree.rhs, ZERO))


def _without_needless_guard(tree: Tree, test: Node) -> Tree:
    """In `a <= x <= b`, x and b are 0 unless a <= x. That would hide them wherever balls cannot tell a from x."""
    if isinstance(tree, Atom) and all(
        side.primitive is SELECT and side.args[0] is test and side.args[2] is ZERO for side in (tree.lhs, tree.rhs)
    ):
        return _guarded(replace(tree, lhs=tree.lhs.args[1], rhs=tree.rhs.args[1]), test)
    return tree
