"""The strongest general peer: SciPy's multi-start BFGS on the relative gap, with the false statements in batched NumPy.

A gradient is one batch of differences. Each statement takes parameters of shape (batch, count) and returns
(low, high), where the claim is low <= high.
"""

import itertools
import time
from functools import reduce

import numpy as np
from scipy.optimize import minimize
from scipy.special import rel_entr, xlogy

TOLERANCE = 1e-9  # of the relative gap; at 0 it raises false alarms
STATEMENTS = {}


def statement(count):
    return lambda function: STATEMENTS.setdefault(function.__name__, (count, function))


def matrices(x, n, complex=False):
    blocks = x.reshape(len(x), -1, 1 + complex, n, n)
    return np.moveaxis(blocks[:, :, 0] + 1j * blocks[:, :, 1] if complex else blocks[:, :, 0], 1, 0)


def dagger(X):
    return X.conj().mT


def hermitians(x, n, complex=False):
    return (G := matrices(x, n, complex)) + dagger(G)


def psds(x, n, complex=False):
    return (G := matrices(x, n, complex)) @ dagger(G)


def states(x, n):
    return (A := psds(x, n, True)) / trace(A)[..., None, None]


def simplices(x, n):
    squares = np.moveaxis(x.reshape(len(x), -1, n) ** 2, 1, 0)
    return squares / squares.sum(-1, keepdims=True)


def trace(X):
    return np.einsum("...ii->...", X).real


def funm(X, function):
    w, V = np.linalg.eigh(X)
    return (V * function(w)[..., None, :]) @ dagger(V)


def power(X, p):
    return funm(X, lambda w: np.maximum(w, 1e-300) ** p)


def entropy(p):
    return -xlogy(p, np.maximum(p, 1e-300)).sum(-1)


def divergence(rho, sigma):
    return -entropy(np.linalg.eigvalsh(rho)) - trace(rho @ funm(sigma, lambda w: np.log(np.maximum(w, 1e-300))))


def loewner(A, B):
    size = np.linalg.norm(A, axis=(1, 2)) + np.linalg.norm(B, axis=(1, 2))
    return size + np.linalg.eigvalsh(A - B)[:, -1], size


@statement(24)
def golden_thompson_3(x):
    M = hermitians(x / 2, 2, True)
    A, B, C = funm(M, np.exp)
    return trace(funm(M.sum(0), np.exp)), abs(np.einsum("bii->b", A @ B @ C))


@statement(8)
def cube_convex(x):
    A, B = psds(x, 2)
    return loewner(np.linalg.matrix_power((A + B) / 2, 3), (A @ A @ A + B @ B @ B) / 2)


@statement(8)
def exp_convex(x):
    M = hermitians(x / 2, 2)
    return loewner(funm(M.mean(0), np.exp), funm(M, np.exp).mean(0))


@statement(18)
def hillar_johnson_word(x):
    A, B = psds(x, 3)
    size = (trace(A) * trace(B)) ** 3
    return size - trace(B @ A @ B @ A @ A @ B) * 1e3, size


@statement(18)
def refined_bmv(x):
    A, B = psds(x, 3)
    sums = [np.eye(3)]  # of the words so far, by their number of A
    for _ in range(10):
        sums = [a + b for a, b in zip([W @ B for W in sums] + [0], [0] + [W @ A for W in sums], strict=True)][:6]
    return trace(sums[5]) / 252, trace(np.linalg.matrix_power(A, 5) @ np.linalg.matrix_power(B, 5))


@statement(125)
def recht_re_5(x):
    A = psds(x, 5)
    total = sum(reduce(np.matmul, order) for order in itertools.permutations(A)) / 120
    return abs(np.linalg.eigvalsh(total)).max(1), np.linalg.eigvalsh(A.mean(0))[:, -1] ** 5


@statement(32)
def renyi2_subadditive(x):
    [rho] = states(x, 4)
    blocks = rho.reshape(-1, 2, 2, 2, 2)
    whole, a, b = (
        -np.log(trace(X @ X)) for X in (rho, np.einsum("zikjk->zij", blocks), np.einsum("zkikj->zij", blocks))
    )
    return whole, a + b


@statement(32)
def sandwiched_dpi_049(x, alpha=0.49):
    def renyi(r, s):
        side = power(s, (1 - alpha) / (2 * alpha))
        return np.log(trace(power(side @ r @ side, alpha))) / (alpha - 1)

    pair = states(x[:, :16], 2)
    kraus = np.linalg.qr(np.concatenate(matrices(x[:, 16:], 2, True), 1)).Q.reshape(-1, 2, 2, 2)
    return renyi(*(kraus @ pair[:, :, None] @ dagger(kraus)).sum(2)), renyi(*pair)


