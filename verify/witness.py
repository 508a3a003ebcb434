"""A confirmed counterexample, and its forms for a terminal and for a paper."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

Sizes: TypeAlias = dict[str, int | str]
Entries: TypeAlias = Any  # a string such as "1/2 - 3*I/sqrt(5)", or nested lists of them
Inputs: TypeAlias = dict[str, Entries]

_RELATIONS = {"<=": r"\not\le", ">=": r"\not\ge", "==": r"\ne"}
_GREEK = r"alpha|beta|gamma|delta|epsilon|eta|theta|lambda|mu|nu|xi|pi|rho|sigma|tau|phi|chi|psi|omega"


@dataclass(frozen=True)
class Witness:
    """An exact input at which ball arithmetic shows a strict violation."""

    part: str
    sizes: Sizes
    inputs: Inputs
    parameters: list[float]  # the decimals that the domains map to those inputs
    lhs: str
    relation: str
    rhs: str
    matrices: list[Entries]  # the two sides of a Loewner inequality; lhs is then their difference's top eigenvalue
    violation: str  # a lower bound
    relative_violation: str  # over |lhs| + |rhs|, or over the sum of the matrices' Frobenius norms
    bits: int
    presumes: list[str]  # what had to be so for the claim to be defined there

    def values(self) -> dict[str, Any]:
        """The inputs as arrays of Fractions, or of SymPy numbers where they have roots or are complex."""
        return {name: np.frompyfunc(_number, 1, 1)(np.array(text, object)) for name, text in self.inputs.items()}

    def __str__(self) -> str:
        lines = [f"at {case}"] if (case := describe(self.part, self.sizes)) else []
        for name, entries in [*self.inputs.items(), *zip(("left side", "right side"), self.matrices, strict=False)]:
            first, *rest = _nested(entries)
            lines += [f"{printable(name)} = {first}", *(" " * (len(name) + 3) + line for line in rest)]
        in_order = f"left <= right, but left - right has the eigenvalue {self.lhs}"
        lines += [
            "the claim says " + (in_order if self.matrices else f"{self.lhs} {self.relation} {self.rhs}"),
            f"it fails by at least {self.violation} (relative {self.relative_violation})",
            *(f"it is defined there if {presumption}" for presumption in self.presumes),
        ]
        return "\n".join(lines)

    def latex(self) -> str:
        """A display for `amsmath`."""
        rows = [f"{_latex_name(name)} &= {_latex_array(entries)}" for name, entries in self.inputs.items()]
        rows += [f"{name} &= {_latex_array(entries)}" for name, entries in zip("LR", self.matrices, strict=False)]
        lhs, rhs, violation, relative = map(
            _latex_number, (self.lhs, self.rhs, self.violation, self.relative_violation)
        )
        subject = r"\lambda_{\max}(L - R) \approx " if self.matrices else ""
        rows.append(rf"{subject}{lhs} &{_RELATIONS[self.relation]} {rhs}")
        rows.append(rf"\text{{violation}} &\ge {violation} \quad (\text{{relative }} {relative})")
        return "\\begin{align*}\n" + " \\\\\n".join(rows) + "\n\\end{align*}\n"

    def _repr_latex_(self) -> str:
        return self.latex()


def describe(part: str, sizes: Sizes) -> str:
    """A case's name in a sentence or a table."""
    return printable(", ".join([part] * bool(part) + [f"{name}={size}" for name, size in sizes.items()]))


def printable(text: str) -> str:
    """On one line, and without the control characters that would steer a terminal."""
    return "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in " ".join(text.split()))


def _number(text: str) -> Any:
    if "sqrt" not in text and "I" not in text:
        return Fraction(text)
    import sympy

    return sympy.sympify(text, rational=True)


def _nested(entries: Entries) -> Iterator[str]:
    if isinstance(entries, str):
        yield entries
    elif isinstance(entries[0], str):
        yield f"[{', '.join(entries)}]"
    else:
        items = [list(_nested(item)) for item in entries]
        lines = [line + "," * (k == len(item) - 1) for item in items for k, line in enumerate(item)]
        lines[-1] = lines[-1][:-1] + "]"
        yield from (("[" if k == 0 else " ") + line for k, line in enumerate(lines))


def _latex_name(name: str) -> str:
    if re.fullmatch(_GREEK, name):
        return f"\\{name}"
    return name if re.fullmatch("[A-Za-z]", name) else r"\mathit{" + re.sub(r"[^A-Za-z0-9]", r"\\_", name) + "}"


def _latex_array(entries: Entries) -> str:
    if isinstance(entries, str):
        return _latex_number(entries)
    if np.ndim(entries) == 2:
        rows = (" & ".join(map(_latex_number, row)) for row in entries)
        return r"\left(\begin{array}{" + "c" * len(entries[0]) + "} " + r" \\ ".join(rows) + r" \end{array}\right)"
    return r"\left(" + r",\ ".join(map(_latex_array, entries)) + r"\right)"


def _latex_number(text: str) -> str:
    if text.startswith("["):  # a ball around 0
        return "0"
    text = re.sub(r"sqrt\((\d+)\)", r"\\sqrt{\1}", text.replace("inf", r"\infty").replace("I", "i"))
    text = re.sub(r"([^\s/-]+)/\(?([^\s)]+)\)?", r"\\frac{\1}{\2}", text)
    return re.sub(r"e\+?(-?\d+)", r" \\cdot 10^{\1}", text).replace("*", r"\,")
