"""The array operations that compute. Each is a function that records a term, and then the rule that lowers it."""

from functools import partial

import numpy as np

from verify.errors import ClaimError
from verify.primitives.exponential import SQRT
from verify.primitives.field import ADD, DIVIDE, NEGATE, SUBTRACT
from verify.primitives.leaves import ZERO
from verify.primitives.piecewise import ABS
from verify.primitives.record import Node, Primitive
from verify.tracing.graph import Kind, Parts, Shape, Term
from verify.tracing.nodes import Nodes, as_ufunc, each, filled, matrix_product, product, two_products
from verify.tracing.trace import LIGHT

Axis = int | tuple[int, ...] | None


def common_shape(*terms: Term) -> Shape:
    shapes = {term.shape for term in terms} - {()}
    if len(shapes) < 2:
        return shapes.pop() if shapes else ()
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        listed = dict.fromkeys(str(term.shape) for term in terms)
        raise ClaimError(f"shapes {' and '.join(listed)} do not fit") from None


def imaginary(parts: Parts) -> Nodes:
    """Returns the imaginary parts, even if they are all 0."""
    return filled(ZERO, np.shape(parts.re)) if parts.im is None else parts.im


def entrywise(primitive: Primitive, *operands: Term, kind: Kind = Kind.REAL) -> Term:
    """Records a primitive on the real parts of the operands."""
    return Term(_entrywise, operands, common_shape(*operands), kind, primitive)


def _entrywise(term: Term, *operands: Parts) -> Parts:
    return Parts(each(term.data, *[x.re for x in operands]))


def on_both_parts(primitive: Primitive, *operands: Term, kind: Kind, tests: int = 0) -> Term:
    """Records a primitive on the real parts, and again on the imaginary ones. The first `tests` operands serve both."""
    return Term(_on_both_parts, operands, common_shape(*operands), kind, (primitive, tests))


def _on_both_parts(term: Term, *operands: Parts) -> Parts:
    primitive, tests = term.data
    real = each(primitive, *[x.re for x in operands])
    if term.kind is not Kind.COMPLEX or all(x.im is None for x in operands):
        return Parts(real)
    return Parts(real, each(primitive, *[x.re for x in operands[:tests]], *map(imaginary, operands[tests:])))


def add(x: Term, y: Term) -> Term:
    _refuse_two_conditions("+", x, y)
    return on_both_parts(ADD, x, y, kind=max(x.kind, y.kind))


def subtract(x: Term, y: Term) -> Term:
    return on_both_parts(SUBTRACT, x, y, kind=max(x.kind, y.kind, Kind.REAL))


def negate(x: Term) -> Term:
    return on_both_parts(NEGATE, x, kind=max(x.kind, Kind.REAL))


def _refuse_two_conditions(sign: str, x: Term, y: Term) -> None:
    if x.kind is y.kind is Kind.BOOLEAN:
        raise ClaimError(
            f"{sign} on two conditions is a logical or in NumPy, but a count in Python:"
            f" write a | b for the one, or 1 * a {sign} b for the other"
        )


def multiply(x: Term, y: Term) -> Term:
    return Term(_multiply, (x, y), common_shape(x, y), max(x.kind, y.kind))


def _multiply(_: Term, x: Parts, y: Parts) -> Parts:
    return product_of_parts(x, y)


def product_of_parts(x: Parts, y: Parts) -> Parts:
    (a, b), (c, d) = x, y
    if b is not None and d is not None:
        return Parts(each(two_products, a, c, each(NEGATE, b), d), each(two_products, a, d, b, c))
    if b is None and d is None:
        return Parts(each(product, a, c))
    return Parts(each(product, a, c), each(product, a, d) if b is None else each(product, b, c))


def divide(x: Term, y: Term) -> Term:
    return Term(_divide, (x, y), common_shape(x, y), max(x.kind, y.kind, Kind.REAL))


def _divide(_: Term, x: Parts, y: Parts) -> Parts:
    if y.im is not None:
        x, y = product_of_parts(x, conjugate_of_parts(y)), _squared_modulus(_, y)
    return Parts(each(DIVIDE, x.re, y.re), None if x.im is None else each(DIVIDE, x.im, y.re))


def matmul(x: Term, y: Term) -> Term:
    _refuse_two_conditions("@", x, y)
    misfit = ClaimError(f"shapes {x.shape} and {y.shape} do not fit a matrix product")
    if not (x.shape and y.shape) or x.shape[-1] != y.shape[-min(len(y.shape), 2)]:
        raise misfit
    try:
        stack = np.broadcast_shapes(x.shape[:-2], y.shape[:-2])
    except ValueError:
        raise misfit from None
    shape = stack + x.shape[-2:-1] + (y.shape[-1:] if len(y.shape) > 1 else ())
    kind = max(x.kind, y.kind)
    real_products = 4 if x.kind is y.kind is Kind.COMPLEX else 2 if kind is Kind.COMPLEX else 1
    return Term(_matmul, (x, y), shape, kind, cost=max(1, LIGHT * real_products * x.shape[-1]))


