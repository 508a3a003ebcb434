"""Simple graphs, as adjacency matrices."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Perturbation
from verify.domains.discrete import Discrete, only_member
from verify.domains.domain import Domain, Input, Parameters, Shape, Size
from verify.domains.sampling import Style
from verify.errors import UsageError
from verify.functions.piecewise import maximum, minimum, where
from verify.tracing.values import Value, value
from verify.witness import Entries

_FAMILIES = ("any density", "sparse", "tree", "tree", "multipartite", "regular", "threshold", "blow-up", "barbell")
# Which of these pairs a move flips: any pair, an edge ab, a pair at a, an edge cd, the pair ac, and the pair bd.
_FLIP, _REMOVE, _MOVE = (1, 0, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0), (1, 1, 0, 0, 0, 0)
_TURN, _TURN_TO_A_HUB, _EXCHANGE_ENDS = (0, 1, 1, 0, 0, 0), (0, 1, 0, 0, 1, 0), (0, 1, 0, 1, 1, 1)
_MOVES = np.array([_FLIP, _FLIP, _FLIP, _REMOVE, _MOVE, _TURN, _TURN, _TURN_TO_A_HUB, _EXCHANGE_ENDS], bool)


@dataclass(frozen=True)
class Graph(Discrete):
    """One binary digit for each pair of vertices, in the order of `pairs`."""

    n: int
    connected: bool = False

    @property
    def pairs(self) -> tuple[NDArray[np.intp], ...]:
        """The lower and the higher vertex of each pair."""
        return np.triu_indices(self.n, 1)

    @property
    def count(self) -> int:
        return self.n * (self.n - 1) // 2

    @property
    def options(self) -> tuple[int, ...]:
        return (2,) * self.count

    def build(self, parameters: Value) -> Value:
        edges = where(parameters < 0.5, 0, 1)
        positions = np.zeros((self.n, self.n), int)
        positions[self.pairs] = 1 + np.arange(self.count)
        A = value([0, *edges])[positions + positions.T]
        return _joined_up(A) if self.connected else A

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        out[:] = rng.integers(2, size=out.shape, dtype=np.int8)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        """Returns graphs of one family or their complements, often with a few edges changed."""
        rng, shape = style.rng, (inputs, self.count, style.count)
        edges = self._family(style, inputs)
        if rng.random() < 0.2:
            edges = ~edges
        return (edges ^ (rng.random(shape) < style.pick((0, 0, 1, 3)) / self.count)).astype(float)

    def _family(self, style: Style, inputs: int) -> NDArray[np.bool_]:
        rng, n, (low, high) = style.rng, self.n, self.pairs
        by_vertex, by_graph = (inputs, n, style.count), (inputs, 1, style.count)
        labels = np.broadcast_to(np.arange(n)[:, None], by_vertex)
        if rng.random() < 0.5:
            labels = rng.permuted(labels, axis=1)
        i, j = np.minimum(labels[:, low], labels[:, high]), np.maximum(labels[:, low], labels[:, high])

        def at(table: NDArray[Any], vertices: NDArray[np.intp]) -> NDArray[Any]:
            return np.take_along_axis(table, vertices, axis=1)

        density = rng.random(by_graph)
        match style.pick(_FAMILIES):
            case "sparse":
                density = density * 4 / n
            case "tree":  # each vertex has an earlier parent: the first in a star, and the last in a path
                shares = rng.random(by_vertex) ** style.pick((0.001, 0.2, 1, 1, 4, 1000))
                return np.asarray(i == np.floor(at(shares, j) * j))
            case "multipartite":
                parts = np.floor(rng.random(by_vertex) ** style.pick((1, 2)) * style.pick((2, 2, 2, 3, 4)))
                density = np.where(at(parts, i) != at(parts, j), density ** style.pick((0, 1)), 0)
            case "regular":  # the edges depend on the distance round a cycle
                return at(rng.random(by_vertex) < density, np.minimum(j - i, n - j + i))
            case "threshold":  # each vertex is joined to all the earlier ones, or to none
                return at(rng.random(by_vertex) < density, j)
            case "blow-up":  # each vertex of a small graph becomes a clique or an independent set, often a single one
                k = style.pick((3, 4, 5, 6))
                shares = rng.random((inputs, k, style.count)) ** style.pick((1, 4, 12))
                ends = np.cumsum(1 + shares / shares.sum(axis=1, keepdims=True) * max(0, n - k), axis=1).round()
                parts = np.minimum((np.arange(n)[:, None, None] >= ends[:, None]).sum(axis=2), k - 1)
                return at(rng.random((inputs, k * k, style.count)) < density, at(parts, i) * k + at(parts, j))
            case "barbell":  # a path, with a star or a clique of any size at each end
                first, last = np.sort(rng.integers(n, size=(2, *by_graph)), axis=0)
                is_clique = rng.random((2, *by_graph)) < 0.4
                head, tail = (j == first) | is_clique[0], (i == last) | is_clique[1]
                is_on_path = (j == i + 1) & (i >= first)
                return np.asarray(np.where(j <= first, head, np.where(i >= last, tail, is_on_path)))
        return np.asarray(rng.random(i.shape) < density)

    def perturbed(self, x: Floats, how: Perturbation, rng: np.random.Generator) -> Floats:
        """Flips an edge, moves it anywhere, moves one of its ends, or exchanges the ends of two edges."""
        variants = np.broadcast_to(x >= 0.5, how.steps.shape).transpose(0, 2, 3, 1)
        size, (low, high, index) = variants.size // self.count, _pair_tables(self.n)
        edges = np.zeros((size, self.count + 1), bool)  # the last column takes the flips that a move does not need
        edges[:, :-1] = variants.reshape(size, self.count)
        draws = rng.random((6, size))
        one, other = _random_edges(edges, draws[:2])
        anywhere, vertex = (draws[2] * self.count).astype(int), (draws[3] * self.n).astype(int)
        a = np.where(draws[4] < 0.5, low[one], high[one])
        b, c, d = low[one] + high[one] - a, low[other], high[other]
        flips = np.array([anywhere, one, index[a, vertex], other, index[a, c], index[b, d]])
        is_flipped = _MOVES[(draws[5] * len(_MOVES)).astype(int)].T
        edges[np.arange(size), np.where(is_flipped, flips, self.count)] ^= True
        return np.where(how.moves, edges[:, :-1].reshape(variants.shape).transpose(0, 3, 1, 2), x)


@cache
def _pair_tables(n: int) -> tuple[NDArray[np.intp], ...]:
    """Returns the two vertices of each pair, and the pair of any two vertices. One more pair stands for a loop."""
    low, high = np.triu_indices(n, 1)
    index = np.full((n, n), len(low))
    index[low, high] = index[high, low] = np.arange(len(low))
    return np.append(low, 0), np.append(high, 0), index


def _random_edges(edges: NDArray[np.bool_], draws: Floats) -> NDArray[np.intp]:
    """Returns an edge of each graph for each row of uniform draws. A graph with no edges gets any pair."""
    counts = np.count_nonzero(edges, axis=1)
    chosen = counts.cumsum() - counts + (draws * counts).astype(int)
    pairs = np.append(np.flatnonzero(edges), 0)[chosen] % edges.shape[1]
    return np.asarray(np.where(counts > 0, pairs, (draws * (edges.shape[1] - 1)).astype(int)))


def _joined_up(A: Value) -> Value:
    """Joins the first vertex of each component to the vertex before it. A connected graph stays as it is."""
    n, linked, added = len(A), A, []
    for k in range(n - 1, 0, -1):
        # Two vertices up to k are linked if there is a path between them that passes only vertices above k.
        links = linked[k, :k]
        added.append(where(links.max() > 0.5, 0, 1))
        linked = maximum(linked[:k, :k], minimum(links[:, None], links))
    rows, columns = np.indices((n, n))
    positions = np.where(abs(rows - columns) == 1, n - np.maximum(rows, columns), 0)
    return where(positions > 0, maximum(A, value([0, *added])[positions]), A)


def graph(n: Size, connected: bool = False) -> Domain:
    """The simple graphs on `n` vertices, as adjacency matrices: symmetric, of zeros and ones, with a zero diagonal.

    A plain sample has each edge with probability 1/2. The search also tries sparse and dense graphs, trees, blow-ups of
    small graphs, paths that end in stars or cliques, and multipartite, regular and threshold graphs, and it moves
    edges. Small graphs are enumerated, and a witness is shrunk towards few edges.

    Parameters
    ----------
    n : int or str
        The number of vertices, from 1 to 64, or the name of a size.
    connected : bool
        Whether only connected graphs are members. A sample then has the first vertex of each component joined to the
        vertex before it, so an enumeration meets some graphs more than once.

    Examples
    --------
    >>> @v.claim(A=v.graph(3))
    ... def spectral_radius(A):
    ...     return v.eigvalsh(A)[-1] <= A.sum(axis=1).max()
    >>> float(spectral_radius.at(A=[[0, 1, 1], [1, 0, 0], [1, 0, 0]]).rhs)
    2.0
    """
    if connected not in (True, False):
        raise UsageError(f"graph: connected must be True or False, not {connected!r}")

    def build(parameters: Parameters, shape: Shape) -> Input:
        return parameters.draw(Graph(shape[0], connected)) if shape[0] > 1 else only_member(parameters, value([[0]]))

    def contains(A: NDArray[Any]) -> bool:
        is_simple = np.isin(A, (0, 1)).all() and (A == A.T).all() and not A.diagonal().any()
        reached = np.linalg.matrix_power(np.eye(len(A), dtype=bool) | (A != 0), len(A))
        return bool(is_simple and (not connected or reached.all()))

    return Domain(
        f"graph({n}, connected=True)" if connected else f"graph({n})",
        (n, n),
        build,
        contains,
        lambda A: A.real[np.triu_indices(len(A), 1)] if len(A) > 1 else np.zeros(1),
        is_finite=True,
        in_words=_by_edges,
    )


def _by_edges(entries: Entries) -> str:
    edges = [f"{i}-{j}" for i, row in enumerate(entries) for j, entry in enumerate(row) if i < j and entry != "0"]
    vertices = "1 vertex" if len(entries) == 1 else f"{len(entries)} vertices"
    return f"the graph on {vertices} with {'edges ' + ', '.join(edges) if edges else 'no edges'}"
