"""Cutkosky and Sarlos, "Matrix-Free Preconditioning in Online Learning", 2019. The claims are in `claims`."""

from conjectures.preconditioning.algorithm import Algorithm
from conjectures.preconditioning.bettors import (
    Bettor,
    ConstantBettor,
    DiagonalBettor,
    FullMatrixBettor,
    KTBettor,
    OracleBettor,
    RecursiveOptimizer,
)
from conjectures.preconditioning.descent import (
    AdaptiveGradientDescent,
    DiagonalAdaGrad,
    FullAdaGrad,
    GradientDescent,
    OracleGradientDescent,
    OraclePreconditioner,
)
from conjectures.preconditioning.online import Learner, online_to_batch
from conjectures.preconditioning.regret import Game, play, regret

__all__ = [
    "AdaptiveGradientDescent",
    "Algorithm",
    "Bettor",
    "ConstantBettor",
    "DiagonalAdaGrad",
    "DiagonalBettor",
    "FullAdaGrad",
    "FullMatrixBettor",
    "Game",
    "GradientDescent",
    "KTBettor",
    "Learner",
    "OracleBettor",
    "OracleGradientDescent",
    "OraclePreconditioner",
    "RecursiveOptimizer",
    "online_to_batch",
    "play",
    "regret",
]
