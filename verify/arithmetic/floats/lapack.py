"""Eigensystems of matrices too large for Jacobi's method."""

from typing import Any

import numpy as np

from verify.arithmetic.rounding import FLOAT_EPSILON, NEGATIVE_NOISE, POSITIVE_NOISE


def diagonalise(instruction: Any, registers: Any, jitter: float) -> None:
    """Carries out one `Op.EIGH` instruction of the machine."""
    n, is_complex, wants_vectors, count = map(int, instruction[2:6])
    entries = registers[instruction[6 : 6 + count]].T
    indices, places = instruction[6 + count :].reshape(-1, 2).T
    is_finite = np.isfinite(entries).all(axis=1)
    entries[~is_finite] = 0
    matrices = np.zeros((len(entries), n, n), complex if is_complex else float)
    real_count = n * (n + 1) // 2
    matrices[:, *np.triu_indices(n)] = entries[:, :real_count]
    if is_complex:
        matrices.imag[:, *np.triu_indices(n, 1)] = entries[:, real_count:]
    if wants_vectors:
        values, vectors = np.linalg.eigh(matrices, "U")
        rest = [part.reshape(len(entries), -1) for part in ((vectors.real, vectors.imag) if is_complex else (vectors,))]
    else:
        values, rest = np.linalg.eigvalsh(matrices, "U"), []
    size, eps = abs(values).max(axis=1, keepdims=True), FLOAT_EPSILON + jitter
    is_noise = (values > -NEGATIVE_NOISE * eps * size) & (values < POSITIVE_NOISE * eps * n * size)
    values = np.where(is_noise, jitter * n * size, values)
    results = np.hstack([values, *rest])
    results[~is_finite] = np.nan
    registers[places] = results.T[indices]
