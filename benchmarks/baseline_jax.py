"""The peer for gradients: three inequalities in JAX, in float64, under jit, vmap and reverse mode.

`gradients.py` runs it. For each line "NAME N SECONDS" that it reads, it writes a line of JSON: the gradients per second
of CPU time, without compilation, and the first input's value and gradient.
"""

import json
import sys
import time
from functools import cache

import jax
import jax.numpy as jnp
import numpy as np

jax.config.update("jax_enable_x64", True)
BATCH = 256


def function_of(A, f):
    values, V = jnp.linalg.eigh(A)
    return V * f(values) @ V.conj().T


def golden_thompson(G):
    A, B = (G + G.mT) / 2
    return jnp.exp(jnp.linalg.eigvalsh(A + B)).sum() - jnp.vdot(function_of(A, jnp.exp), function_of(B, jnp.exp))


def pinsker(G):
    def state(Z):
        square = Z @ Z.conj().T
        return square / jnp.trace(square).real

    rho, sigma = state(G[0] + 1j * G[1]), state(G[2] + 1j * G[3])
    p = jnp.linalg.eigvalsh(rho)
    divergence = p @ jnp.log(p) - jnp.vdot(rho, function_of(sigma, jnp.log)).real
    return jnp.abs(jnp.linalg.eigvalsh(rho - sigma)).sum() ** 2 / 2 - divergence


def words(G):
    (A, B), power = G @ G.mT, jnp.linalg.matrix_power
    return jnp.trace(power(A @ B, 4)) - jnp.trace(power(A, 4) @ power(B, 4))


WORKLOADS = {"golden_thompson": (golden_thompson, 2), "pinsker": (pinsker, 4), "words": (words, 2)}


@cache
def compiled(name):
    return jax.jit(jax.vmap(jax.value_and_grad(WORKLOADS[name][0])))


def measure(name, n, seconds):
    points = jnp.asarray(np.random.default_rng(0).standard_normal((BATCH, WORKLOADS[name][1], n, n)))
    gradient = compiled(name)
    values, slopes = jax.block_until_ready(gradient(points))
    count, started = 0, time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        jax.block_until_ready(gradient(points))
        count += BATCH
    return {"rate": count / elapsed, "value": np.asarray(values)[0], "gradient": np.asarray(slopes)[0].tolist()}


if __name__ == "__main__":
    for name, n, seconds in map(str.split, sys.stdin):
        print(json.dumps(measure(name, int(n), float(seconds))), flush=True)
