"""A script that rechecks a witness with mpmath alone: the claim's own operations, one a line."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import count

import numpy as np

from verify.arithmetic.balls import parameters, text
from verify.arithmetic.balls.numbers import ZERO
from verify.arithmetic.simple_numbers import as_simple
from verify.claims import Claim, Part
from verify.primitives.leaves import INPUT
from verify.primitives.over_a_variable import RangePrimitive
from verify.primitives.record import MatrixPrimitive
from verify.problem import Problem
from verify.programs.program import Program, Step
from verify.proof.existence import Equations
from verify.witness import Entries, Witness, describe, printable

_TEMPLATE = '''\
"""Rechecks a counterexample. It needs mpmath and nothing else."""

{comments}

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
{given}
{steps}
    return [{outputs}][k]


def noise():
    """A relative difference below this is rounding."""
    return {noise}


def total(*terms):
    result = mp.fsum(terms)
    return mpf(0) if mp.isfinite(result) and abs(result) <= noise() * max(map(abs, terms)) else result


def capped(x):
    """mpmath cannot take the exponential or the sine of a vast number."""
    return x * mp.inf if abs(x) > mpf(2) ** 1100 else x


def floor(x):
    return mp.nint(x) if mp.isfinite(x) and equal(x, mp.nint(x)) else mp.floor(x)


def less(x, y):
    if mp.isfinite(x - y) and abs(x - y) <= noise() * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else mp.nan


def equal(x, y):
    return 1 - less(x, y) - less(y, x)
{functions}

def recheck(k, place, relation, is_tie):
    """mpmath gives no error bounds, so the violation, or the tie, has to come out the same at two precisions."""
    earlier = None
    for digits in {precisions}:
        with mp.workdps(digits):
            lhs, rhs, gap, meets_hypotheses = sides(k)
            if is_tie and mp.isfinite(gap) and abs(gap) <= noise() * (abs(lhs) + abs(rhs) if lhs and rhs else 1):
                gap = mpf(0)
        is_violation = meets_hypotheses == 1 and (gap == 0 if is_tie else gap > 0)
        is_confirmed = is_violation and earlier is not None and (gap == earlier or abs(gap / earlier - 1) < 1e-10)
        if is_confirmed:
            break
        earlier = gap if is_violation else None

    print("left side: ", mp.nstr(lhs, {shown_digits}))
    print("right side:", mp.nstr(rhs, {shown_digits}))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {{digits}} digits.")
    print(f"The claim{{place}}, left {{relation}} right, fails here.")


{calls}
'''


_SOLUTION = '''\
def misses(unknowns):
    """Returns the difference between the two sides of each equation among the hypotheses."""
{steps}
    return mp.matrix([{outputs}])


def solution():
    """Solves the equations by Newton's method, within the ranges in which interval arithmetic found a solution."""
    centres, radii = mp.matrix([{centres}]), [{radii}]
    x, share = centres.copy(), mpf(10) ** -{step_digits}
    for _ in range(100):
        at_x, slopes = misses(x), mp.matrix({equations}, len(x))
        for k, radius in enumerate(radii):
            beside = x.copy()
            beside[k] += share * radius
            slopes[:, k] = (misses(beside) - at_x) / share
        sizes = [mp.norm(slopes[k, :]) or 1 for k in range(slopes.rows)]
        slopes, at_x = (mp.diag([1 / size for size in sizes]) * part for part in (slopes, at_x))
        if mp.norm(at_x) <= share:
            break
        step = mp.lu_solve(slopes, at_x)
        x -= mp.matrix([move * radius for move, radius in zip(step, radii)])
    if mp.norm(at_x) > share or any(abs(x[k] - centres[k]) > radius for k, radius in enumerate(radii)):
        raise SystemExit("The equations have no solution there.")
    return x
