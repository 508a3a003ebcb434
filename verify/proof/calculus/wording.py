"""Says in a sentence or two how a proof by calculus goes."""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from verify.proof.calculus.expressions import Expression, expression_of
from verify.proof.calculus.formulas import Formula
from verify.proof.goal import Goal

_LONGEST_CUT, _CUTS_NAMED = 40, 3
_MEANS = {
    "weights": "a multiple of a hypothesis",
    "branches": "each branch of a kink",
    "no integer": "the first integers taken one at a time",
    "factors": "its factors",
    "isolate": "a division by the coefficient of a function",
    "parts": "the signs of its terms",
    "powers": "a comparison of powers",
    "logs": "a comparison of logarithms",
    "stirling": "Stirling's series",
    "chord": "convexity",
    "boxes": "Taylor models on a bounded part",
}


def describe(goal: Goal, certificate: str) -> tuple[str, str]:
    proofs = json.loads(certificate)
    rules = list(_rules(proofs))
    names = {rule[0] for rule in rules} | {"weights" for rule in rules if rule[0] == "holds" and rule[2]}
    means = [words for name, words in _MEANS.items() if name in names]
    if varied := dict.fromkeys(goal.names[rule[1]] for rule in rules if rule[0] == "slope"):
        means.append(f"the signs of derivatives in {_listed(list(varied))}")
    sentences = [f"The gap's sign follows from {_listed(means or ['the ranges of its factors'])}."]
    # A later cut is in the coordinates that the first one makes, and so is any cut of a range with an exact end.
    first = next((rule for rule in _rules(proofs[0]) if rule[0] == "cut"), None)
    if first and not goal.exact_ends and len(at := _written(first[2], goal.names)) <= _LONGEST_CUT:
        sentences.insert(0, f"The proof has cases on each side of {goal.names[first[1]]} = {at}.")
    return " ".join(sentences), ""


def _rules(proof: list[Any]) -> Iterator[list[Any]]:
    """Yields each use of a rule, before those in its own proofs."""
    is_rule = bool(proof) and isinstance(proof[0], str)
    if is_rule:
        yield proof
    for part in proof[3:] if is_rule and proof[0] == "cut" else proof:
        if isinstance(part, list):
            yield from _rules(part)


def _listed(words: list[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"


def in_words(x: Formula, names: Sequence[str]) -> str:
    return _written(expression_of(x), names)


def _written(expression: Expression, names: Sequence[str], is_operand: bool = False) -> str:
    if isinstance(expression, int):
        return names[expression]
    if isinstance(expression, str):
        return f"({expression})" if is_operand and Fraction(expression).denominator > 1 else expression
    name, *operands = expression
    if name == "pi":
        return "π"
    if name not in ("add", "multiply", "divide"):
        return f"{name}({', '.join(_written(x, names) for x in operands)})"
    if name == "multiply":
        operands.sort(key=lambda x: not isinstance(x, str))
    sign = {"add": " + ", "multiply": " ", "divide": "/"}[name]
    text = sign.join(_written(x, names, name != "add") for x in operands).replace("-1 ", "-").replace("+ -", "- ")
    return f"({text})" if is_operand else text
