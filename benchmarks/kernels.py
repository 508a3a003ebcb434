"""How far the float kernels are from this processor's limit, on one core, as a Markdown table.

python benchmarks/kernels.py

The limit is the rate of fused multiply-adds on registers, at two flops each. Eigensystems are credited with the
textbook counts for reflections and QR steps, 4n³/3 for values and 9n³ with vectors, whatever they really execute.
"""

import time
import timeit

import numpy as np

from verify.arithmetic.floats.lanes import WIDTH, cached, fma, read, write
from verify.backends.tape import Tape
from verify.primitives.field import total
from verify.primitives.leaves import INPUT
from verify.primitives.record import Form, Node
from verify.primitives.spectral import EIGH
from verify.primitives.structure import RESULT
from verify.programs.program import Program
from verify.tracing import nodes


@cached
def multiply_and_add(cells, rounds):
    a, b, c = read(cells, 0), read(cells, WIDTH), read(cells, 2 * WIDTH)  # enough chains to hide the latency
    for _ in range(rounds):
        a, b, c = fma(a, 0.5, 0.5), fma(b, 0.5, 0.5), fma(c, 0.5, 0.5)
    write(cells, 0, a + b + c)


def gigaflops(flops, function, *arguments):
    return flops / min(timeit.repeat(lambda: function(*arguments), timer=time.process_time, number=1, repeat=20)) / 1e9


def inputs(count):
    return [Node(INPUT, (), k) for k in range(count)]


def matrix_product(n):
    left, right = np.reshape(inputs(2 * n * n), (2, n, n))
    return total(nodes.matrix_product(left, right).flat), 2 * n * n, 2 * n**3


def eigenvalues(n, result=0):
    entries = inputs(n * (n + 1) // 2)
    return Node(RESULT, (Node(EIGH, tuple(entries), (n, False)),), result), len(entries), 4 * n**3 / 3


def eigenvectors(n):
    return *eigenvalues(n, n)[:2], 9 * n**3


def distance_from_peak(sizes=(3, 5, 8, 16, 32, 64)):
    peak = gigaflops(6 * WIDTH * 10**6, multiply_and_add, np.ones(3 * WIDTH), 10**6)
    print(f"| GFLOP/s, and share of the peak of {peak:.0f} |", *(f"n = {n} |" for n in sizes))
    print("|---|" + "--:|" * len(sizes))
    for work in (matrix_product, eigenvalues, eigenvectors):
        rates = []
        for n in sizes:
            output, count, flops = work(n)
            points = np.random.default_rng(0).standard_normal((count, WIDTH * (1024 // count | 1)))
            rates.append(gigaflops(flops * points.shape[1], Tape(Program.of([output], Form.APPROXIMATE)), points))
        name = work.__name__.replace("_", " ").capitalize()
        print(f"| {name} |", *(f"{rate:.1f} ({rate / peak:.0%}) |" for rate in rates), flush=True)


if __name__ == "__main__":
    distance_from_peak()
