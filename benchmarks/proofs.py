"""Counts the statements of a file that are proved with default settings, and the CPU time that this takes.

    python benchmarks/proofs.py statements.json --set lemma --peer z3=z3.jsonl --out ours.jsonl

The file is JSON: {"statements": [{"id": "log1p", "set": "lemma", "variables": {"x": [0, null]}, "assume": [],
"claim": "log(1 + x) <= x"}]}. Bounds, hypotheses and claims are Python, which this script runs, so read a file before
you use it. null is an infinite bound, and kl(p, q) is the relative entropy of two coins.

Each statement becomes an ordinary claim, and is checked in a process of its own, which is forked after the imports and
ends at the limit of CPU time. A peer's file has a line of JSON for each statement: its id, outcome and seconds.
"""

import argparse
import json
import os
import re
import resource
import runpy
import statistics
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import verify as v

Row = dict[str, Any]

_HEADER = """\
import math
from fractions import Fraction

import verify as v
from verify import arctan as atan, cos, cosh, erf, erfc, exp, lgamma, log, pi, sin, sinh, sqrt, tan, tanh


def kl(p, q):
    return v.relative_entropy([p, 1 - p], [q, 1 - q])
"""
# These reach every method, so that no statement pays for an import.
_WARM_UP = [
    {"variables": {"x": [0, None]}, "assume": [], "claim": "x / (1 + x) <= log(1 + x)"},
    {"variables": {"x": [-1, 1]}, "assume": [], "claim": "exp(3 * x) >= exp(1) * 3 * x"},
    {"variables": {"x": [None, None], "y": [None, None]}, "assume": [], "claim": "x ** 4 + y ** 4 + 3 >= 4 * x * y"},
]


def source_of(statement: Row) -> str:
    """Returns a file with the statement as its one claim."""
    variables = statement["variables"]
    domains = [
        f"{name}=v.real({_bound(low, '-math.inf')}, {_bound(high, 'math.inf')})"
        for name, (low, high) in variables.items()
    ]
    lines = [
        f"@v.claim({', '.join(domains)})",
        f"def statement({', '.join(variables)}):",
        *(f"    v.assume({text})" for text in statement["assume"]),
        f"    return {statement['claim']}",
    ]
    return "\n".join([_HEADER, "", *lines, ""])


def _bound(end: str | int | None, infinity: str) -> str:
    """A decorator's arguments are plain Python, so whole numbers are made fractions, which divide exactly."""
    return infinity if end is None else re.sub(r"(?<![\w.])(?<!\*\*)\d+(?![\w.])", r"Fraction(\g<0>)", str(end))


def turned_around(statement: Row) -> Row:
    return statement | {"claim": statement["claim"].translate(str.maketrans("<>", "><"))}


def checked(statement: Row) -> v.Result:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "statement.py")
        file.write_text(source_of(statement))
        return v.check(runpy.run_path(str(file))["statement"], seed=0, jobs=1)


def measured(statement: Row, seconds: int) -> Row:
    """Checks the statement in a child process, and returns its outcome."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
            result = checked(statement)
            methods = [case.proof.method for case in result.cases if case.proof and not case.proof.undecided]
            found = {"outcome": str(result.verdict), "method": "".join(methods), "reason": result.reason}
            os.write(writer, json.dumps(found).encode())
        except Exception as error:
            os.write(writer, json.dumps({"outcome": "error", "reason": repr(error)}).encode())
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        found = json.loads(pipe.read() or '{"outcome": "out of time"}')
    usage = os.wait4(child, 0)[2]
    return {
        "id": statement["id"],
        "set": statement["set"],
        "seconds": round(usage.ru_utime + usage.ru_stime, 2),
    } | found


def summary(rows: list[Row], peers: dict[str, list[Row]]) -> str:
    """Returns a table by set. Beside a peer's count are its median seconds and ours, where both succeed."""
    ours = _proved(rows)
    table = [["Set", "Statements", "Proved", "Median s", "Total s", *peers]]
    for name, count in Counter(row["set"] for row in rows).items():
        ids = [row["id"] for row in rows if row["set"] == name]
        times = [ours[x] for x in ids if x in ours]
        cells = [name, str(count), str(len(times)), _median(times), f"{sum(times):.1f}"]
        for peer in peers.values():
            theirs, tried = _proved(peer), {row["id"] for row in peer}.intersection(ids)
            both = [x for x in ids if x in ours and x in theirs]
            medians = f"{_median([theirs[x] for x in both])} s against our {_median([ours[x] for x in both])} s"
            cells.append(f"{sum(x in theirs for x in ids)} of {len(tried)}, {medians}")
        table.append(cells)
    table.insert(1, ["---"] * len(table[0]))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in table)


def _proved(rows: list[Row]) -> dict[str, float]:
    return {row["id"]: row["seconds"] for row in rows if row["outcome"] == "proved"}


def _median(times: list[float]) -> str:
    return f"{statistics.median(times):.2f}" if times else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--set", nargs="+", help="only the statements of these sets")
    parser.add_argument("--id", nargs="+", help="only these statements")
    parser.add_argument("--reverse", action="store_true", help="refute those that assume an equation, turned around")
    parser.add_argument("--seconds", type=int, default=5, help="of CPU, for each statement")
    parser.add_argument("--peer", nargs="+", default=[], metavar="NAME=FILE", help="a peer's lines of JSON")
    parser.add_argument("--out", type=Path, help="where to write our own lines of JSON")
    args = parser.parse_args()
    statements = json.loads(args.file.read_text())["statements"]
    for key, wanted in (("set", args.set), ("id", args.id)):
        if unknown := set(wanted or ()) - {statement[key] for statement in statements}:
            parser.error(f"no statement has the {key} {', '.join(sorted(unknown))}")
        statements = [statement for statement in statements if not wanted or statement[key] in wanted]
    if args.reverse:
        statements = [turned_around(x) for x in statements if any("==" in text for text in x["assume"])]
    peers = {}
    for text in args.peer:
        name, _, file = text.partition("=")
        if not Path(file).is_file():
            parser.error(f"--peer takes NAME=FILE, with a file that exists, not {text}")
        peers[name] = [json.loads(line) for line in Path(file).read_text().splitlines()]
    for statement in _WARM_UP:
        checked(statement)
    rows = []
    for statement in statements:
        rows.append(row := measured(statement, args.seconds))
        detail = row.get("method") or row.get("reason", "")
        print(f"{row['id']:28} {row['outcome']:12} {row['seconds']:5.2f} s  {detail}", flush=True)
    if args.out:
        args.out.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    print(dict(Counter(row["outcome"] for row in rows)) if args.reverse else summary(rows, peers))


if __name__ == "__main__":
    main()
