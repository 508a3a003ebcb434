"""The text of a certificate. It comes from outside, so reading it checks every type and size."""

import json
import re
from collections.abc import Callable, Sequence
from math import lcm
from typing import Any, NamedTuple, TypeAlias

from flint import fmpq, fmpq_mpoly

from verify.errors import RefusalError
from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import HIGHEST_DEGREE, Polynomial, require
from verify.proof.polynomial.subgoal import Subgoal

Rule: TypeAlias = Callable[..., list[Subgoal]]
Reader: TypeAlias = Callable[[Any, Subgoal], Any]  # from JSON to an argument of a rule

LONGEST_TEXT = 2_000_000
LARGEST_MATRIX = 120
_LONGEST_LIST = 5000
_MOST_BITS = 4000  # of a common denominator
_NUMBER = r"[0-9]{1,1200}(?:/[1-9][0-9]{0,1200})?"
_POWER = r"x([0-9]{1,3})(?:\^([0-9]{1,3}))?"
_MALFORMED = "the certificate is malformed"
_TOO_LARGE = "the certificate is too large"


class Step(NamedTuple):
    rule: Rule
    arguments: tuple[Any, ...]


class Part(NamedTuple):
    """The proof of one of the things that the translation asks for."""

    option: int  # which of the subgoals that would do
    steps: Sequence[Step]


def written(parts: Sequence[Part]) -> str:
    lists = [[option, *([step.rule.__name__, *step.arguments] for step in steps)] for option, steps in parts]
    return json.dumps(lists, separators=(",", ":"), default=_as_text)


def _as_text(x: Any) -> str:
    return str(x).replace(" ", "") if isinstance(x, fmpq_mpoly) else str(x)


def parts_of(text: str) -> list[list[Any]]:
    """Returns a list for each part: its option, and then its steps, which `read_step` has yet to read."""
    require(len(text) <= LONGEST_TEXT, _TOO_LARGE)
    try:
        parts = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusalError(_MALFORMED) from None
    require(isinstance(parts, list) and all(isinstance(part, list) and part for part in parts), _MALFORMED)
    return list(parts)


def read_step(data: Any, subgoal: Subgoal) -> Step:
    require(isinstance(data, list) and data and isinstance(data[0], str) and data[0] in _RULES, _MALFORMED)
    rule, readers = _RULES[data[0]]
    require(len(data) == len(readers) + 1, _MALFORMED)
    return Step(rule, tuple(read(x, subgoal) for read, x in zip(readers, data[1:], strict=True)))


def read_index(data: Any, count: int) -> int:
    require(type(data) is int and 0 <= data < count, _MALFORMED)
    return int(data)


def _fact(data: Any, subgoal: Subgoal) -> int:
    return read_index(data, len(subgoal.facts))


def _variable(data: Any, subgoal: Subgoal) -> int:
    return read_index(data, subgoal.ring.nvars())


def _exponent(data: Any, _: Subgoal) -> int:
    return read_index(data, HIGHEST_DEGREE)


def _sign(data: Any, _: Subgoal) -> int:
    require(type(data) is int and data in (1, -1), _MALFORMED)
    return int(data)


def _list_of(read: Reader, longest: int = _LONGEST_LIST) -> Reader:
    def read_list(data: Any, subgoal: Subgoal) -> list[Any]:
        require(isinstance(data, list), _MALFORMED)
        require(len(data) <= longest, _TOO_LARGE)
        return [read(x, subgoal) for x in data]

    return read_list


def _number(data: Any, _: Subgoal) -> Any:
    require(isinstance(data, str) and re.fullmatch(f"-?{_NUMBER}", data), _MALFORMED)
    return fmpq(*map(int, data.split("/")))


def _polynomial(data: Any, subgoal: Subgoal) -> Polynomial:
    """Reads a text such as `-3/2*x0^2*x1+x2-1`."""
    require(isinstance(data, str) and data, _MALFORMED)
    terms: dict[tuple[int, ...], Any] = {}
    for term in re.split(r"\+|(?<=.)(?=-)", data):
        factors = term.removeprefix("-").split("*")
        coefficient = fmpq(1) if factors[0].startswith("x") else _number(factors.pop(0), subgoal)
        exponents = [0] * subgoal.ring.nvars()
        for text in factors:
            if not (power := re.fullmatch(_POWER, text)):
                raise RefusalError(_MALFORMED)
            exponents[_variable(int(power[1]), subgoal)] += int(power[2] or 1)
        require(tuple(exponents) not in terms, _MALFORMED)
        require(sum(exponents) <= HIGHEST_DEGREE and len(terms) < _LONGEST_LIST, _TOO_LARGE)
        terms[tuple(exponents)] = -coefficient if term.startswith("-") else coefficient
    _require_common_denominator(list(terms.values()))
    return subgoal.ring.from_dict(terms)


def _squares(data: Any, subgoal: Subgoal) -> rules.Squares:
    require(isinstance(data, list) and len(data) == 3, _MALFORMED)
    facts = _list_of(_fact, HIGHEST_DEGREE)(data[0], subgoal)
    basis = _list_of(_polynomial, LARGEST_MATRIX)(data[1], subgoal)
    gram = _list_of(_list_of(_number, LARGEST_MATRIX), LARGEST_MATRIX)(data[2], subgoal)
    require(basis, _MALFORMED)
    entries = [x for row in gram for x in row]
    _require_common_denominator(entries)
    require(len(basis) * max(map(fmpq.height_bits, entries), default=0) <= 10 * _MOST_BITS, _TOO_LARGE)
    return rules.Squares(facts, basis, gram)


def _require_common_denominator(numbers: list[Any]) -> None:
    common = 1
    for x in numbers:
        common = lcm(common, int(x.q))
        require(common.bit_length() <= _MOST_BITS, _TOO_LARGE)


_ARGUMENTS: dict[Rule, tuple[Reader, ...]] = {
    rules.signs: (),
    rules.known: (_fact,),
    rules.contradict: (_fact,),
    rules.split: (_polynomial,),
    rules.zero: (_variable,),
    rules.equation: (_polynomial,),
    rules.keep: (_list_of(_fact),),
    rules.symmetry: (_variable, _list_of(_list_of(_variable), 128)),
    rules.change: (_variable, _polynomial),
    rules.homogenise: (_list_of(_exponent),),
    rules.inflate: (_variable, _exponent),
    rules.rewrite: (_fact, _polynomial),
    rules.eliminate: (_fact, _variable),
    rules.multiply: (_polynomial,),
    rules.factor: (_polynomial,),
    rules.bound: (_polynomial, _sign, _polynomial, _polynomial),
    rules.power: (_polynomial, _sign, _exponent),
    rules.squares: (_list_of(_squares),),
}
_RULES = {rule.__name__: (rule, readers) for rule, readers in _ARGUMENTS.items()}
