"""Last Step Minimax's worst case for n = 2 and T = 5, beside all 30^5 sequences of the paper's grid in batched NumPy.

python benchmarks/games.py
"""

import time

import numpy as np
from scipy.special import xlogy

from conjectures.eigenvectors import lsm, worst_matrix_sequence

T = 5
GRID = np.sqrt(np.column_stack([np.arange(30), np.arange(29, -1, -1)]) / 29)  # in the eigenbasis of the past


def enumerated():
    """Each prefix is decomposed once, and shared by the sequences that continue it."""

    def step(counts, loss):
        weights = np.exp(xlogy(counts + 1, counts + 1) - xlogy(counts, counts))
        loss = loss[:, None] - np.log(weights / weights.sum(1, keepdims=True)) @ GRID.T**2
        past = counts[:, None, :, None] * np.eye(2) + GRID[:, :, None] * GRID[:, None, :]
        return np.maximum(np.linalg.eigvalsh(past.reshape(-1, 2, 2)), 0), loss.ravel()

    prefixes, worst = step(*step(np.zeros((1, 2)), np.zeros(1))), -np.inf
    for counts, loss in zip(*prefixes, strict=True):
        counts, loss = counts[None], loss[None]
        for _ in range(T - 2):
            counts, loss = step(counts, loss)
        worst = max(worst, (loss + xlogy(counts, counts / T).sum(1)).max())
    return worst


def timed(function):
    start = time.perf_counter()
    return function(), time.perf_counter() - start


if __name__ == "__main__":
    worst_matrix_sequence(lsm, 2, 2)  # loads the kernels
    theirs, slow = timed(enumerated)
    ours, fast = timed(lambda: worst_matrix_sequence(lsm, 2, T).regret)
    print(f"Enumeration: {theirs:.9f} in {slow:.2f} s. Dynamic programming: {ours:.9f} in {fast:.3f} s.")
    print(f"Ratio {slow / fast:.0f}.")
