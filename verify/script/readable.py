"""Writes the script that reads like the claim, and runs it, since rounding can defeat plain formulas."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

import mpmath
import numpy as np

from verify.domains.domain import Input, Parameters
from verify.functions.logic import Atom
from verify.functions.statements import Statement
from verify.parts import Part
from verify.problem import Problem, traced_inputs
from verify.script import layout, numbers
from verify.script.arrangement import held_as
from verify.script.code import COPY, Assignment, Form, Function, Literal, Operand, UnreadableError, Variable, slots
from verify.script.folding import Functions, without_dead_code
from verify.script.lists import listed
from verify.script.names import Names
from verify.script.printing import source_of
from verify.script.recording import Recording
from verify.script.translation import KNOWN, Translation
from verify.sizes import from_record
from verify.tracing.values import Comparison, value
from verify.witness import Entries, Witness

_MOST_NANOSECONDS = 50_000  # of one evaluation in floats. Beyond that, mpmath takes many seconds to try the script.
_TIGHT, _LOOSE = Decimal("1e-9"), Decimal("1e-2")  # the second is for sides of which balls may know only a few digits
_VIOLATIONS = {
    "<": Form("{0:sum} - {1:product}", "sum"),
    ">": Form("{1:sum} - {0:product}", "sum"),
    "=": Form("abs({0:sum} - {1:product})"),
    "!": Form("-abs({0:sum} - {1:product})", "sign"),
}


def code_for(part: Part, problem: Problem, witness: Witness) -> str | None:
    """Returns the script without its heading, or None unless it confirms the witness and finds the same sides."""
    if witness.equations == "enclosed" or problem.nanoseconds > _MOST_NANOSECONDS:
        return None
    is_blurred = problem.data or problem.assumptions or problem.rigorous.has_ranges
    with suppress(Exception):  # a claim that changes its own state, say, cannot be traced again
        for code in attempts(part, problem, witness):
            if _confirms(code, witness, _LOOSE if is_blurred else _TIGHT):
                return code
    return None


def attempts(part: Part, problem: Problem, witness: Witness) -> Iterator[str]:
    """Yields the script in plain formulas, and then in careful ones. Neither has been tried."""
    recording = Recording(KNOWN)
    with recording.watching():
        inputs = traced_inputs(part, problem.shapes, Parameters())
        statement, _ = part.state(inputs, {name: from_record(size) for name, size in problem.sizes.items()})
    for is_careful in (False, True):
        yield layout.completed(_sides_source(recording, inputs, statement, witness, is_careful), problem, witness)


def _sides_source(
    recording: Recording, inputs: dict[str, Input], statement: Statement, witness: Witness, is_careful: bool
) -> str:
    """Returns the source of `sides`, and of the claim's functions that it calls."""
    names = Names()
    functions = Functions(names)
    translation = Translation(recording, numbers.parameter_sources(witness), functions, is_careful)
    built = {name: x for name, x in inputs.items() if not _give(translation, name, x, witness)}
    translation.translate_all()
    for name, x in built.items():
        if not isinstance(x, list) and isinstance(variable := translation.of(value(x).term).base, Variable):
            variable.name, variable.is_named = name, True
    meets = _hypotheses(translation, statement)
    results = [(*_sides(translation, statement.atoms[x.number]), meets) for x in witness.comparisons]
    text = ", ".join(f"({slots(4, 4 * k)})" for k in range(len(results)))
    form = Form(f"[{text}][k]" if len(results) > 1 else slots(4))
    returned = Assignment([], form, [x for result in results for x in result], recording.root)
    main = Function(
        "sides", [], functions.extracted(without_dead_code([*translation.lines, returned]), translation.operands)
    )
    called = {function.name for function in functions.defined}
    sources = [source_of(main, names, called, "k")]
    for function in reversed(functions.defined):
        if any(f"{function.name}(" in source for source in sources):
            sources.append(source_of(function, names, called))
    head, _, body = sources[0].partition(":")
    comment = "  # the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold"
    sources[0] = f"{head}:{comment}{body}" if body.startswith("\n") else f"{head}:{comment}\n   {body}"
    return "\n\n".join(sources)


