"""Writes a claim's scalar program out, one operation a line. It serves any witness, but is long."""

from collections.abc import Iterator

import numpy as np

from verify.arithmetic.balls import parameters
from verify.primitives.leaves import INPUT
from verify.problem import Problem
from verify.programs.program import Program, Step
from verify.proof.existence import Equations
from verify.script import layout
from verify.script.numbers import exact, in_mpmath, is_built_from_parameters, may_be_rounded, parameter_sources
from verify.witness import Entries, Witness

_SIDES = '''\
def sides(k):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
{given}
{steps}
    return [{outputs}][k]'''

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
    return x'''


def code_for(problem: Problem, witness: Witness) -> str:
    """Returns the script without its heading."""
    program, functions = _from_entries(problem, witness), []
    if witness.equations == "enclosed":
        sides = zip(witness.comparisons, program.outputs[::3], program.outputs[1::3], strict=False)
        equations = Equations(program, program.outputs[-1], [(lhs, rhs) for x, lhs, rhs in sides if x.is_tie])
        program, functions = equations.granted, [_solution_source(equations.differences, witness)]
    *outputs, meets_hypotheses = (f"t{k}" for k in program.outputs)
    results = [f"({', '.join([*outputs[k : k + 3], meets_hypotheses])})" for k in range(0, len(outputs), 3)]
    source = _SIDES.format(given=_given(witness), steps=_lines(program), outputs=", ".join(results))
    return layout.completed("\n\n".join([source, *functions]), problem, witness)


def _given(witness: Witness) -> str:
    """Returns the lines that set what the steps read."""
    if witness.equations == "enclosed":
        return "    unknowns = solution()"
    if is_built_from_parameters(witness):
        return "    # The first steps build the inputs."
    lines = [f"        {name!r}: {_source(entries)}," for name, entries in witness.inputs.items()]
    return "\n".join(["    inputs = {", *lines, "    }"])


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
    if is_built_from_parameters(witness):
        reads.clear()
    sources = list(map(in_mpmath, parameter_sources(witness)))
    for k, step in enumerate(problem.approximate.steps):
        if step.primitive is INPUT:
            reads.setdefault(k, Step(INPUT, (), sources[step.data]))
    sides = [step for failure in witness.comparisons for step in problem.comparison_steps[failure.number]]
    _, _, meets_hypotheses, *_ = problem.approximate.outputs
    return Program(problem.approximate.steps, (*sides, meets_hypotheses)).with_steps(reads)


def _entry_sources(witness: Witness) -> Iterator[str | None]:
    """Yields the source of each real and imaginary part, or None for an entry that may be a rounded decimal."""
    for name, entries in witness.inputs.items():
        indices = ["".join(f"[{k}]" for k in index) for index in np.ndindex(np.shape(entries))]
        are_rounded = list(map(may_be_rounded, np.ravel(entries)))
        for part in ("real", "imag"):
            for index, is_rounded in zip(indices, are_rounded, strict=True):
                yield None if is_rounded else f"inputs[{name!r}]{index}.{part}"


def _source(entries: Entries) -> str:
    if isinstance(entries, str):
        return in_mpmath(exact(entries))
    return f"[{', '.join(map(_source, entries))}]"


def _formula(step: Step) -> str:
    if step.primitive is INPUT:
        return str(step.data)
    rule, operands = step.primitive.rule("script"), [f"t{arg}" for arg in step.args]
    if isinstance(rule, str):
        return rule.format(*operands)
    return str(rule(*operands) if step.data is None else rule(step.data, *operands))
