"""Recognises expressions that vanish identically, such as the skew part of B A B.

A fingerprint is an expression's value modulo a large prime, with a hash standing in for each input and for each
operation other than + - and *. A nonzero polynomial of degree d has fingerprint 0 with probability d / 2^255.
"""

import secrets
from hashlib import blake2b

from verify.programs.graph import Node, Op, postorder, rational

_PRIME = 0x9E3779B97F4A7C15F39CC0605CEDC8341082276BF3A27251F86C6A11D0C18F5B


def vanishes(node: Node) -> bool:
    for unknown in postorder([node], lambda n: n.fingerprint is not None, _operands):
        unknown.fingerprint = _fingerprint(unknown) % _PRIME
    return node.fingerprint == 0


def unrelated(node: Node) -> Node:
    """From now on it is a variable of its own: nothing vanishes for its being equal to what it is made of."""
    node.fingerprint = secrets.randbelow(_PRIME)
    return node


def _operands(node: Node) -> tuple[Node, ...]:
    return node.args[1:] if node.op is Op.EITHER else node.args


def _fingerprint(node: Node) -> int:
    args = [arg.fingerprint or 0 for arg in _operands(node)]
    match node.op:
        case Op.ADD:
            return args[0] + args[1]
        case Op.SUBTRACT:
            return args[0] - args[1]
        case Op.NEGATE:
            return -args[0]
        case Op.MULTIPLY | Op.DOT:
            return sum(a * b for a, b in zip(args[::2], args[1::2], strict=True))
        case Op.DIVIDE if args[1]:
            return args[0] * pow(args[1], -1, _PRIME)
        case Op.EITHER:
            return args[0]
    if (value := rational(node)) is not None:
        return value.numerator * pow(value.denominator, -1, _PRIME)
    return int.from_bytes(blake2b(repr((node.op.value, node.data, args)).encode()).digest())
