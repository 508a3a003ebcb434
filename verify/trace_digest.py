"""A digest of what a case says: its inputs and its operations, whatever text they were traced from."""

import pickle
from hashlib import sha256
from io import BytesIO
from typing import Any

from verify.primitives.leaves import UNKNOWN_OFFSET
from verify.primitives.structure import REQUIRE_ZERO
from verify.problem import Problem
from verify.programs.program import Program

_WITH_A_PLACE = (REQUIRE_ZERO, UNKNOWN_OFFSET)  # their data is a sentence that names a line of the user's file


def trace_digest(problem: Problem) -> str:
    """Returns 32 hexadecimal digits, which a comment, a new name for a variable or another claim does not change."""
    pickler = pickle.Pickler(stream := BytesIO(), protocol=5)
    pickler.fast = True  # or the bytes would tell which equal objects are one object
    pickler.dump((repr(problem.space.runs), problem.logic.root, problem.logic.relations, _columns(problem.rigorous)))
    return sha256(stream.getvalue()).hexdigest()[:32]


def _columns(program: Program) -> tuple[Any, ...]:
    """Returns plain lists, which are far quicker to pickle than steps."""
    primitives, operands, data = zip(*program.steps, strict=True)
    kept = [None if x in _WITH_A_PLACE else datum for x, datum in zip(primitives, data, strict=True)]
    return [x.name for x in primitives], operands, kept, program.outputs
