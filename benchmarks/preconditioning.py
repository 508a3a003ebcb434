"""How an update's time and memory grow with d, and the batched search beside a plain NumPy loop.

OPENBLAS_NUM_THREADS=1 python benchmarks/preconditioning.py
"""

import tracemalloc
from time import process_time
from timeit import repeat

import numpy as np

import verify as v
from conjectures.preconditioning import FullMatrixBettor, RecursiveOptimizer
from conjectures.preconditioning.claims import recursive_bound

RNG = np.random.default_rng(0)


def one_round(algorithm, d, length):
    """Seconds for `predict` and `update`, and the most bytes in use, the learner's own included."""
    g = RNG.normal(size=d)
    g *= length / np.linalg.norm(g, algorithm.gradient_norm)
    tracemalloc.start()
    learner = algorithm.online(d)

    def play():
        learner.predict()
        learner.update(g)

    play()
    play()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(repeat(play, timer=process_time, number=1, repeat=5)), peak


def growth(label, algorithm, sizes, length=1):
    costs = np.array([one_round(algorithm, d, length) for d in sizes])
    print(label)
    for d, (seconds, peak) in zip(sizes, costs, strict=True):
        print(f"{d:10}{1e3 * seconds:12.3f} ms{peak / 1e6:12.3f} MB")
    exponents = np.polyfit(np.log(sizes[-3:]), np.log(costs[-3:]), 1)[0]
    print(f"  exponents over the last three sizes: time {exponents[0]:.2f}, memory {exponents[1]:.2f}\n")


def phi(r, a, B):
    L = np.maximum(1, np.log(r * np.maximum(np.sqrt(B), 2) / a))
    return 2 * r * np.maximum(np.sqrt(B * L), 2 * L)


def plain_gap(g, u, eps, delta):
    """The claim `recursive_bound` on one sequence, as one would write it in NumPy: no checks, and no logarithms."""
    d = len(u)
    W, K, a, Y, b = eps, np.full(d, delta), np.full(d, 5.0), np.zeros(d), np.zeros(d)
    for row in g:
        x = b * K
        fraction = x.clip(-0.5, 0.5)
        factor = 1 - row @ fraction
        q = row / (2 * factor)
        h = np.where(q * (x - fraction) < 0, 0, q)
        y = h / (1 - h * b)
        W, K, a, Y = W * factor, K - h * x, a + y * y, Y + y
        b = (-Y / a).clip(-0.5, 0.5)
    G, along, r = (g * g).sum(0), g @ u, abs(u).max()
    N = 4 * abs(u) @ phi(0.5, delta / np.sqrt(1 + 4 * G), 3 * G + 2.5)
    return -along.sum() - W - N - phi(r, eps * np.exp(-2 * d * delta), along @ along / r**2)


def plain_sample(d, T):
    """From the claim's own distributions."""
    x = RNG.laplace(size=(T, d + 1))
    g = x[:, :d] / abs(x).sum(1, keepdims=True)
    return {"g": g, "u": RNG.normal(size=d), "eps": RNG.uniform(0.01, 10), "delta": RNG.uniform(0.01, 10)}


def search(d, T, samples):
    inputs = plain_sample(d, T)
    assert np.isclose(plain_gap(**inputs), recursive_bound.at(**inputs, arithmetic="float").gap, rtol=1e-9)
    plain = 500 / min(repeat(lambda: plain_gap(**plain_sample(d, T)), timer=process_time, number=500, repeat=3))
    started = process_time()
    result = v.check(recursive_bound, strategy="uniform", samples=samples, d=d, T=T, seed=0, jobs=1)
    ours = result.evaluations / (process_time() - started)
    print(f"{d:4}{T:5}{plain:14,.0f}{ours:16,.0f}{ours / plain:8.0f}   {result.verdict}")


def main():
    growth("RecursiveOptimizer", RecursiveOptimizer(), [10**k for k in range(2, 7)])
    growth("The full-matrix bettor, inside its ball", FullMatrixBettor(), [100, 300, 1000, 3000], length=1e-3)
    growth("The full-matrix bettor, projecting", FullMatrixBettor(), [100, 300, 1000])
    v.check(recursive_bound, profile="quick", jobs=1)  # loads the kernels
    print("   d    T  NumPy, per s    ours, per s   ratio   (one core; ours with tracing and the cross-check)")
    for d, T, samples in [(2, 8, 4 * 10**6), (5, 32, 10**6), (10, 100, 2 * 10**5)]:
        search(d, T, samples)


if __name__ == "__main__":
    main()
