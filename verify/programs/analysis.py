"""What the form of an expression shows: that it is constant, that it is always finite, or that it is identically 0.

Each answer is kept on the nodes, so asking at every step of a long loop takes linear time.
"""

import secrets
from collections.abc import Sequence
from hashlib import blake2b

from verify.primitives.leaves import INPUT
from verify.primitives.record import Form, Node, postorder, rational
from verify.primitives.structure import ENTRY

_PRIME = 0x9E3779B97F4A7C15F39CC0605CEDC8341082276BF3A27251F86C6A11D0C18F5B


def varies(node: Node) -> bool:
    """Returns whether it depends on the input."""
    for new in postorder([node], lambda x: x.varies is not None, lambda x: x.args):
        new.varies = new.primitive is INPUT or any(arg.varies for arg in new.args)
    return bool(node.varies)


def is_always_finite(node: Node) -> bool:
    """Returns whether it is defined and finite for every input. False means only that this was not shown."""
    if node.is_finite is not None:
        return node.is_finite
    for new in postorder([node], lambda x: x.is_finite is not None, _operands_within_claim):
        is_given = new.primitive is ENTRY or rational(new) is not None
        new.is_finite = is_given or (is_total(new) and all(arg.is_finite for arg in new.args))
    return bool(node.is_finite)


def is_total(node: Node) -> bool:
    """Returns whether it is finite wherever its operands are."""
    answer = node.primitive.is_total
    return answer(*node.args) if callable(answer) else answer


def _operands_within_claim(node: Node) -> Sequence[Node]:
    return () if node.primitive is ENTRY else node.args


def vanishes(node: Node) -> bool:
    """Returns whether it is identically 0 wherever it is defined, as the skew part of B A B is.

    A fingerprint is an expression's value modulo a large prime, with a hash standing in for each input and for each
    operation that is not rational. A nonzero polynomial of degree d has fingerprint 0 with probability d / 2^255.
    """
    for new in postorder([node], lambda x: x.fingerprint is not None, _rigorous_operands):
        new.fingerprint = _fingerprint(new) % _PRIME
    return node.fingerprint == 0


def unrelated(node: Node) -> Node:
    """Makes the node a variable of its own: nothing vanishes because it equals what it is made of."""
    node.fingerprint = secrets.randbelow(_PRIME)
    return node


def _rigorous_operands(node: Node) -> Sequence[Node]:
    stands_for = node.primitive.stands_for
    return (node.args[stands_for(Form.RIGOROUS)],) if stands_for else node.args


def _fingerprint(node: Node) -> int:
    primitive, args = node.primitive, [arg.fingerprint or 0 for arg in _rigorous_operands(node)]
    if primitive.stands_for:
        return args[0]
    if primitive.is_unique:
        return secrets.randbelow(_PRIME)
    if primitive.modular and (residue := primitive.modular(_PRIME, *args)) is not None:
        return int(residue)
    if (number := rational(node)) is not None:
        return number.numerator * pow(number.denominator, -1, _PRIME)
    return int.from_bytes(blake2b(repr((primitive.name, node.data, args)).encode()).digest())
