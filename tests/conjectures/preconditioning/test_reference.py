"""The learners against values from another implementation, in every arithmetic and online."""

import tomllib
from dataclasses import fields, replace
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import mpmath
import numpy as np
import pytest
from flint import arb, ctx

import conjectures.preconditioning as suite
import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.families import alternating, rotated

REFERENCE = tomllib.loads(Path(__file__).with_name("reference.toml").read_text())
MP = mpmath.MPContext()
MP.dps = 35


def each(kind):
    return pytest.mark.parametrize("case", REFERENCE[kind], ids=lambda case: case.get("algorithm"))


def exact(text):
    return np.array([Fraction(x) for x in text.split()])


def set_up(case):
    u = exact(case["u"])
    g = exact(case["gradients"]).reshape(-1, len(u))
    kind = getattr(suite, case["algorithm"])
    told = {"u": u, "G": (g * g).sum(), "V": ((g @ u) ** 2).sum()}
    told = {field.name: told[field.name] for field in fields(kind) if field.name in told}
    return kind(**told, **{name: Fraction(x) for name, x in case["parameters"].items()}), g, u


def bound(algorithm, g, u):
    return {
        "OracleGradientDescent": lambda: bounds.descent(g, u),
        "AdaptiveGradientDescent": lambda: bounds.adaptive_descent(g, algorithm.D),
        "OraclePreconditioner": lambda: bounds.preconditioned(g, u),
        "FullAdaGrad": lambda: bounds.adagrad(g.T @ g, u, algorithm.eta),
        "DiagonalAdaGrad": lambda: bounds.adagrad(v.diag(v.diag(g.T @ g)), u, algorithm.eta),
        "OracleBettor": lambda: bounds.oracle_bettor(g, u, algorithm.eps),
        "KTBettor": lambda: bounds.kt(g, u, algorithm.eps),
        "FullMatrixBettor": lambda: bounds.full_matrix(g, u, algorithm.eps),
        "DiagonalBettor": lambda: bounds.diagonal(g, u, algorithm.delta),
        "RecursiveOptimizer": lambda: bounds.recursive(g, u, algorithm.eps, algorithm.delta),
    }[type(algorithm).__name__]()


def formulas(case):
    """One vector of all that the case has values for, and those values."""
    algorithm, g, u = set_up(case)
    game, g, u = suite.play(algorithm, g), v.array(g), v.array(u)
    last = game.states[-1]
    known = {
        "points": lambda: game.points,
        "fractions": lambda: game.fractions,
        "wealth": lambda: v.exp([state[0] for state in game.states]),
        "regret": lambda: game.regret(u),
        "inner_regret": lambda: game.inner_regret(u / (2 * abs(u).max())),
        "threshold": lambda: bounds.threshold((g * g).sum(0), u, algorithm.delta),
        "bound": lambda: bound(algorithm, g, u),
        "K": lambda: v.exp(last[-4]),
        "a": lambda: last[-3],
        "Y": lambda: last[-2],
        "b": lambda: last[-1],
    }
    ours = v.array([x for name in case["expected"] for x in known[name]().ravel()])
    return ours, " ".join(case["expected"].values()).split()


def agrees(found, expected, relative, absolute):
    pairs = zip(found, map(MP.mpf, expected), strict=True)
    return all(abs(MP.mpf(ours) - theirs) <= relative * abs(theirs) + absolute for ours, theirs in pairs)


def agrees_online(case):
    algorithm, g, u = set_up(case)
    learner = algorithm.online(len(u))
    points = [learner.predict()]
    for row in g:
        learner.update(row)
        points.append(learner.predict())
    return agrees(np.ravel(points), case["expected"]["points"].split(), 1e-12, 1e-12)


@each("game")
def test_short_games(case):
    ours, expected = formulas(case)
    assert agrees(v.evaluate(ours, arithmetic="mpmath", digits=35), expected, 1e-25, 1e-30)
    assert agrees(v.evaluate(ours, arithmetic="float"), expected, 1e-12, 1e-12)
    with ctx.workprec(200):
        for ball, text in zip(v.evaluate(ours, arithmetic="ball", digits=200), expected, strict=True):
            assert abs(ball - arb(text)) < 1e-25 * abs(arb(text)) + 1e-30
    assert agrees_online(case)


@each("phi")
def test_phi(case):
    found = v.evaluate(bounds.phi(*exact(case["arguments"])), arithmetic="mpmath")
    assert agrees([found], [case["expected"]], 1e-25, 0)


# A graph of 16384 rounds is slow to trace, so the learners get mpmath's functions as their `xp`.
IN_MPMATH = SimpleNamespace(
    array=np.frompyfunc(MP.convert, 1, 1),
    exp=np.frompyfunc(MP.exp, 1, 1),
    log=np.frompyfunc(MP.ln, 1, 1),
    where=np.where,
    clip=np.clip,
)


@pytest.mark.parametrize(("xp", "tolerance"), [(IN_MPMATH, 1e-25), (v.eager, 1e-9)], ids=["mpmath", "float"])
@each("long_game")
def test_long_games(case, xp, tolerance):
    T, m, u = case["T"], Fraction(case["m"]), v.array([1, 1])
    algorithm = getattr(suite, case["algorithm"])(**{k: Fraction(x) for k, x in case["parameters"].items()})
    pair = rotated(alternating(2), m)
    state, rows = algorithm.start(xp, 2), list(xp.array(pair))
    for t in range(T):
        state = algorithm.step(xp, state, rows[t % 2])
    log_wealth = MP.mpf(algorithm.log_wealth(xp, state))
    ours = {
        "log_wealth": log_wealth,
        "regret": 1 + MP.convert(m * T) - MP.exp(log_wealth),
        "inner_regret": T * MP.ln(MP.convert(1 + m / 2)) - log_wealth,
        "threshold": v.evaluate(bounds.threshold(T // 2 * v.array((pair**2).sum(0)), u, 0.5), arithmetic="mpmath"),
    }
    assert agrees([ours[name] for name in case["expected"]], case["expected"].values(), tolerance, 0)


def planted(kind, method, change):
    right = getattr(kind, method)
    return kind, method, lambda *arguments: change(right, *arguments)


def misreading(right, self, xp, state, g):
    return right(self, xp, state, g * [1 - 1e-6, 1][: len(g)])


ERRORS = {
    **{
        f"{name} misreads a coordinate by a millionth": (name, *planted(getattr(suite, name), "step", misreading))
        for name in sorted({case["algorithm"] for case in REFERENCE["game"]})
    },
    "the projection is Euclidean": (
        "FullMatrixBettor",
        suite.bettors,
        "project",
        lambda xp, A, p: p / xp.maximum(2 * xp.norm(p), 1),
    ),
    "no gradient is dropped": ("RecursiveOptimizer", suite.bettors, "kept_gradient", lambda xp, q, x, c: q),
    "the inner optimizer gets g for z": (
        "RecursiveOptimizer",
        *planted(
            suite.RecursiveOptimizer, "learn", lambda right, self, xp, memory, g, z: right(self, xp, memory, g, g)
        ),
    ),
    "the inner optimizer is not clipped": (
        "DiagonalBettor",
        *planted(suite.DiagonalBettor, "point", lambda right, self, *rest: right(replace(self, c=None), *rest)),
    ),
}


@pytest.mark.parametrize("error", ERRORS)
def test_a_planted_error_misses_a_reference_value(error, monkeypatch):
    name, *patch = ERRORS[error]
    monkeypatch.setattr(*patch)
    assert not all(agrees_online(case) for case in REFERENCE["game"] if case["algorithm"] == name)