@statement(9)
def sqrt_kl_triangle(x):
    p, q, r = simplices(x, 3)
    far, first, second = (np.sqrt(rel_entr(a, b).sum(1)) for a, b in ((p, r), (p, q), (q, r)))
    return far, first + second


@statement(6)
def pinsker_too_strong(x):
    p, q = simplices(x, 3)
    return (0.5 + 1e-6) * abs(p - q).sum(1) ** 2, rel_entr(p, q).sum(1)


@statement(12)
def mo_determinant(x):
    A, B, C = psds(x, 2)
    return np.linalg.det(A @ (A + B + C)), np.linalg.det(A @ (A + B + C) + B @ C)


@statement(16)
def ingleton(x):
    p = simplices(x, 16).reshape(-1, 2, 2, 2, 2)

    def total(*groups):
        marginals = (p.sum(tuple(k for k in range(1, 5) if str(k) not in bits)) for bits in groups)
        return sum(entropy(marginal.reshape(len(p), -1)) for marginal in marginals)

    return total("1", "2", "34", "123", "124"), total("12", "13", "14", "23", "24")


@statement(16)
def petz_recovery_fidelity(x):
    rho, sigma = pair = states(x, 2)
    (p, q), (left, right) = np.einsum("...ii->...i", pair).real, power(pair, 0.5)
    fidelity = trace(power(left @ (right * (p / q)[:, None]) @ right @ left, 0.5))
    return -2 * np.log(fidelity), divergence(rho, sigma) - rel_entr(p, q).sum(1)


@statement(128)
def cmi_petz_relent(x):
    [rho], one = states(x, 8), np.eye(2)[None]
    AB, BC = np.einsum("zikjk->zij", rho.reshape(-1, 4, 2, 4, 2)), np.einsum("zkikj->zij", rho.reshape(-1, 2, 4, 2, 4))
    B = np.einsum("zikjk->zij", BC.reshape(-1, 2, 2, 2, 2))
    petz = np.kron(one, power(BC, 0.5) @ np.kron(power(B, -0.5), one))
    information = sum(sign * entropy(np.linalg.eigvalsh(X)) for sign, X in ((1, AB), (1, BC), (-1, B), (-1, rho)))
    return divergence(rho, petz @ np.kron(AB, one) @ dagger(petz)), information


@statement(196)
def bapat_sunder(x):
    A, B = psds(x, 7, True)
    signs = np.array([(1, *rest) for rest in itertools.product((1, -1), repeat=6)])
    low, high = ((signs @ np.stack([A * B, A])).prod(-1) @ signs.prod(1)).real
    return low, high * np.einsum("bii->bi", B).real.prod(1)


def furuta(x, q):
    B, C = psds(x, 2)
    side = power(B, 0.5) @ (B + C)
    return loewner(power(B, 3 / q), power(side @ side.mT, 1 / q))


STATEMENTS |= {"furuta_outside_149": (8, lambda x: furuta(x, 1.49)), "furuta_outside_14": (8, lambda x: furuta(x, 1.4))}


@statement(18)
def bottcher_wenzel_too_strong(x):
    A, B = matrices(x, 3)
    commutator, first, second = ((X * X).sum((1, 2)) for X in (A @ B - B @ A, A, B))
    return commutator, (2 - 1e-6) * first * second


@statement(36)
def ogd_anytime(x):
    g, position, loss = np.sin(x), 0, 0
    for t, gradient in enumerate(g.T, 1):
        loss, position = loss + gradient * position, np.clip(position - gradient / np.sqrt(t), 0, 1)
    return loss - np.minimum(g.sum(1), 0), np.full(len(x), 6.0)


class _StopError(Exception):
    pass


@np.errstate(all="ignore")
def seconds_to_alarm(name, seed, limit):
    """CPU seconds until the relative gap exceeds the tolerance, or None. The alarm is taken on trust, for free."""
    (count, sides), rng, start = STATEMENTS[name], np.random.default_rng(seed), time.process_time()
    steps = np.vstack([np.zeros(count), 1e-7 * np.eye(count)])

    def value_and_gradient(x):
        low, high = sides(x + steps)
        margin = (high - low) / (abs(low) + abs(high))
        if margin[0] < -TOLERANCE or time.process_time() - start > limit:
            raise _StopError
        return margin[0], (margin[1:] - margin[0]) / 1e-7

    while True:
        try:
            minimize(value_and_gradient, rng.standard_normal(count), jac=True, method="BFGS", options={"gtol": 1e-9})
        except np.linalg.LinAlgError:
            continue
        except _StopError:
            return seconds if (seconds := time.process_time() - start) < limit else None
