"""Three claims as a user would write them, and each again in careful batched NumPy, on the same distributions.

python benchmarks/everyday.py NAME [--jobs 2] [--seconds 2] prints NumPy's samples a second.
"""

import argparse
import math
import time

import numpy as np
from joblib import Parallel, delayed

import verify as v

CHUNK = 2048
EXPERTS, ROUNDS, RATE = 5, 20, 0.8


@v.claim(rho=v.density(4, complex=True), sigma=v.density(4, complex=True))
def fuchs_van_de_graaf(rho, sigma):
    return 1 - v.fidelity(rho, sigma) <= abs(v.eigvalsh(rho - sigma)).sum() / 2


@v.claim(rho=v.density(8, complex=True))
def strong_subadditivity(rho):
    def entropy(*keep):
        return v.entropy(v.partial_trace(rho, [2, 2, 2], keep))

    return v.entropy(rho) + entropy(1) <= entropy(0, 1) + entropy(1, 2)


@v.claim(losses=v.sequence(v.ball(EXPERTS, math.inf), ROUNDS))
def hedge(losses):
    totals, ours = v.array([0] * EXPERTS), 0
    for loss in losses:
        weights = v.exp(-RATE * totals)
        ours, totals = ours + weights @ loss / weights.sum(), totals + loss
    return ours - totals.min() <= v.log(EXPERTS) / RATE + RATE * ROUNDS / 2


def draw_density(rng, n):
    g = rng.standard_normal((CHUNK, n, 2 * n)).view(complex)
    m = g @ g.conj().mT
    return m / np.einsum("bii->b", m).real[:, None, None]


def entropy(rho):
    w = np.maximum(np.linalg.eigvalsh(rho), 1e-300)
    return -(w * np.log(w)).sum(1)


def fuchs_van_de_graaf_in_numpy(rng):
    rho, sigma = draw_density(rng, 4), draw_density(rng, 4)
    w, q = np.linalg.eigh(rho)
    half = q * np.sqrt(np.maximum(w, 0))[:, None, :]
    fidelity = np.sqrt(np.maximum(np.linalg.eigvalsh(half.conj().mT @ sigma @ half), 0)).sum(1)
    return abs(np.linalg.eigvalsh(rho - sigma)).sum(1) / 2 - (1 - fidelity)


def strong_subadditivity_in_numpy(rng):
    rho = draw_density(rng, 8)
    ab, bc = np.einsum("bicjc->bij", rho.reshape(-1, 4, 2, 4, 2)), np.einsum("baiaj->bij", rho.reshape(-1, 2, 4, 2, 4))
    b = np.einsum("baiaj->bij", ab.reshape(-1, 2, 2, 2, 2))
    return entropy(ab) + entropy(bc) - entropy(rho) - entropy(b)


def hedge_in_numpy(rng):
    totals, ours = np.zeros((EXPERTS, CHUNK)), np.zeros(CHUNK)
    for _ in range(ROUNDS):
        loss, weights = rng.uniform(-1, 1, totals.shape), np.exp(-RATE * totals)
        ours += np.einsum("ib,ib->b", weights, loss) / weights.sum(0)
        totals += loss
    return math.log(EXPERTS) / RATE + RATE * ROUNDS / 2 - (ours - totals.min(0))


IN_NUMPY = {
    "fuchs_van_de_graaf": fuchs_van_de_graaf_in_numpy,
    "strong_subadditivity": strong_subadditivity_in_numpy,
    "hedge": hedge_in_numpy,
}


def rate(name, seed, seconds):
    rng, samples, start = np.random.default_rng(seed), 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        assert IN_NUMPY[name](rng).min() > 0
        samples += CHUNK
    return samples / elapsed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=IN_NUMPY)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=2)
    options = parser.parse_args()
    print(sum(Parallel(options.jobs)(delayed(rate)(options.name, k, options.seconds) for k in range(options.jobs))))