def _give(translation: Translation, name: str, placeholder: Input, witness: Witness) -> bool:
    """Sets an input to its exact entries, if it has them. A rounded one could miss a tie, or lie outside the domain."""
    entries = witness.inputs[name]
    if numbers.is_built_from_parameters(witness) or any(map(numbers.may_be_rounded, np.ravel(entries))):
        return False
    variable = translation.assign(COPY, Operand(_literal(placeholder, entries))).base
    assert isinstance(variable, Variable)
    variable.name, variable.is_named = name, True
    variable.length = len(entries) if isinstance(placeholder, list) or np.ndim(entries) == 1 else None
    _bind(translation, placeholder, Operand(variable))
    return True


def _literal(placeholder: Input, entries: Entries) -> Literal:
    if isinstance(placeholder, list):
        items = (_literal(*pair) for pair in zip(placeholder, entries, strict=True))
        return Literal(listed(list(map(numbers.in_mpmath, items))))
    if isinstance(entries, str):
        return Literal(numbers.in_mpmath(numbers.exact(entries)), "sum")
    return numbers.matrix(list(map(numbers.exact, np.ravel(entries))), *held_as(np.shape(entries)))


def _bind(translation: Translation, placeholder: Input, operand: Operand) -> None:
    if isinstance(placeholder, list):
        for k, item in enumerate(placeholder):
            _bind(translation, item, operand.then(f"[{k}]"))
    else:
        translation.operands[placeholder.term] = operand


def _sides(translation: Translation, atom: Atom) -> tuple[Operand, Operand, Operand]:
    if not isinstance(source := atom.source, Comparison):
        raise UnreadableError("a condition that has not kept its comparisons")
    left, right = (translation.entry(side.term, source.shape, atom.entry) for side in (source.lhs, source.rhs))
    for side, name in ((left, "left"), (right, "right")):
        if isinstance(side.base, Variable) and not side.base.name:
            side.base.name = f"{name}_sides" if side.suffixes else name
    return left, right, translation.assign(_VIOLATIONS[atom.relation[0]], left, right)


def _hypotheses(translation: Translation, statement: Statement) -> Operand:
    truths = [translation.of(hypothesis.term) for hypothesis in statement.hypotheses]
    if not truths:
        return Operand(Literal("True"))
    found = translation.assign(COPY if len(truths) == 1 else Form("minimum(*{0})", takes_list=True), *truths)
    assert isinstance(found.base, Variable)
    found.base.name, found.base.is_named = "hypotheses", True
    return found


def _confirms(code: str, witness: Witness, tolerance: Decimal) -> bool:
    """Runs the script in a context of its own, and compares the sides that it prints with those that balls found."""
    mp, printed = mpmath.mp.clone(), list[str]()
    mp.trap_complex = False
    try:
        exec(code, {"mp": mp, "mpf": mp.mpf, "print": lambda *words: printed.extend(" ".join(words).splitlines())})
    except (Exception, SystemExit):
        return False
    sides = [line.partition(":")[2] for line in printed if line.startswith(("left side:", "right side:"))]
    expected = [side for failure in witness.comparisons for side in (failure.lhs, failure.rhs)]
    return len(sides) == len(expected) and all(_agrees(*pair, tolerance) for pair in zip(sides, expected, strict=True))


def _agrees(found: str, vouched: str, tolerance: Decimal) -> bool:
    """Returns whether a number has the digits that balls vouch for. Any real one meets a ball, 0 or a vast one."""
    try:
        ours, theirs = Decimal(found), Decimal(vouched)
        return ours == theirs or not theirs or abs(ours / theirs - 1) <= tolerance
    except ArithmeticError:
        return "j" not in found
