"""A script that rechecks a witness with mpmath alone: the claim's own operations, one a line."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from verify.claims import Claim, Part, listed
from verify.problem import Problem
from verify.programs.graph import ZERO, Node, Op
from verify.programs.program import Program
from verify.sizes import from_record
from verify.tracing.values import Value
from verify.witness import Entries, Witness, describe, printable

_FORMULAS = {
    Op.ADD: "{} + {}",
    Op.SUBTRACT: "{} - {}",
    Op.MULTIPLY: "{} * {}",
    Op.DIVIDE: "{0} / {1} if {1} else nan",
    Op.SQRT: "sqrt({0}) if {0} >= 0 else nan",
    Op.EXP: "exp({})",
    Op.LOG: "log({0}) if {0} >= 0 else nan",
    Op.XLOGX: "{0} * log({0}) if {0} > 0 else {0} if {0} == 0 else nan",
    Op.LGAMMA: "loggamma({0}) if {0} > 0 else inf if {0} == 0 else nan",
    Op.POWER: "{0} ** {1} if {0} > 0 or ({0} == 0 and {1} >= 0) else nan",
    Op.NEGATE: "-{}",
    Op.ABS: "abs({})",
    Op.FLOOR: "floor({})",
    Op.MINIMUM: "select(less({0}, {1}), {0}, {1})",
    Op.MAXIMUM: "select(less({0}, {1}), {1}, {0})",
    Op.LESS: "less({}, {})",
    Op.PREFER: "less({}, {})",
    Op.EQUAL: "1 - less({0}, {1}) - less({1}, {0})",
    Op.SELECT: "select({}, {}, {})",
    Op.EPSILON: "NOISE",
}

_TEMPLATE = '''\
"""Rechecks a counterexample. It needs mpmath and nothing else."""

{comments}

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = {digits}
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {{
{inputs}
}}


def less(x, y):
    if isfinite(x - y) and abs(x - y) <= NOISE * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else nan


def select(condition, if_true, if_false):
    return if_true if condition == 1 else if_false if condition == 0 else nan


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(isfinite, entries)):
        return [nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += j * entry
        A[column, row] -= j * entry
    values, vectors = eigh(A)
    values = [x if abs(x) > NOISE * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


{steps}

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left {relation} right, fails here.")
'''


def recheck_script(claim: Claim, part: Part, problem: Problem, witness: Witness) -> str:
    sizes = {name: from_record(size) for name, size in problem.sizes.items()}
    inputs = {name: _placeholders(name, entries) for name, entries in witness.inputs.items()}
    statement, assumed = part.state({name: listed(x, part.domains[name].lists) for name, x in inputs.items()}, sizes)
    outputs = {"lhs": statement.lhs, "rhs": statement.rhs, "gap": statement.gap, "meets_hypotheses": assumed}
    program = Program.of([x.re.item() for x in outputs.values()], rigorous=False)
    lines = [
        f"t{k} = {_formula(op, [f't{arg}' for arg in args], data)}" for k, (op, args, data) in enumerate(program.steps)
    ]
    lines += [f"{name} = t{k}" for name, k in zip(outputs, program.outputs, strict=True)]
    comments = [f"Claim: {claim.id}", claim.statement, describe(witness.part, witness.sizes)]
    comments += [f"{name} is in {domain}" for name, domain in part.domains.items()]
    return _TEMPLATE.format(
        comments="\n".join(f"# {printable(comment)}" for comment in comments if comment),
        digits=witness.bits // 2 + 60 + min(2000, max(0, -Decimal(witness.violation).adjusted())),
        inputs="\n".join(f"    {name!r}: {_source(entries)}," for name, entries in witness.inputs.items()),
        steps="\n".join(lines),
        relation=witness.relation,
    )


def _placeholders(name: str, entries: Entries) -> Value:
    """Nodes whose data is the source that reads each entry."""
    texts = np.array(entries)
    parts = np.full((2, *texts.shape), ZERO)
    for index in np.ndindex(texts.shape):
        for k, side in enumerate(("real", "imag")[: 1 + ("I" in str(entries))]):
            parts[k, *index] = Node(Op.INPUT, (), f"inputs[{name!r}]{''.join(f'[{i}]' for i in index)}.{side}")
    return Value(*parts)


def _source(entries: Entries) -> str:
    if isinstance(entries, str):
        return re.sub(r"[\d.]+(e[-+]?\d+)?", r'mpf("\g<0>")', entries).replace("I", "j")
    return f"[{', '.join(map(_source, entries))}]"


def _formula(op: Op, args: list[str], data: Any) -> str:
    match op:
        case Op.INPUT:
            return str(data)
        case Op.CONSTANT if isinstance(data, Fraction):
            return f"mpf({_whole(data.numerator)})" + f" / {_whole(data.denominator)}" * (data.denominator > 1)
        case Op.CONSTANT:
            return f"mpf({data})"
        case Op.ROUNDED:
            return f"mpf({data[0]!r})  # a float, known to about 13 digits"
        case Op.DOT:
            return f"sum([{', '.join(f'{a} * {b}' for a, b in zip(args[::2], args[1::2], strict=True))}])"
        case Op.EIGH:
            return f"eigensystem({data[0]}, [{', '.join(args)}])"
        case Op.PICK:
            return f"{args[0]}[{data}]"
    return _FORMULAS[op].format(*args)


def _whole(number: int) -> str:
    return str(number) if number.bit_length() < 10_000 else hex(number)  # Python limits decimal digits
