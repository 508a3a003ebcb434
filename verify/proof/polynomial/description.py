"""Says in words how a proof goes, and typesets its sum of squares if that is short."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from verify.proof.goal import Goal
from verify.proof.polynomial import rules
from verify.proof.polynomial.certificate import Rule, Step
from verify.proof.polynomial.checker import Checker
from verify.proof.polynomial.polynomials import Polynomial, variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.translation import STATEMENT, translate
from verify.witness import counted

_LONGEST_FORMULA = 600  # characters
_MOST_TERMS = 40  # in the squares of a formula
# These leave the variables and the polynomial's meaning as they are.
_HARMLESS = {rules.keep, rules.signs, rules.known, rules.squares, rules.rewrite}
_PREPARATIONS: dict[Rule, str] = {
    rules.homogenise: "makes it homogeneous",
    rules.eliminate: "solves an equation for a variable",
    rules.rewrite: "reduces it by equations",
    rules.symmetry: "orders the variables by symmetry",
    rules.inflate: "writes variables as powers",
    rules.bound: "replaces terms by bounds",
    rules.power: "raises both sides to a power",
    rules.multiply: "multiplies it by something positive",
    rules.factor: "takes out factors",
    rules.change: "substitutes for variables",
}


class _Reader(Checker):
    """Keeps the steps that prove the statement itself, each with its subgoal."""

    def __init__(self, certificate: str) -> None:
        super().__init__(certificate)
        self.steps: list[tuple[Subgoal, Step]] = []
        self.others = 0  # parts, which show that the claim is defined

    def prove_one(self, options: Sequence[Subgoal], purpose: str) -> int:
        option, steps = self.next_part(options)
        if purpose == STATEMENT:
            self.steps += steps
        else:
            self.others += 1
        return option


def describe(goal: Goal, certificate: str) -> tuple[str, str]:
    """Returns a sentence or two, and a formula in LaTeX or else an empty text."""
    translate(goal, reader := _Reader(certificate))
    used = Counter(step.rule for _, step in reader.steps)
    done = [words for rule, words in _PREPARATIONS.items() if used[rule]]
    if used[rules.split] + used[rules.zero]:
        done.append(f"splits it {counted(used[rules.split] + used[rules.zero], 'time')} into cases")
    ending = "no negative term"
    if any(_is_conditional(step) for _, step in reader.steps):
        ending = "only sums of squares, some of them multiplied by hypotheses"
    elif used[rules.squares]:
        ending = "a sum of squares" if used[rules.squares] == used[rules.signs] else "squares and positive terms"
    opening = "The claim becomes the sign of a polynomial"
    if not goal.is_named:
        opening += " in the inputs' real parameters"
    if reader.others:
        opening += ", once each denominator and radicand is shown to be allowed"
    steps = f"The proof {_listed(done)}, and that leaves" if done else "Expanding it leaves"
    return f"{opening}. {steps} {ending}.", _formula(goal, reader.steps)


def _is_conditional(step: Step) -> bool:
    return step.rule is rules.squares and any(term.facts for term in step.arguments[0])


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _formula(goal: Goal, steps: list[tuple[Subgoal, Step]]) -> str:
    """Returns the identity between the polynomial and its squares, if that is all of the proof."""
    sums = [(subgoal, step.arguments[0]) for subgoal, step in steps if step.rule is rules.squares]
    if len(sums) != 1 or any(step.rule not in _HARMLESS for _, step in steps):
        return ""
    [(subgoal, terms)] = sums
    shown = [subgoal.polynomial, *(p for x in terms for p in [*x.basis, *(subgoal.facts[k][0] for k in x.facts)])]
    if sum(len(x.basis) for x in terms) > _MOST_TERMS or any(k >= len(goal.ranges) for k in variables_of(*shown)):
        return ""
    names, pieces = list(map(_symbol, goal.names)), []
    for term in terms:
        facts = [_bracketed(subgoal.facts[k].polynomial, names) for k in term.facts]
        for weight, root in _diagonalised(term):
            square = [] if root.is_constant() else [f"{_bracketed(root, names, is_base=True)}^{{2}}"]
            pieces.append(_product(weight, [*facts, *square]))
    if rest := reduce(lambda p, term: p - rules.expanded(subgoal, term), terms, subgoal.polynomial):
        pieces.append(_typeset(rest, names))
    formula = f"{_typeset(subgoal.polynomial, names)} = {' + '.join(pieces)}"
    return formula if len(formula) <= _LONGEST_FORMULA else ""


def _diagonalised(term: rules.Squares) -> Iterator[tuple[Any, Polynomial]]:
    """Yields weights and polynomials whose weighted squares add up to the form, by completing squares."""
    gram = [list(row) for row in term.gram]
    for k in range(len(gram)):
        if pivot := (row := gram[k])[k]:
            if root := sum(x / pivot * p for x, p in zip(row, term.basis, strict=True)):
                yield pivot * root.leading_coefficient() ** 2, root / root.leading_coefficient()
            gram = [[x - other[k] * y / pivot for x, y in zip(other, row, strict=True)] for other in gram]


def _symbol(name: str) -> str:
    """Only letters and digits of a name get into a formula."""
    stem, *indices = re.findall(r"[^\W\d_]+|\d+", name) or ["x"]
    stem = stem if len(stem) == 1 else rf"\mathrm{{{stem}}}"
    return f"{stem}_{{{','.join(indices)}}}" if indices else stem


def _product(number: Any, factors: list[str]) -> str:
    text = str(number) if number.q == 1 else rf"\frac{{{number.p}}}{{{number.q}}}"
    return " ".join(factors if factors and number == 1 else [text, *factors])


def _typeset(p: Polynomial, names: list[str]) -> str:
    text = ""
    for exponents, c in p.terms():
        powers = [name if e == 1 else f"{name}^{{{e}}}" for name, e in zip(names, exponents, strict=False) if e]
        text += f" {'-' if c < 0 else '+'} {_product(abs(c), powers)}"
    return text.removeprefix(" + ").strip() or "0"


def _bracketed(p: Polynomial, names: list[str], is_base: bool = False) -> str:
    is_simple = len(p) == 1 and p.leading_coefficient() == 1 and not (is_base and p.total_degree() > 1)
    return _typeset(p, names) if is_simple else rf"\left({_typeset(p, names)}\right)"
