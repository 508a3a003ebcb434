"""A claim's hypotheses, comparison by comparison, so that a search can steer by them and a witness can solve them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from verify.functions.logic import STRICT, Atom, Junction, Logic
from verify.functions.relative_gap import size_of_terms
from verify.primitives.field import MULTIPLY, total
from verify.primitives.leaves import ZERO, constant
from verify.primitives.piecewise import EQUAL, LESS, MAXIMUM, MINIMUM
from verify.primitives.record import Form, Node
from verify.programs.program import Program
from verify.programs.zeros import differences_of

EQUATION_TOLERANCE = Fraction(1, 2**40)  # in proportion to an equation's terms. It guides floats, and decides nothing.


@dataclass(frozen=True)
class Hypotheses:
    """Each comparison has a difference: the side that is said to be smaller, less the other."""

    logic: Logic
    approximate: Program  # each comparison's difference
    rigorous: Program  # the same, for balls
    sources: tuple[int, ...]  # for each, a number that the entries of one comparison of arrays share

    @classmethod
    def of(cls, logic: Logic, atoms: Sequence[Atom]) -> "Hypotheses":
        differences = [atom.difference for atom in atoms]
        approximate, rigorous = (Program.of(differences, form) for form in (Form.APPROXIMATE, Form.RIGOROUS))
        return cls(logic, approximate, rigorous, _sources(atoms))

    @property
    def conjuncts(self) -> tuple[Junction | int, ...]:
        """The parts that all have to hold. A number stands for one comparison."""
        root = self.logic.root
        return root.parts if isinstance(root, Junction) and root.is_all else (root,)

    @property
    def equations(self) -> tuple[int, ...]:
        """The numbers of the equations that have to hold, whatever else does."""
        return tuple(k for k in self.conjuncts if isinstance(k, int) and self.logic.relations[k] == "==")


def met_up_to_rounding(logic: Logic, atoms: Sequence[Atom]) -> Node:
    """Returns whether the hypotheses hold, if an equation may be missed by as much as a point of floats has to."""
    sources, sizes = _sources(atoms), defaultdict(list)
    for atom, source in zip(atoms, sources, strict=True):
        if atom.relation == "==":
            sizes[source].append(size_of_terms(differences_of(atom.lhs, atom.rhs)))
    slack = {source: MULTIPLY(constant(EQUATION_TOLERANCE), total(each)) for source, each in sizes.items()}
    truths = [_truth(atom, slack.get(source, ZERO)) for atom, source in zip(atoms, sources, strict=True)]
    return logic.fold(truths, lambda parts: reduce(MINIMUM, parts), lambda parts: reduce(MAXIMUM, parts))


def _truth(atom: Atom, slack: Node) -> Node:
    if atom.relation in STRICT:
        return LESS(atom.gap(), ZERO)
    return EQUAL(ZERO, LESS(slack if atom.relation == "==" else ZERO, atom.gap()))


def _sources(atoms: Sequence[Atom]) -> tuple[int, ...]:
    numbers: dict[int, int] = {}
    return tuple(numbers.setdefault(id(atom if atom.source is None else atom.source), len(numbers)) for atom in atoms)
