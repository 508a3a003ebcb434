"""The functions that a climb can follow, as one program with its gradient: a gap, less a penalty for the hypotheses."""

from fractions import Fraction
from itertools import compress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.rounding import WIDE_EPSILON
from verify.backends.tape import Tape
from verify.functions.relative_gap import size_of_terms
from verify.hypotheses import Hypotheses
from verify.primitives.exponential import HALF, SQRT
from verify.primitives.field import ADD, DIVIDE, MULTIPLY, SUBTRACT, dot, total
from verify.primitives.leaves import INPUT, ZERO, constant
from verify.primitives.piecewise import ABS, EQUAL, SELECT
from verify.primitives.record import Form, Node, rational
from verify.problem import Problem
from verify.programs.gradient import megabytes_to_differentiate, with_gradient
from verify.programs.program import Program
from verify.search.constraints import constraints_of
from verify.search.evaluator import BORDERLINE, Evaluator, FloatResults
from verify.search.pieces import pieces
from verify.search.plain import draw_plain

GAP, RELATIVE_GAP = 0, 1  # the first two aims. The others are branches.
_TINY = constant(Fraction(1, 10**200))
_MOST_BRANCHES = 32
_MOST_MEGABYTES = 1000  # for making a gradient
_SAMPLES = 32


class Penalty(NamedTuple):
    """An equation that is missed by t costs `stiffness` · t², and so does an inequality that is missed by far.

    Within about `width` of its edge an inequality costs a little on both sides, which keeps a maximum just inside.
    """

    stiffness: float = 0
    width: float = 1
    is_local: bool = False  # t is in proportion to the terms at that point, and not to their usual size


class Merit:
    """A claim's aims, on one tape.

    Where a gap is the largest of several functions, each is a *branch*. The one that is largest at most inputs may
    lead only to an equality, while another leads to a violation.
    """

    def __init__(self, problem: Problem, tape: Tape) -> None:
        count, nodes = problem.space.count, problem.guide.nodes()
        outputs = [nodes[k] for k in problem.guide.outputs]
        samples = draw_plain(problem, np.random.default_rng(0), _SAMPLES)
        self.is_flat = bool(_is_tie(tape(samples))[RELATIVE_GAP])  # then only branches lead anywhere
        branches = _worth_following(_branches(problem, outputs, 2 if self.is_flat else 1), samples)
        aims = [outputs[GAP], outputs[RELATIVE_GAP], *branches]
        self.branches = range(2, len(aims))
        aim, *settings = (Node(INPUT, (), count + k) for k in range(1 + len(Penalty._fields)))
        merit = total(SELECT(EQUAL(aim, constant(k)), x, ZERO) for k, x in enumerate(aims))
        if problem.hypotheses:
            merit = SUBTRACT(merit, _penalty(problem.hypotheses, samples, *settings))
        program = Program.of([*outputs, merit], Form.APPROXIMATE)
        if megabytes_to_differentiate(program) < _MOST_MEGABYTES:
            program = with_gradient(program, len(outputs), count)
        else:  # a climb then ends at once, and random steps take over
            program = Program.of([*outputs, merit, *[ZERO] * count], Form.APPROXIMATE)
        self._tape = Tape(program, wide=tape.epsilon == WIDE_EPSILON)

    def __call__(self, points: Floats, aim: int, penalty: Penalty) -> tuple[FloatResults, Floats, Floats]:
        """Returns the claim's own results, the merits and their gradients."""
        inputs = np.empty((len(points) + 1 + len(penalty), points.shape[1]))
        inputs[: len(points)], inputs[len(points) :] = points, np.array([aim, *penalty])[:, None]
        outputs, fields = self._tape(inputs), len(FloatResults._fields)
        return FloatResults(*outputs[:fields]), outputs[fields], outputs[fields + 1 :]


_BUILT: WeakKeyDictionary[Tape, Merit] = WeakKeyDictionary()  # kept as long as the claim's own tape is


def merit_of(evaluator: Evaluator) -> Merit:
    """Returns the merit in the evaluator's arithmetic. It is built only once a climb needs it."""
    if evaluator.tape not in _BUILT:
        _BUILT[evaluator.tape] = Merit(evaluator.problem, evaluator.tape)
    return _BUILT[evaluator.tape]


def _branches(problem: Problem, outputs: list[Node], eigenvalues: int) -> list[Node]:
    """Returns relative gaps, each of which is positive only where the claim fails."""
    logic = problem.logic
    if not logic.is_conjunction:
        return []
    if logic.is_compound or problem.matrix_sides:
        whole = problem.approximate
        branches = pieces(whole.nodes()[whole.outputs[RELATIVE_GAP]], eigenvalues)
    elif logic.relations[0] in ("==", "!="):
        return []
    else:
        small, large = outputs[-2:][:: -1 if logic.relations[0].startswith(">") else 1]
        differences = pieces(SUBTRACT(small, large), eigenvalues)
        # The size leaves out the side that was taken apart, since that has the equality in it.
        size = ABS(large if len(pieces(small, eigenvalues)) > 1 else small) if len(differences) > 1 else ZERO
        if rational(small) == 0 or rational(large) == 0:
            size = size_of_terms(differences)
        branches = [DIVIDE(difference, ADD(size, _TINY)) for difference in differences]
    return branches[:: len(branches) // _MOST_BRANCHES + 1] if len(branches) > 1 else []


def _worth_following(branches: list[Node], samples: Floats) -> list[Node]:
    """Leaves out the branches that are ties, and one that is nearly always the gap itself."""
    if not branches:
        return []
    values = _at(branches, samples)
    is_usual = (values == values.max(axis=0)).mean(axis=1) > 0.9
    return list(compress(branches, ~(_is_tie(values) | is_usual)))


def _at(nodes: list[Node], samples: Floats) -> Floats:
    return Tape(Program.of(nodes, Form.APPROXIMATE))(samples)


def _is_tie(relative_gaps: Floats) -> np.ndarray:
    return np.asarray((abs(relative_gaps) < BORDERLINE).mean(axis=1) > 0.5)


def _penalty(hypotheses: Hypotheses, samples: Floats, stiffness: Node, width: Node, is_local: Node) -> Node:
    constraints, misses = constraints_of(hypotheses), []
    sizes = _at([x.size for x in constraints], samples)
    usual_sizes = np.median(np.where((sizes > 0) & (sizes < np.inf), sizes, 1), axis=1)
    for (value, is_equation, size), usual in zip(constraints, usual_sizes.tolist(), strict=True):
        miss = DIVIDE(value, SELECT(is_local, ADD(size, _TINY), constant(Fraction(usual))))
        if not is_equation:
            miss = MULTIPLY(constant(HALF), ADD(miss, SQRT(dot([miss, width], [miss, width]))))
        misses.append(miss)
    return SELECT(EQUAL(stiffness, ZERO), ZERO, MULTIPLY(stiffness, dot(misses, misses)))
