"""A witness as text."""

from collections.abc import Iterator
from typing import Any

from verify.results import Witness, describe


def printable(text: str) -> str:
    """On one line, and without the control characters that would steer a terminal."""
    return "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in " ".join(text.split()))


def as_text(witness: Witness) -> str:
    lines = [f"at {case}"] if (case := describe(witness.part, witness.sizes)) else []
    for name, entries in witness.inputs.items():
        first, *rest = _nested(entries)
        lines += [f"{name} = {first}", *(" " * (len(name) + 3) + line for line in rest)]
    lines += [
        f"the claim says {witness.lhs} {witness.relation} {witness.rhs}",
        f"it fails by at least {witness.violation} (relative {witness.relative_violation})",
        *(f"it is defined there if {presumption}" for presumption in witness.presumes),
    ]
    return "\n".join(" " * (len(line) - len(line.lstrip(" "))) + printable(line) for line in lines)


def _nested(entries: Any) -> Iterator[str]:
    if isinstance(entries, str):
        yield entries
    elif isinstance(entries[0], str):
        yield f"[{', '.join(entries)}]"
    else:
        items = [list(_nested(item)) for item in entries]
        lines = [line + "," * (k == len(item) - 1) for item in items for k, line in enumerate(item)]
        lines[-1] = lines[-1][:-1] + "]"
        yield from (("[" if k == 0 else " ") + line for k, line in enumerate(lines))
