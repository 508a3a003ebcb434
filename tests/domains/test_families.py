"""Graphs and the families of matrices: their maps cover them exactly, and the search reaches their extreme points."""

import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components
from scipy.stats import unitary_group

import verify as v
from verify.backends.tape import Tape
from verify.domains.domain import Parameters
from verify.domains.sampling import Style
from verify.domains.space import Space
from verify.problem import Problem
from verify.search.confirm import Confirmer
from verify.tracing.placeholders import program_of


def traced(domain):
    """Returns the space, and a function from columns of parameters to members."""
    parameters = Parameters()
    built = v.array(domain.build(parameters, domain.resolve({})))
    tape = Tape(program_of([built.real, built.imag], rigorous=False))

    def members(points):
        real, imag = tape(np.ascontiguousarray(points)).reshape(2, *built.shape, -1)
        return np.moveaxis(real + 1j * imag, -1, 0)

    return Space(tuple(parameters.blocks)), members


def aimed_samples(domain):
    (space, members), rng = traced(domain), np.random.default_rng(0)
    points = np.empty((space.count, 80, 16))
    for k in range(80):
        style = Style(rng, 16)
        for block, indices in space.groups.items():
            points[indices, k] = block.sample_aimed(style, len(indices))
    return members(points.reshape(space.count, -1))


def are_zero(X):
    return abs(X).reshape(len(X), -1).max(axis=1) < 1e-9


def ranks(X):
    return np.linalg.matrix_rank(X, tol=1e-9)


def degrees(A):
    return A.real.sum(axis=1)


@pytest.mark.parametrize(
    ("domain", "kinds"),
    [
        (v.contraction(3, complex=True), lambda C: [are_zero(C @ C.conj().mT - np.eye(3)), ranks(C) == 1]),
        (v.normal(3), lambda N: [are_zero(N @ N.conj().mT - np.eye(3)), are_zero(N - N.conj().mT), ranks(N) < 3]),
        (v.stochastic(3), lambda X: [are_zero(X * X - X)]),
        (
            v.doubly_stochastic(5),
            lambda X: [are_zero(X * X - X), (np.count_nonzero(X.real > 1e-9, axis=2) == 2).all(axis=1)],
        ),
        (
            v.povm(2, 3),
            lambda E: [are_zero(E @ E - E) & (ranks(E).max(axis=1) == 1), (ranks(E) == 1).all(axis=1)],
        ),
        (v.channel(2, 3, output=3), lambda K: [ranks(K.reshape(-1, 3, 6)) == 1]),
        (v.psd(4, rank=3), lambda X: [ranks(X) == 1, ranks(X) == 3]),
        (
            v.graph(8, connected=True),
            lambda A: [
                (degrees(A).sum(axis=1) == 14) & (degrees(A).max(axis=1) == 7),
                (degrees(A).sum(axis=1) == 14) & (degrees(A).max(axis=1) == 2),
                (degrees(A) == 7).all(axis=1),
                are_zero(degrees(A) - degrees(A)[:, :1]) & (degrees(A)[:, 0] < 7),
            ],
        ),
    ],
    ids=lambda x: str(x) if isinstance(x, v.Domain) else "",
)
def test_aimed_samples_reach_the_extreme_points(domain, kinds):
    assert min(np.count_nonzero(kind) for kind in kinds(aimed_samples(domain))) >= 3


U, W = unitary_group.rvs(3, 2, random_state=0)
P = U[:, :2] @ U[:, :2].conj().T