'''

_POWER_OF_TEN = """\
def ten_to(exponent):
    with mp.extraprec(exponent.bit_length()):
        return mp.exp(exponent * mp.ln10)
"""
_MOST_EXTRA_DIGITS = 2000  # for a small violation


def recheck_script(claim: Claim, part: Part, problem: Problem, witness: Witness) -> str:
    program, equations = _from_entries(problem, witness), None
    if witness.equations == "enclosed":
        sides = zip(witness.comparisons, program.outputs[::3], program.outputs[1::3], strict=False)
        equations = Equations(program, program.outputs[-1], [(lhs, rhs) for x, lhs, rhs in sides if x.is_tie])
        program = equations.granted
    comments = [f"Claim: {claim.id}", claim.statement, describe(witness.part, witness.sizes)]
    comments += [f"{name} is in {domain}" for name, domain in part.domains.items()]
    comments += [f"{name} is {words}" for name, words in witness.in_words.items()]
    comments += [f"{name} = {_in_a_line(entries)}" for name, entries in witness.shown.items()]
    comments += [f"Note: {remark}" for remark in witness.remarks]
    failures, (*outputs, meets_hypotheses) = witness.comparisons, (f"t{k}" for k in program.outputs)
    results = [", ".join([*outputs[k : k + 3], meets_hypotheses]) for k in range(0, len(outputs), 3)]
    calls = [(k, f" for {x.name}" if x.name else "", x.relation, x.is_tie) for k, x in enumerate(failures)]
    steps = [*program.all_steps(), *(equations.differences.all_steps() if equations else ())]
    functions = {x.script_function for x, _, _ in steps if isinstance(x, MatrixPrimitive | RangePrimitive)}
    noise = "mpf(10) ** (20 - mp.dps)"
    if any(map(parameters.POWER.fullmatch, witness.exact_parameters)):
        functions.add(_POWER_OF_TEN)
        if problem.largest_matrix:
            noise = "mpf(0)  # the matrices are diagonal, so a tiny eigenvalue beside a vast one is no rounding"
    if equations:
        functions.add(_solution_source(equations.differences, witness))
    if witness.exact_parameters:
        comments += [f"{name} = {_in_a_line(entries)}" for name, entries in witness.inputs.items()]
    digits = _digits_for(witness)
    return _TEMPLATE.format(
        comments="\n".join(f"# {printable(comment)}" for comment in comments if comment),
        noise=noise,
        given=_given(witness),
        steps=_lines(program),
        outputs=", ".join(f"({result})" for result in results),
        functions="".join(f"\n\n{source}" for source in sorted(functions)),
        precisions=[digits * 2**k for k in range(5)],
        shown_digits=max(20, *(len(side) for x in failures for side in (x.lhs, x.rhs))),
        calls="\n".join(f"recheck{call!r}" for call in calls),
    )


def _digits_for(witness: Witness) -> int:
    """Returns a precision that resolves the violation, and each parameter that is the sum of a power and a number."""
    powers = filter(None, map(parameters.POWER.fullmatch, witness.exact_parameters))
    near_ends = [abs(int(match[3])) * 10 ** int(match[4]) for match in powers if match[1]]
    smallness = min(_MOST_EXTRA_DIGITS, max(0, -Decimal(witness.violation).adjusted()))
    return witness.bits // 2 + 60 + smallness + max(near_ends, default=0)


def _given(witness: Witness) -> str:
    """Returns the lines that set what the steps read."""
    if witness.equations == "enclosed":
        return "    unknowns = solution()"
    if _is_built_from_parameters(witness):
        return "    # The first steps build the inputs."
    lines = [f"        {name!r}: {_source(entries)}," for name, entries in witness.inputs.items()]
    return "\n".join(["    inputs = {", *lines, "    }"])


def _is_built_from_parameters(witness: Witness) -> bool:
    """Returns whether any entry may be rounded, even one that looks exact."""
    return any(form.fullmatch(x) for x in witness.exact_parameters for form in (parameters.RANGE, parameters.POWER))


def _lines(program: Program) -> str:
    return "\n".join(f"    t{k} = {_formula(step)}" for k, step in enumerate(program.steps))


def _solution_source(differences: Program, witness: Witness) -> str:
    ranges = list(filter(None, map(parameters.RANGE.fullmatch, witness.exact_parameters)))
    return _SOLUTION.format(
        steps=_lines(differences),
        outputs=", ".join(f"t{k}" for k in differences.outputs),
        equations=len(differences.outputs),
        centres=", ".join(_source(match[1]) for match in ranges),
        radii=", ".join(_source(match[2]) for match in ranges),
        step_digits=0 if differences.has_ranges else 30,
    )


def _from_entries(problem: Problem, witness: Witness) -> Program:
    """Returns the program for the script's outputs. It reads the exact entries of the inputs, and builds the others.

    A rounded entry, such as the end pi / 2 of a range, would miss a tie and could lie outside the domain.
    """
    pairs = zip(problem.entry_steps, _entry_sources(witness), strict=True)
    reads = {k: Step(INPUT, (), source) for k, source in reversed(list(pairs)) if k is not None and source}
    if _is_built_from_parameters(witness):
        reads.clear()
    sources = _parameter_sources(witness)
    for k, step in enumerate(problem.approximate.steps):
        if step.primitive is INPUT:
            reads.setdefault(k, Step(INPUT, (), sources[step.data]))
    sides = [step for failure in witness.comparisons for step in problem.comparison_steps[failure.number]]
    _, _, meets_hypotheses, *_ = problem.approximate.outputs
    return Program(problem.approximate.steps, (*sides, meets_hypotheses)).with_steps(reads)


def _in_a_line(entries: Entries) -> str:
    return entries if isinstance(entries, str) else f"[{', '.join(map(_in_a_line, entries))}]"


def _parameter_sources(witness: Witness) -> list[str]:
    """At a tie, the parameters stand for simple numbers if all of them can."""
    if witness.exact_parameters:
        unknowns = (f"unknowns[{k}]" for k in count())
        return [next(unknowns) if parameters.RANGE.fullmatch(x) else _exact_source(x) for x in witness.exact_parameters]
    simple = list(map(as_simple, witness.parameters)) if any(x.is_tie for x in witness.comparisons) else [None]
    if any(x is None for x in simple):
        return [_source(repr(x)) for x in witness.parameters]
    return [_source(text.exact(x, ZERO)) for x in simple]


def _exact_source(parameter: str) -> str:
    if match := parameters.POWER.fullmatch(parameter):
        start, factor, leading, places = match.groups()
        power = f"{_source(factor)} * ten_to({leading} * 10**{places})"
        return f"{_source(start)} + {power}" if start else power
    return _source(parameter)


def _entry_sources(witness: Witness) -> Iterator[str | None]:
    """Yields the source of each real and imaginary part, or None for an entry that may be a rounded decimal."""
    for name, entries in witness.inputs.items():
        indices = ["".join(f"[{k}]" for k in index) for index in np.ndindex(np.shape(entries))]
        are_rounded = ["." in entry or "e" in entry for entry in np.ravel(entries)]
        for part in ("real", "imag"):
            for index, is_rounded in zip(indices, are_rounded, strict=True):
                yield None if is_rounded else f"inputs[{name!r}]{index}.{part}"


def _source(entries: Entries) -> str:
    if isinstance(entries, str):
        exact = re.sub(r"[\d.]+(e[-+]?\d+)?", r'mpf("\g<0>")', entries)
        return exact.replace("I", "mp.j").replace("sqrt", "mp.sqrt")
    return f"[{', '.join(map(_source, entries))}]"


def _formula(step: Step) -> str:
    if step.primitive is INPUT:
        return str(step.data)
    rule, operands = step.primitive.rule("script"), [f"t{arg}" for arg in step.args]
    if isinstance(rule, str):
        return rule.format(*operands)
    return str(rule(*operands) if step.data is None else rule(step.data, *operands))
