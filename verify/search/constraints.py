"""The hypotheses as smooth constraints, each of which has to be at most 0, or 0."""

from collections import defaultdict
from typing import NamedTuple

from verify.functions.logic import Junction
from verify.functions.relative_gap import size_of_terms
from verify.hypotheses import Hypotheses
from verify.primitives.field import ADD, DIVIDE, DOT, NEGATE, SUBTRACT, total
from verify.primitives.leaves import ONE, ZERO, constant
from verify.primitives.piecewise import ABS
from verify.primitives.record import Node
from verify.programs.zeros import differences_of
from verify.search.pieces import pieces


class Constraint(NamedTuple):
    value: Node
    is_equation: bool
    size: Node  # of the terms that it is the difference of


def constraints_of(hypotheses: Hypotheses) -> list[Constraint]:
    """Returns constraints that together say what the hypotheses do, but for strictness."""
    nodes, logic = hypotheses.approximate.nodes(), hypotheses.logic
    differences = [nodes[k] for k in hypotheses.approximate.outputs]
    gaps = [_gap(x, relation) for x, relation in zip(differences, logic.relations, strict=True)]
    by_source: dict[object, list[tuple[Node, bool]]] = defaultdict(list)
    for part in hypotheses.conjuncts:
        if isinstance(part, Junction):
            by_source[part].append((logic._replace(root=part).worst(gaps), False))
        elif logic.relations[part] == "==":
            by_source[hypotheses.sources[part]] += [(x, True) for x in differences_of(differences[part], ZERO)]
        elif logic.relations[part] != "!=":
            by_source[hypotheses.sources[part]] += [(x, False) for x in pieces(differences[part])]
    constraints = []
    for together in by_source.values():
        size = DIVIDE(total(size_of_terms([x]) for x, _ in together), constant(len(together)))
        if len(together) == 1 and not _is_sum(together[0][0]):  # a single term has no size but its own
            size = ADD(size, ONE)
        constraints += [Constraint(x, is_equation, size) for x, is_equation in together]
    return constraints


def _gap(difference: Node, relation: str) -> Node:
    if relation == "!=":
        return NEGATE(ABS(difference))
    return ABS(difference) if relation == "==" else difference


def _is_sum(node: Node) -> bool:
    return _is_sum(node.args[0]) if node.primitive is NEGATE else node.primitive in (ADD, SUBTRACT, DOT)