@pytest.mark.parametrize(
    ("domain", "member", "outsider"),
    [
        (v.contraction(3, complex=True), U @ np.diag([1, 0.5, 0]) @ W, 1.01 * U),
        (v.contraction(2), -np.eye(2), 1j * np.eye(2)),
        (v.projector(3, 2, complex=True), P, np.eye(3) - P),
        (v.normal(3), U * [1, 1, 2j] @ U.conj().T, np.triu(U)),
        (v.stochastic(2), [[0.25, 0.75], [0, 1]], [[0.25, 0], [0.75, 1]]),
        (v.doubly_stochastic(3), abs(U) ** 2, np.eye(3)[[0, 0, 1]]),
        (v.povm(3, 3), [0 * P, P / 2, np.eye(3) - P / 2], [2 * P, -P, np.eye(3) - P]),
        (v.channel(2, 1, output=3), [U[:, :2]], [U[:, :2] / 2]),
        (v.matrix(3, complex=True, rank=2), P @ W, U),
        (v.density(3, complex=True, rank=2), P / 2, np.eye(3) / 3),
        (v.psd(3, complex=True, rank=2, max_trace=5), P, np.eye(3)),
        (v.graph(3, connected=True), [[0, 0, 1], [0, 0, 1], [1, 1, 0]], [[0, 1, 0], [1, 0, 0], [0, 0, 0]]),
    ],
    ids=lambda x: str(x) if isinstance(x, v.Domain) else "",
)
def test_a_given_member_has_parameters(domain, member, outsider):
    member = np.array(member, complex)
    assert domain.contains(member)
    assert not domain.contains(np.array(outsider, complex))
    np.testing.assert_allclose(traced(domain)[1](domain.parameters_of(member)[:, None])[0], member, atol=1e-12)


@pytest.mark.parametrize(
    "domain",
    [
        v.contraction(3, complex=True),
        v.projector(3, 2, complex=True),
        v.normal(3),
        v.povm(2, 3),
        v.doubly_stochastic(3),
    ],
    ids=str,
)
def test_a_witness_has_rational_entries(domain):
    problem = Problem.of(v.claim(x=domain)(lambda x: v.array(1) <= 0).parts[0], {})
    witness = Confirmer(problem)(np.random.default_rng(0).random(problem.space.count).round(1))
    assert not {".", "q"} & set(str(witness.inputs))


def test_the_digits_of_connected_graphs_give_all_of_them_and_no_others():
    graphs = traced(v.graph(5, connected=True))[1](np.array(list(itertools.product((0.0, 1.0), repeat=10))).T).real
    distinct = np.unique(graphs, axis=0)
    assert len(distinct) == 728  # the number of connected graphs on 5 labelled vertices
    assert all(connected_components(A)[0] == 1 for A in distinct[::7])


def test_a_graph_is_shrunk_to_few_edges_and_said_in_words():
    domain = v.graph(9)
    witness = v.check(v.claim(A=domain)(lambda A: v.trace(A @ A @ A) <= 0), samples=2000, jobs=1).simplest
    assert witness.values()["A"].sum() == 6
    path = [["0", "1", "0"], ["1", "0", "1"], ["0", "1", "0"]]
    assert domain.in_words(path) == "the graph on 3 vertices with edges 0-1, 1-2"
    assert v.sequence(v.permutation(2), 1).in_words([[["0", "1"], ["1", "0"]]]).startswith("[0] the permutation (0 1)")


def test_annealing_finds_one_graph_among_very_many():
    target = np.triu(np.random.default_rng(0).integers(2, size=(10, 10)), 1)
    claim = v.claim(A=v.graph(10))(lambda A: abs(A - target - target.T).sum() >= 1)
    assert v.check(claim, samples=20_000, strategy="ascent", jobs=1).verdict == "refuted"


@pytest.mark.parametrize("domain", [v.graph(1), v.doubly_stochastic(1), v.povm(1, 1)], ids=str)
def test_a_domain_with_one_member_is_no_variable_of_a_proof(domain):
    problem = Problem.of(v.claim(A=domain, x=v.real(0, 1))(lambda A, x: A.sum() <= x).parts[0], {})
    assert (problem.space.count, problem.goal) == (2, None)


def test_a_rank_may_be_a_size():
    claim = v.claim(states=v.sequence(v.density(3, rank="r"), 2), r=[1, 2])(
        lambda states: v.trace(states[0] @ states[0]) >= Fraction(9, 10)
    )
    assert v.check(claim, samples=500, jobs=1).simplest.sizes == {"r": 2}
    mixed = [np.diag([0.5, 0.5, 0])] * 2
    assert claim.at(states=mixed, r=2).gap > 0
    with pytest.raises(v.UsageError, match="not in its domain"):
        claim.at(states=mixed, r=1)


@pytest.mark.parametrize(
    "make", [lambda: v.psd(2, rank=0), lambda: v.matrix(2, rank=1.5), lambda: v.projector(2, 3), lambda: v.graph(3, 4)]
)
def test_bad_arguments_are_refused(make):
    with pytest.raises(v.UsageError):
        make()
