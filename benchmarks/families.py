"""Plain sampling of one claim for each family of functions, beside the same in batched NumPy and SciPy.

python benchmarks/families.py [FAMILY...] [--seconds 2] [--cpu-time]

Both sides draw their own inputs, evaluate the claim and look for a violation, on one core. The result is a Markdown
table. Run it on a quiet machine, or else with --cpu-time.
"""

import os

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy is loaded

import argparse
import itertools
import resource
import time

import numpy as np
import scipy.special

import verify as v

N = 4
BATCH = 2048  # small enough to stay in cache
SIGNS = np.array([(1, *rest) for rest in itertools.product((1, -1), repeat=N - 1)], float)


@v.claim(x=v.real(0, 3))
def fejer_jackson(x):
    return sum(v.sin(k * x) / k for k in range(1, 9)) >= 0


def fejer_jackson_in_numpy(rng):
    x = rng.uniform(0, 3, 8 * BATCH)
    return -sum(np.sin(k * x) / k for k in range(1, 9))


@v.claim(x=v.real(0, 4), y=v.real(0, 4), z=v.real(0, 4))
def popoviciu(x, y, z):
    pairs = v.erf((x + y) / 2) + v.erf((y + z) / 2) + v.erf((z + x) / 2)
    return v.erf(x) + v.erf(y) + v.erf(z) + 3 * v.erf((x + y + z) / 3) <= 2 * pairs


def popoviciu_in_scipy(rng):
    (x, y, z), erf = rng.uniform(0, 4, (3, 8 * BATCH)), scipy.special.erf
    pairs = erf((x + y) / 2) + erf((y + z) / 2) + erf((z + x) / 2)
    return erf(x) + erf(y) + erf(z) + 3 * erf((x + y + z) / 3) - 2 * pairs


@v.claim(x=v.real(0.001, 1.5))
def huygens(x):
    return 2 * v.sin(x) + v.tan(x) >= 3 * x


def huygens_in_numpy(rng):
    x = rng.uniform(0.001, 1.5, 8 * BATCH)
    return 3 * x - 2 * np.sin(x) - np.tan(x)


@v.claim(x=v.real(0, 4), y=v.real(0, 4))
def erf_is_subadditive(x, y):
    return v.erf(x + y) <= v.erf(x) + v.erf(y)


def erf_in_scipy(rng):
    x, y = rng.uniform(0, 4, (2, 8 * BATCH))
    return scipy.special.erf(x + y) - scipy.special.erf(x) - scipy.special.erf(y)


@v.claim(A=v.matrix(N))
def schur(A):
    return v.spectral_radius(A) <= v.norm(A)


def schur_in_numpy(rng):
    A = rng.standard_normal((BATCH, N, N))
    return abs(np.linalg.eigvals(A)).max(1) - np.sqrt(np.einsum("bij,bij->b", A, A))


@v.claim(A=v.matrix(N))
def bernstein(A):
    return v.trace(v.expm(A) @ v.expm(A).T) <= v.trace(v.expm(A + A.T))


def batched_expm(A):
    """Scales and squares a whole batch at once, which is several times as fast as `scipy.linalg.expm`."""
    squarings = max(0, int(np.ceil(np.log2(4 * abs(A).sum(1).max()))))
    X, identity = A / 2**squarings, np.eye(N)
    square = X @ X
    cube = square @ X
    weights = 1 / scipy.special.factorial(np.arange(13))
    result = weights[12] * cube
    for k in (9, 6, 3, 0):  # Paterson and Stockmeyer's scheme for the Taylor polynomial
        result += weights[k] * identity + weights[k + 1] * X + weights[k + 2] * square
        result = result @ cube if k else result
    for _ in range(squarings):
        result = result @ result
    return result


def bernstein_in_numpy(rng):
    A = rng.standard_normal((BATCH, N, N))
    E = batched_expm(A)
    return np.einsum("bij,bij->b", E, E) - np.exp(np.linalg.eigvalsh(A + A.swapaxes(1, 2))).sum(1)


@v.claim(A=v.psd(N), B=v.psd(N))
def chollet(A, B):
    return v.permanent(A * B) <= v.permanent(A) * v.permanent(B)


def batched_permanent(A):
    """Glynn's formula, as one matrix product. The batch is the last axis."""
    sums = (SIGNS @ A.reshape(N, -1)).reshape(len(SIGNS), N, -1)
    return SIGNS.prod(1) @ sums.prod(1) / len(SIGNS)


def chollet_in_numpy(rng):
    A, B = (np.einsum("ikb,jkb->ijb", G, G) for G in rng.standard_normal((2, N, N, BATCH)))
    return batched_permanent(A * B) - batched_permanent(A) * batched_permanent(B)


FAMILIES = {
    "trigonometric": ("Fejér and Jackson's sum of 8 sines is not negative", fejer_jackson, fejer_jackson_in_numpy),
    "erf": ("Popoviciu's inequality for erf", popoviciu, popoviciu_in_scipy),
    "eigenvalues": (f"spectral radius ≤ Frobenius norm, n = {N}", schur, schur_in_numpy),
    "expm": (f"Bernstein's trace inequality, n = {N}", bernstein, bernstein_in_numpy),
    "permanent": (f"Chollet's conjecture, n = {N}", chollet, chollet_in_numpy),
    # In claims this short, most of the time goes to the search's own records of each input.
    "short-trigonometric": ("2 sin x + tan x ≥ 3x", huygens, huygens_in_numpy),
    "short-erf": ("erf(x + y) ≤ erf x + erf y", erf_is_subadditive, erf_in_scipy),
}


def cpu_time():
    """Returns the seconds that this process and its finished workers have computed for."""
    workers = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + workers.ru_utime + workers.ru_stime


def rate_of_peer(gaps, seconds, clock):
    rng, count, started = np.random.default_rng(0), 0, clock()
    while (elapsed := clock() - started) < seconds:
        found = gaps(rng)
        assert found.max() < 1e-6
        count += len(found)
    return count / elapsed


def rate_of_check(claim, samples, clock):
    """Returns the evaluations per second of a whole check, with its tracing and its cross-check."""
    started = clock()
    result = v.check(claim, strategy="uniform", jobs=1, samples=samples, seed=0)
    assert result.verdict == "survived", result
    return result.evaluations / (clock() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help=", ".join(FAMILIES))
    parser.add_argument("--seconds", type=float, default=2, help="for the peer; the check gets about twice as long")
    parser.add_argument("--cpu-time", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"unknown families: {', '.join(sorted(unknown))}")
    clock = cpu_time if options.cpu_time else time.perf_counter
    print("| Family | Claim | NumPy and SciPy, per second | Matrix Lunch, per second | Ratio | Target |")
    print("|---|---|--:|--:|--:|--:|")
    for family in options.families or FAMILIES:
        statement, claim, gaps = FAMILIES[family]
        rate_of_check(claim, 1000, clock)  # loads the kernels
        peer = rate_of_peer(gaps, options.seconds, clock)
        ours = rate_of_check(claim, int(8 * peer * options.seconds), clock)
        print(f"| {family} | {statement} | {peer:,.0f} | {ours:,.0f} | {ours / peer:.1f}x | 3x |", flush=True)


if __name__ == "__main__":
    main()
