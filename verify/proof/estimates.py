"""Evaluates a program over variables roughly, to guide a method. No proof rests on these numbers."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.balls.numbers import Number, ball, is_finite
from verify.arithmetic.precision import working_precision
from verify.backends.interpreter import Interpreter
from verify.backends.plain_balls import PlainBalls
from verify.programs.program import Program
from verify.proof.goal import Range

_BITS = 128


class Estimator:
    """Gives a program's outputs as floats, with NaN for those that are not finite."""

    def __init__(self, program: Program) -> None:
        with working_precision(_BITS):
            self._run = Interpreter(program, PlainBalls())

    def __call__(self, point: Iterable[float]) -> Floats:
        with working_precision(_BITS):
            outputs = self._run.on({k: ball(float(x)) for k, x in enumerate(point)})
        return np.array([_middle(x) for x in outputs])


def random_point(ranges: Sequence[Range], rng: np.random.Generator, spread: float = 1) -> Floats:
    """Returns a point within the ranges. The logarithm of a distance from an only end has the deviation `spread`."""
    point = []
    for low, high in ranges:
        distance = math.exp(spread * rng.standard_normal())
        if low is not None and high is not None:
            point.append(float(low) + float(high - low) * rng.random())
        elif low is not None:
            point.append(float(low) + distance)
        elif high is not None:
            point.append(float(high) - distance)
        else:
            point.append(distance * rng.standard_normal())
    return np.array(point)


def _middle(x: Number) -> float:
    return float(x) if is_finite(x) and x.is_finite() else math.nan
