"""The online forecasters' measured costs beside the paper's, the rank-one crossover, and the large Shtarkov sum.

OPENBLAS_NUM_THREADS=1 python benchmarks/online.py
"""

from functools import partial
from time import process_time
from timeit import repeat

import numpy as np

from conjectures.eigenvectors import kt, laplace, lsm
from conjectures.eigenvectors.online import RANK_ONE_FROM
from conjectures.eigenvectors.rank_one import Eigensystem
from conjectures.eigenvectors.shtarkov_fft import fast_log_shtarkov_sum, shtarkov_weights

RNG = np.random.default_rng(0)


def seconds(action):
    return min(repeat(action, timer=process_time, number=1, repeat=5))


def unit_vectors(count, n):
    xs = RNG.normal(size=(count, n))
    return xs / np.linalg.norm(xs, axis=1, keepdims=True)


def one_round(forecaster, n):
    """After a mixed outcome, so that the past has full rank and nothing deflates."""
    learner, xs = forecaster.online(n), unit_vectors(2 * n, n)
    learner.update(xs.T @ xs / len(xs))
    dyads = iter(xs)
    learner.predict()
    return seconds(lambda: (learner.update(next(dyads)), learner.predict()))


def one_sum(function, n, r):
    return seconds(partial(function, RNG.exponential(1, n), r))


def growth(label, stated, cost, sizes):
    times = [cost(size) for size in sizes]
    exponent = np.polyfit(np.log(sizes), np.log(times), 1)[0]
    measured = ", ".join(f"{size}: {1e3 * time:.3g}" for size, time in zip(sizes, times, strict=True))
    print(f"{label:34}{stated:18}{exponent:8.2f}   {measured}")


def crossover():
    print(f"\n{'n':>5}{'fresh, ms':>12}{'rank one, ms':>14}{'speed-up':>10}   (rank one is used from {RANK_ONE_FROM})")
    for n in (16, 32, 48, 64, 96, 128, 256, 512, 1024):
        x, *past = unit_vectors(2 * n, n)
        total = np.transpose(past) @ past
        fresh = seconds(partial(Eigensystem.of, total + np.outer(x, x)))
        update = seconds(partial(Eigensystem.of(total).plus_dyad, x))
        print(f"{n:5}{1e3 * fresh:12.3f}{1e3 * update:14.3f}{fresh / update:10.2f}")


def main():
    print(f"{'':34}{'stated':18}exponent   size: ms")
    for forecaster in (laplace, kt):
        growth(f"{forecaster.name}, a round", "n²", partial(one_round, forecaster), [64, 128, 256, 512, 1024, 2048])
    growth("lsm, a round", "n² + 2 products", partial(one_round, lsm), [64, 128, 256, 512, 1024])
    for label, function in (("sum", fast_log_shtarkov_sum), ("weights", shtarkov_weights)):
        growth(f"Shtarkov {label} in n, r = 30", "n", partial(one_sum, function, r=30), [100, 1000, 10000])
        growth(f"Shtarkov {label} in n, r = 2000", "n at most", partial(one_sum, function, r=2000), [4, 40, 400, 4000])
        growth(f"Shtarkov {label} in r, n = 8", "r log r", partial(one_sum, function, 8), [1000, 4000, 16000, 64000])
    crossover()
    print("\nn = 10000, T = 5000")
    zeros = partial(fast_log_shtarkov_sum, np.zeros(10000), 5000)
    print(f"  log φ_T(0) = {zeros():.4f}: {seconds(zeros):.2f} s")
    print(f"  the sum at unequal real counts: {one_sum(fast_log_shtarkov_sum, 10000, 5000):.2f} s")
    print(f"  all 10000 weights there: {one_sum(shtarkov_weights, 10000, 5000):.2f} s")


if __name__ == "__main__":
    main()
