"""Writes a formula as plain data, for a certificate or for another method, and reads it back.

An expression is a variable's number, the text of a fraction, or a list: a primitive's name, and then its operands.
"""

from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias

from verify.primitives.leaves import ONE, constant
from verify.primitives.record import PRIMITIVES, Form, Node
from verify.programs.program import Program
from verify.proof.calculus.formulas import (
    Formula,
    Generator,
    NotShownError,
    Polynomial,
    as_formula,
    require,
    terms,
    variable,
)
from verify.proof.calculus.functions import LGAMMA_ORDER
from verify.proof.calculus.intervals import ANY_SIGN
from verify.proof.calculus.open_box import OpenBox
from verify.proof.calculus.translation import Translation
from verify.proof.checker import read_fraction

Expression: TypeAlias = Any

_ASSOCIATIVE = ("add", "multiply")  # these take any number of operands


def expression_of(x: Formula) -> Expression:
    above, below = (_of_polynomial(p, x.generators) for p in (x.above, x.below))
    return above if x.below.is_one() else ["divide", above, below]


def _of_polynomial(p: Polynomial, generators: tuple[Generator, ...]) -> Expression:
    unknowns, products = list(map(_of_generator, generators)), []
    for exponents, c in terms(p):
        factors = [x for x, n in zip(unknowns, exponents, strict=True) for _ in range(n)]
        products.append(_joined("multiply", factors if c == 1 and factors else [*factors, str(c)]))
    return _joined("add", products or ["0"])


def _joined(name: str, operands: list[Expression]) -> Expression:
    return operands[0] if len(operands) == 1 else [name, *operands]


def _of_generator(generator: Generator) -> Expression:
    if generator.operand is None:
        return generator.order if generator.function == "variable" else ["pi"]
    x, order = expression_of(generator.argument), generator.order
    if generator.function == "root":
        return ["sqrt", x] if order == 2 else ["power", x, str(Fraction(1, order))]
    if generator.function == "polygamma":
        return ["lgamma", x] if order == LGAMMA_ORDER else ["polygamma", str(order), x]
    return [generator.function, x]


def formula_of(expression: Expression, box: OpenBox) -> Formula:
    """Returns the formula of an expression, if evident signs show it to be defined on the box."""
    translation = Translation(box, lambda *_: ANY_SIGN)

    def read(part: Expression) -> Any:
        if isinstance(part, int):
            require(0 <= part < len(box.ranges))
            return variable(int(part))
        if isinstance(part, str):
            return as_formula(read_fraction(part))
        name, *operands = part
        require(Translation.knows(name) and name != "constant")
        rule = translation.rule_called(name)
        return reduce(rule, map(read, operands)) if name in _ASSOCIATIVE else rule(*map(read, operands))

    if not isinstance(formula := read(expression), Formula):
        raise NotShownError
    return formula


def program_of(expression: Expression, numbers: list[int]) -> Program:
    """Returns the program of a goal without hypotheses, whose gap is the expression, in the variables listed."""
    inputs = {number: Node(PRIMITIVES["input"], (), k) for k, number in enumerate(numbers)}

    def node(part: Expression) -> Node:
        if isinstance(part, int):
            return inputs[part]
        if isinstance(part, str):
            return constant(Fraction(part))
        name, *operands = part
        primitive = PRIMITIVES[name]
        return reduce(primitive, map(node, operands)) if name in _ASSOCIATIVE else primitive(*map(node, operands))

    return Program.of([node(expression), ONE], Form.RIGOROUS, list(inputs.values()))
