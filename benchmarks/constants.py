"""Brackets best constants with default settings, and compares each bracket with a value that is known from elsewhere.

python benchmarks/constants.py [--seeds 3] [NAME ...]
"""

import argparse
import math
import time
from pathlib import Path
from statistics import median

import constant_statements
from scipy.optimize import brentq

import verify as v
from verify.running.discovery import find_claims
from verify.running.workers import load_kernels


def adagrad_constant(T):
    c = 1
    for _ in range(T - 1):
        c = 1 + c * c / 4
    return c


def werner_holevo_exponent():
    """A maximally entangled input gives the eigenvalue 1/3 once, and 1/12 eight times."""
    return brentq(lambda p: 3**-p + 8 * 12**-p - 4 ** (1 - p), 3, 9, xtol=1e-14)


OF_EXAMPLES = {
    "elliptical_step": 1 / math.log(2),
    "coin_is_subgaussian": 0.4 / math.log(9),
    "tsirelson": 2 * math.sqrt(2),
    "modulus_of_a_sum": math.sqrt((1 + math.sqrt(2)) / 2),
    "adagrad_sum": adagrad_constant(200),
    "werner_holevo": werner_holevo_exponent(),
}


def measured(claim, best, seed):
    """Returns the result, the bracket's relative width, and seconds. The width is infinite if it misses `best`."""
    start = time.process_time()
    result = v.check(claim, seed=seed, jobs=1)
    found, width = result.constant, math.inf
    if found and found.fails_at and found.holds_at:
        low, high = sorted(map(float, (found.fails_at, found.holds_at)))
        if low - 1e-14 <= best <= high + 1e-14:  # `best` is rounded
            width = (high - low) / abs(best)
    return result, width, time.process_time() - start


def main():
    examples = find_claims([str(Path(__file__).parents[1] / "examples" / "best_constants.py")])
    by_name = {claim.id.removeprefix("best_constants."): claim for claim in examples}
    known = {name: (by_name[name], best) for name, best in OF_EXAMPLES.items()}
    known |= {name: (getattr(constant_statements, name), best) for name, best in constant_statements.BEST.items()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("names", nargs="*", default=list(OF_EXAMPLES), help=f"any of {', '.join(known)}")
    arguments = parser.parse_args()
    load_kernels()
    print("| Statement | Seeds within 1e-8 | Widest, relative | Verdicts | Median CPU seconds | Last bracket |")
    print("|---|--:|--:|---|--:|---|")
    for name in arguments.names:
        runs = [measured(*known[name], seed) for seed in range(1, arguments.seeds + 1)]
        results, widths, seconds = zip(*runs, strict=True)
        narrow, verdicts = sum(width <= 1e-8 for width in widths), ", ".join({x.verdict: 0 for x in results})
        cells = name, f"{narrow}/{len(runs)}", f"{max(widths):.1e}", verdicts, f"{median(seconds):.1f}"
        print(f"| {' | '.join(cells)} | {results[-1].constant} |", flush=True)


if __name__ == "__main__":
    main()