def _matmul(_: Term, x: Parts, y: Parts) -> Parts:
    return matrix_product_of_parts(x, y)


def matrix_product_of_parts(x: Parts, y: Parts, is_upper: bool = False) -> Parts:
    (a, b), (c, d), times = x, y, partial(matrix_product, is_upper=is_upper)
    if b is not None and d is not None:
        both, inner = np.concatenate([a, b], -1), -min(c.ndim, 2)
        real, imag = np.concatenate([c, each(NEGATE, d)], inner), np.concatenate([d, c], inner)
        return Parts(times(both, real), times(both, imag))
    if b is None and d is None:
        return Parts(times(a, c))
    return Parts(times(a, c), times(a, d) if b is None else times(b, c))


def diagonal_of_product(product: Term) -> Term | None:
    """Records the diagonal of a square product of two matrices, without its other entries. Otherwise it gives None."""
    is_square = len(product.shape) == 2 and product.shape[0] == product.shape[1]
    if not (is_square and product.operation is _matmul and all(len(x.shape) == 2 for x in product.operands)):
        return None
    return Term(_diagonal_of_product, product.operands, product.shape[:1], product.kind, cost=LIGHT)


def _diagonal_of_product(_: Term, x: Parts, y: Parts) -> Parts:
    rows, columns = x.map(lambda part: part[:, None, :]), y.map(lambda part: part.T[:, :, None])
    return matrix_product_of_parts(rows, columns).map(lambda part: part[:, 0, 0])


def reduction(primitive: Primitive, x: Term, axis: Axis, keepdims: bool, empty: Node | None, kind: Kind) -> Term:
    """Records a primitive of two operands, folded along the axes. `empty` is its result for no entries."""
    if empty is None and 0 in x.shape:
        raise ClaimError(f"an empty array has no {primitive.name}")
    entries = np.broadcast_to(False, x.shape)
    result = np.asarray(entries.any(axis, keepdims=keepdims))
    data = primitive, axis, keepdims, empty
    return Term(_reduction, (x,), result.shape, kind, data, cost=entries.size / max(1, result.size))


def _reduction(term: Term, x: Parts) -> Parts:
    primitive, axis, keepdims, empty = term.data

    def folded(nodes: Nodes) -> Nodes:
        if type(nodes) is Node:
            return nodes
        return as_ufunc(primitive, 2).reduce(nodes, axis, keepdims=keepdims, initial=None if nodes.size else empty)

    return x.map(folded)


# Complex numbers


def real_part(x: Term) -> Term:
    return Term(_real_part, (x,), x.shape, Kind.REAL, cost=0) if x.kind is Kind.COMPLEX else x


def _real_part(_: Term, x: Parts) -> Parts:
    return Parts(x.re)


def imaginary_part(x: Term) -> Term:
    return Term(_imaginary_part, (x,), x.shape, Kind.REAL, cost=LIGHT)


def _imaginary_part(_: Term, x: Parts) -> Parts:
    """A part that is plainly 0 is still undefined wherever the number is."""
    return Parts(each(_or_undefined, imaginary(x), x.re))


def _or_undefined(imag: Node, real: Node) -> Node:
    return product(ZERO, real) if imag is ZERO else imag


def from_parts(real: Term, imag: Term) -> Term:
    """Records real + i imag, for two real terms of one shape."""
    return Term(_from_parts, (real, imag), real.shape, Kind.COMPLEX, cost=0)


def _from_parts(_: Term, real: Parts, imag: Parts) -> Parts:
    return Parts(real.re, imag.re)


def conjugate(x: Term) -> Term:
    return Term(_conjugate, (x,), x.shape, x.kind) if x.kind is Kind.COMPLEX else x


def _conjugate(_: Term, x: Parts) -> Parts:
    return conjugate_of_parts(x)


def conjugate_of_parts(x: Parts) -> Parts:
    return x if x.im is None else Parts(x.re, each(NEGATE, x.im))


def squared_modulus(x: Term) -> Term:
    return Term(_squared_modulus, (x,), x.shape, Kind.REAL)


def _squared_modulus(_: Term, x: Parts) -> Parts:
    return Parts(each(product, x.re, x.re) if x.im is None else each(two_products, x.re, x.re, x.im, x.im))


def modulus(x: Term) -> Term:
    return Term(_modulus, (x,), x.shape, min(x.kind, Kind.REAL))


def _modulus(term: Term, x: Parts) -> Parts:
    return Parts(each(ABS, x.re) if x.im is None else each(SQRT, _squared_modulus(term, x).re))
