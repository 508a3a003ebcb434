"""The public domains."""

from verify.domains.contractions import contraction, povm
from verify.domains.graphs import graph
from verify.domains.integers import integer
from verify.domains.isometries import normal, projector
from verify.domains.stochastic import doubly_stochastic, stochastic

__all__ = ["contraction", "doubly_stochastic", "graph", "integer", "normal", "povm", "projector", "stochastic"]
