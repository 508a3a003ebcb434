"""Integrals and suprema over one real variable."""

from collections.abc import Callable, Sequence
from math import prod

from verify.backends.body import Body
from verify.errors import ClaimError
from verify.functions.matrices import mirrored, square
from verify.functions.piecewise import maximum
from verify.functions.spectral import eigvalsh, skew_part
from verify.functions.trigonometric import cos, pi, sin
from verify.primitives.leaves import CONSTANT
from verify.primitives.over_a_variable import INTEGRAL, NUMERICAL_RADIUS, SUPREMUM, VARIABLE, RangePrimitive
from verify.primitives.record import Form, Node, postorder, rational
from verify.primitives.structure import ANY_EIGENVECTOR, EITHER, REQUIRE_ZERO, RESULT
from verify.programs.analysis import vanishes
from verify.programs.program import Program, operands_in
from verify.tracing.arrangement import given
from verify.tracing.graph import lowered
from verify.tracing.nodes import flat, packed
from verify.tracing.trace import LIGHT, count_operations, current_trace
from verify.tracing.values import Like, Value, entrywise, value


def integral(f: Callable[[Value], Like], lo: Like, hi: Like) -> Value:
    r"""The integral of a function over a finite range.

    .. math:: \int_{lo}^{hi} f(t) \, dt

    Balls enclose it from both sides, so it may stand on either side of a claim. It is undefined unless f is finite on
    the whole range, with both ends: ``sqrt(t)`` and ``xlogx(t)`` may start at 0, but ``log(t)`` and ``sin(t) / t`` may
    not. The enclosure has only a few digits if f takes eigenvectors, or the eigenvalues or the exponential of a matrix
    that is not Hermitian, and these depend on t.

    Parameters
    ----------
    f : takes one real value, and returns a number or an array, real or complex. It may use a claim's inputs, and may
        have kinks and jumps. It may not hold another integral, supremum or numerical radius that depends on t.
    lo, hi : finite real numbers, which may depend on the inputs. Exchanging them changes the sign.

    Examples
    --------
    >>> float(v.integral(v.sin, 0, v.pi))
    2.0
    >>> v.integral(lambda t: [t, abs(t - 1)], 0, 3)
    value([4.5, 2.5])
    """
    ends, variable = _ends("integral", lo, hi), _variable()
    y = _traced("integral", f, variable)
    real, imag = lowered(y.term)
    parts = _over_range(INTEGRAL, [*flat(real), *([] if imag is None else flat(imag))], variable, ends)
    size = prod(y.shape)
    result = Value(given(packed(parts[:size], y.shape), None if imag is None else packed(parts[size:], y.shape)))
    if y.ndim == 2 and y.shape[0] == y.shape[1] and all(map(vanishes, skew_part(y))):
        return mirrored(result)  # so that it is still Hermitian by its form
    return result


def supremum(f: Callable[[Value], Like], lo: Like, hi: Like) -> Value:
    r"""The least upper bound of a real function on a finite, closed range.

    .. math:: \sup_{lo \le t \le hi} f(t)

    Balls enclose it from both sides, so it may stand on either side of a claim. It is undefined unless f is finite on
    the whole range. For an infimum, write ``-supremum(lambda t: -f(t), lo, hi)``.

    Parameters
    ----------
    f : takes one real value, and returns a real number, or an array for the supremum of each entry. It may use a
        claim's inputs, and may have kinks and jumps. It may not hold another integral, supremum or numerical radius
        that depends on t.
    lo, hi : finite real numbers in either order, which may depend on the inputs

    Examples
    --------
    >>> float(v.supremum(lambda t: t * (1 - t), 0, 1))
    0.25
    """
    ends, variable = _ends("supremum", lo, hi), _variable()
    y = _traced("supremum", f, variable).as_real("supremum")
    return Value(given(packed((_over_range(SUPREMUM, [node], variable, ends)[0] for node in y.nodes()), y.shape)))


def numerical_radius(X: Like) -> Value:
    r"""The largest modulus in the numerical range of a matrix.

    .. math:: w(X) = \max_{\|x\| = 1} |x^* X x| = \sup_t \|\operatorname{Re}(e^{it} X)\|

    Parameters
    ----------
    X : any square matrix. The vectors x are complex, even if X is real.

    Examples
    --------
    >>> float(v.numerical_radius([[0, 1], [0, 0]]))
    0.5
    """
    matrix = square(X, "numerical_radius")
    if all(map(vanishes, skew_part(matrix))):
        return _norm_of_hermitian(matrix)
    real, imag = (matrix + matrix.H) / 2, (matrix - matrix.H) * 1j / 2
    estimate = supremum(lambda t: _norm_of_hermitian(mirrored(cos(t) * real + sin(t) * imag)), 0, pi)
    enclosure = Node(NUMERICAL_RADIUS, (*matrix.real.nodes(), *matrix.imag.nodes()))
    return entrywise(EITHER, estimate, Value(given(enclosure)))


