"""Writes a witness's exact numbers, and a claim's constants, as Python that mpmath evaluates at any precision."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import count

from verify.arithmetic.balls import parameters, text
from verify.arithmetic.balls.numbers import ZERO
from verify.arithmetic.simple_numbers import as_simple
from verify.primitives.field import NEGATE
from verify.primitives.leaves import CONSTANT, DATUM, INPUT
from verify.primitives.record import Form, Node, rational
from verify.primitives.trigonometric import PI
from verify.programs.program import operands_in
from verify.script.code import Literal, UnreadableError
from verify.script.lists import listed
from verify.witness import Witness

_NUMERAL = re.compile(r"[\d.]+(e[-+]?\d+)?(/\d+(?![\d.e]))?")
_LONGEST_PLAIN = 10**15
_DEEPEST_CONSTANT = 6  # operations within operations


def exact(entry: str) -> Literal:
    """Returns an entry of a witness, such as `1/2 - 3*I/sqrt(5)`."""
    if re.fullmatch(r"-?\d{1,15}", entry):
        return _plain(entry)
    source = _NUMERAL.sub(_numeral, entry).replace("I", "mp.j").replace("sqrt", "mp.sqrt")
    return Literal(source, "sum")


def _numeral(match: re.Match[str]) -> str:
    return match[0] if match[0].isdigit() and len(match[0]) <= 15 else f'mpf("{match[0]}")'


def _plain(source: str) -> Literal:
    return Literal(source, "sign" if source.startswith("-") else "atom", is_plain=True)


def in_mpmath(number: Literal) -> str:
    """Returns the source of a number that is no int or float."""
    return f"mpf({number.text})" if number.is_plain else number.text


def may_be_rounded(entry: str) -> bool:
    return "." in entry or "e" in entry


def is_built_from_parameters(witness: Witness) -> bool:
    """Returns whether any entry may be rounded, even one that looks exact."""
    return any(form.fullmatch(x) for x in witness.exact_parameters for form in (parameters.RANGE, parameters.POWER))


def parameter_sources(witness: Witness) -> list[Literal]:
    """At a tie, the parameters stand for simple numbers if all of them can."""
    if witness.exact_parameters:
        unknowns = (Literal(f"unknowns[{k}]") for k in count())
        return [next(unknowns) if parameters.RANGE.fullmatch(x) else _parameter(x) for x in witness.exact_parameters]
    simple = list(map(as_simple, witness.parameters)) if any(x.is_tie for x in witness.comparisons) else [None]
    if any(x is None for x in simple):
        return [exact(repr(x).removesuffix(".0")) for x in witness.parameters]
    return [exact(text.exact(x, ZERO)) for x in simple]


def _parameter(written: str) -> Literal:
    if match := parameters.POWER.fullmatch(written):
        start, factor, leading, places = match.groups()
        power = f"{exact(factor).text} * ten_to({leading} * 10**{places})"
        return Literal(f"{exact(start).text} + {power}" if start else power, "sum")
    return exact(written)


def constant(node: Node, given: Sequence[Literal], depth: int = 0) -> Literal:
    """Returns a constant of a claim, or one of the `given` parameters."""
    primitive = node.primitive
    if primitive.stands_for:
        return constant(operands_in(Form.APPROXIMATE)(node)[0], given, depth)
    if primitive is INPUT and node.data < len(given):
        return given[int(node.data)]
    if primitive is DATUM:
        return _plain(repr(float(node.data[0])))
    if primitive is CONSTANT:
        return _fraction(node)
    if primitive is PI:
        return Literal("mp.pi")
    if not isinstance(primitive.script, str) or depth > _DEEPEST_CONSTANT:
        raise UnreadableError(primitive.name)
    operands = [constant(x, given, depth + 1) for x in node.args]
    if primitive is NEGATE and operands[0].is_plain and operands[0].binding == "atom":
        return _plain(f"-{operands[0].text}")
    return Literal("(" + primitive.script.format(*(f"({in_mpmath(x)})" for x in operands)) + ")")


def _fraction(node: Node) -> Literal:
    if (number := rational(node)) is None:
        return Literal(f'mpf("{node.data}")')
    if max(abs(number.numerator), number.denominator) > _LONGEST_PLAIN:
        return Literal(CONSTANT.rule("script")(number), "product")
    if number.denominator == 1:
        return _plain(str(number))
    if Fraction(short := f"{float(number):g}") == number == float(short):
        return _plain(short)
    return Literal(f'mpf("{number}")')


def matrix(entries: Sequence[Literal], rows: int, columns: int) -> Literal:
    """Returns the matrix that has these entries, row by row."""
    texts = [x.text for x in entries]
    if len(texts) > 2 and set(texts) in ({"0"}, {"1"}):
        return Literal(f"mp.{'zeros' if texts[0] == '0' else 'ones'}({rows}, {columns})")
    if rows == columns > 1 and all(x == ("0" if k % (rows + 1) else "1") for k, x in enumerate(texts)):
        return Literal(f"mp.eye({rows})")
    if columns > 1:
        texts = [f"[{', '.join(texts[k : k + columns])}]" for k in range(0, len(texts), columns)]
    return Literal(f"mp.matrix({listed(texts)})")
