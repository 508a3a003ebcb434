"""Verdicts on the known inequalities, and the time to a witness beside multi-start BFGS. Each gets one core.

python benchmarks/witnesses.py [--seconds 5] [--seeds 3] [--true] [NAME ...]
"""

import argparse
import time
from statistics import mean

import inequalities
import peer

import verify as v
from verify.running.options import Options
from verify.running.runner import run
from verify.running.workers import load_kernels


def ours(claim, seed, limit):
    """The verdict; CPU seconds from before tracing to the confirmed witness; and those to the finished result."""
    start, marks = time.process_time(), []
    options = Options.checked(seed=seed, budget=limit, jobs=1)
    [result] = run([claim], options, lambda _: marks.append(time.process_time() - start))
    return result.verdict, marks[-1], time.process_time() - start


def cell(seconds, seeds):
    return f"{len(seconds)}/{len(seeds)}" + (f" in {mean(seconds):.3f} s" if seconds else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--true", action="store_true", help="the true statements instead")
    parser.add_argument("names", nargs="*", default=list(peer.STATEMENTS), help="only these false statements")
    arguments = parser.parse_args()
    seeds, limit = range(1, arguments.seeds + 1), arguments.seconds
    claims = {name: claim for name, claim in vars(inequalities).items() if isinstance(claim, v.Claim)}
    load_kernels()
    if arguments.true:
        for name, claim in claims.items():
            if claim.expect == "survived":
                print(name, *(ours(claim, seed, limit)[0] for seed in seeds), flush=True)
        return
    solved, both = {seed: [0, 0] for seed in seeds}, []
    print("| Statement | BFGS, to an alarm | Matrix Lunch, to a confirmed witness |\n|---|---|---|")
    for name in arguments.names:
        theirs, mine = [], []
        for seed in seeds:
            alarm, (verdict, *seconds) = peer.seconds_to_alarm(name, seed, limit), ours(claims[name], seed, limit)
            theirs += [alarm] * (alarm is not None)
            mine += seconds[:1] * (verdict == "refuted")
            both += [(alarm, *seconds)] * (alarm is not None and verdict == "refuted")
            solved[seed] = [solved[seed][0] + (alarm is not None), solved[seed][1] + (verdict == "refuted")]
        print(f"| {name} | {cell(theirs, seeds)} | {cell(mine, seeds)} |", flush=True)
    print("\nSolved for each seed, BFGS and Matrix Lunch:", *solved.values())
    if not both:
        return
    alarm, witness, result = map(sum, zip(*both, strict=True))
    print(f"Over the {len(both)} runs that both solved: BFGS {alarm:.2f} s, Matrix Lunch {witness:.2f} s", end=" ")
    print(f"({alarm / witness:.1f}x); {result:.2f} s with polishing, simplifying and the cross-check.")


if __name__ == "__main__":
    main()