def _norm_of_hermitian(X: Value) -> Value:
    values = eigvalsh(X)
    return maximum(values[-1], -values[0])


def _ends(use: str, lo: Like, hi: Like) -> list[Node]:
    nodes = []
    for end in (value(lo), value(hi)):
        if end.ndim:
            raise ClaimError(f"each end of the range of {use} is one number, not shape {end.shape}")
        nodes.append(node := end.as_real(f"an end of the range of {use}").node())
        if node.primitive is CONSTANT and rational(node) is None:
            raise ClaimError(f"{use} needs a finite range, but an end is {node.data}: substitute, or bound the tail")
    return nodes


def _variable() -> Node:
    variable = Node(VARIABLE)
    variable.varies = True  # so that Python cannot take its float or its truth
    return variable


def _traced(use: str, f: Callable[[Value], Like], variable: Node) -> Value:
    if not callable(f):
        raise ClaimError(f"{use} needs a function of one variable, such as lambda t: t * t")
    trace = current_trace()
    hypotheses, requirements = (trace.hypotheses, trace.requirements) if trace else ([], [])
    earlier_hypotheses, earlier_requirements = len(hypotheses), len(requirements)
    if (returned := f(Value(given(variable)))) is None:
        raise ClaimError(f"the function given to {use} returns nothing")
    for hypothesis in hypotheses[earlier_hypotheses:]:
        if _dependence(hypothesis.nodes(), variable, Form.RIGOROUS)[hypothesis.node()]:
            raise ClaimError(f"assume cannot depend on the variable of {use}: state it with a supremum, outside")
    checks = [lowered(term).re for term in requirements[earlier_requirements:]]
    _refuse_what_varies(use, _dependence(checks, variable, Form.RIGOROUS))
    return value(returned)


def _dependence(roots: Sequence[Node], variable: Node, form: Form) -> dict[Node, bool]:
    """Returns for each node under the roots whether it depends on the variable."""
    depends, operands = {variable: True}, operands_in(form)
    for node in postorder(roots, depends.__contains__, operands):
        depends[node] = any(depends[arg] for arg in operands(node))
    return depends


def _refuse_what_varies(use: str, depends: dict[Node, bool]) -> None:
    for node in filter(depends.__getitem__, depends):
        if isinstance(node.primitive, RangePrimitive) or node.primitive is NUMERICAL_RADIUS:
            raise ClaimError(
                f"inside {use}, another integral, supremum or numerical radius cannot depend on the variable"
            )
        if node.primitive is REQUIRE_ZERO:
            raise ClaimError(
                f"{node.data}. Inside {use} that has to show in its form: write (X + X.H) / 2 for X, or z.real for z"
            )


def _over_range(primitive: RangePrimitive, roots: list[Node], variable: Node, ends: list[Node]) -> list[Node]:
    """Returns a result for each root. Each form of the graph gives a body of its own."""
    sources, bodies = {}, {}
    for form in Form:
        depends, operands = _dependence(roots, variable, form), operands_in(form)
        _refuse_what_varies(primitive.name, depends)
        used = [*roots, *(arg for node in depends if depends[node] for arg in operands(node))]
        outer = [node for node in dict.fromkeys(used) if not depends[node]]
        bodies[form] = Body(Program.of(roots, form, inputs=[variable, *outer]))
        sources[form] = Node(primitive, (*ends, *outer), bodies[form])
    body = bodies[Form.APPROXIMATE]
    work = sum(1 + LIGHT * len(step.args) for step in body.program.steps if step.args)
    count_operations(body.calls(primitive) * (work + 4 * len(roots)))
    results = []
    for k in range(len(roots)):
        approximate = Node(RESULT, (sources[Form.APPROXIMATE],), k)
        if bodies[Form.OTHER_EIGENBASIS] != body:
            approximate = ANY_EIGENVECTOR(approximate, Node(RESULT, (sources[Form.OTHER_EIGENBASIS],), k))
        results.append(EITHER(approximate, Node(RESULT, (sources[Form.RIGOROUS],), k)))
    return results
