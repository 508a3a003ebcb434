"""Defines a confirmed counterexample, and its forms for a terminal and for a paper."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np

from verify import latex

Sizes: TypeAlias = dict[str, int | str]
Entries: TypeAlias = Any  # a string such as "1/2 - 3*I/sqrt(5)", or nested lists of them
Inputs: TypeAlias = dict[str, Entries]

_NEGATED = {"<=": r"\not\le", ">=": r"\not\ge", "==": r"\ne", "<": r"\not<", ">": r"\not>", "!=": "="}


@dataclass(frozen=True)
class Failure:
    """One comparison that fails at a witness."""

    number: int  # among the statement's comparisons of single numbers, from 0
    name: str  # such as "comparison 2, entry [0, 1]"
    lhs: str
    relation: str
    rhs: str
    matrices: list[Entries]
    is_tie: bool

    @property
    def place(self) -> str:
        """The words with which a sentence about it starts."""
        return f"for {self.name}, " if self.name else ""


@dataclass(frozen=True)
class Witness:
    """An exact input at which ball arithmetic shows that a claim fails.

    A refuted `Result` has two, `worst` and `simplest`. Numbers are strings, since they may be exact, tiny or infinite.

    Attributes
    ----------
    part : str
        The name of the part that fails, or "" for a claim that has only one.
    sizes : dict
        The value of each size.
    inputs : dict
        Each input as a string such as ``"1/2 - I/sqrt(2)"``, or as nested lists of them.
    parameters : list of float
        The decimals that the domains map to those inputs. At a tie, one may stand for a simple fraction or its root.
        If there are `exact_parameters`, these are only the point from which they were found.
    lhs, relation, rhs : str
        The comparison that fails. For a Loewner inequality, `lhs` is the largest eigenvalue of left - right.
    matrices : list
        The two sides of a Loewner inequality. It is empty for any other claim.
    violation : str
        A lower bound on the amount by which the claim fails. It is "0" if a tie refutes a strict claim.
    relative_violation : str
        The violation divided by ``|lhs| + |rhs|``, or by the sum of the matrices' Frobenius norms.
    bits : int
        The precision at which ball arithmetic confirmed it.
    presumes : list of str
        What has to hold for the claim to be defined at this input.
    is_tie : bool
        Whether the violation is an exact tie in a strict comparison.
    failures : list
        For a statement of several comparisons, the one that fails, or enough to show that all alternatives do. Each
        has its `name`, `lhs`, `relation`, `rhs`, `matrices` and `is_tie`. The witness's own sides are the first one's.
    shown : dict
        The quantities that the claim gave to `show`, as strings or nested lists of them.
    in_words : dict
        A line for each input that reads better that way, such as the edges of a graph.
    remarks : list of str
        What a reader should know of how the claim was read, and of how the input is written.
    equations : str
        How the input meets the equations among the hypotheses. It is "exact" if exact arithmetic shows it, and
        "enclosed" if interval arithmetic shows that a solution exists, of which `inputs` has the leading digits.
        It is "" if there are none to solve.
    exact_parameters : list of str
        The parameters, if floats cannot hold them. Each is a fraction, a root, a power of ten or, for an unknown of an
        enclosed solution, a range such as ``"1.2599 +/- 1e-4"``.

    Examples
    --------
    >>> @v.claim(x=v.grid(0, 1, 3))
    ... def squaring(x):
    ...     return x <= x * x
    >>> witness = v.check(squaring, jobs=1).simplest
    >>> witness.inputs, witness.lhs, witness.relation, witness.rhs
    ({'x': '1/2'}, '0.5', '<=', '0.25')
    """

    part: str
    sizes: Sizes
    inputs: Inputs
    parameters: list[float]
    lhs: str
    relation: str
    rhs: str
    matrices: list[Entries]
    violation: str
    relative_violation: str
    bits: int
    presumes: list[str]
    is_tie: bool = False
    failures: list[Failure] = field(default_factory=list)
    shown: Inputs = field(default_factory=dict)
    in_words: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    equations: str = ""
    exact_parameters: list[str] = field(default_factory=list)

    @property
    def comparisons(self) -> list[Failure]:
        """The comparisons that fail, also for a statement that has only one."""
        return self.failures or [Failure(0, "", self.lhs, self.relation, self.rhs, self.matrices, self.is_tie)]

    def values(self) -> dict[str, Any]:
        """Returns the inputs as exact numbers, in the form that `Claim.at` takes.

        Returns
        -------
        dict
            Each input as a number or an array. An entry is a `Fraction`, or a SymPy number if it has a root or is
            complex. One with millions of digits, such as ``"10**(2*10**9)"``, stays a string.

        Examples
        --------
        >>> squaring = v.claim(x=v.grid(0, 1, 3))(lambda x: x <= x * x)
        >>> v.check(squaring, jobs=1).simplest.values()
        {'x': Fraction(1, 2)}
        """
        return {name: np.frompyfunc(_number, 1, 1)(np.array(text, object)) for name, text in self.inputs.items()}

    def latex(self) -> str:
        r"""Returns the sizes, the inputs and the failed comparison as a display for `amsmath`.

        Examples
        --------
        >>> squaring = v.claim(rho=v.grid(0, 1, 3))(lambda rho: rho <= rho * rho)
        >>> print(v.check(squaring, jobs=1).simplest.latex())
        \begin{align*}
        \rho &= \frac{1}{2} \\
        0.5 &\not\le 0.25 \\
        \text{violation} &\ge 0.25 \quad (\text{relative } 0.3333)
        \end{align*}
        <BLANKLINE>
        """
        given = {name: str(size) for name, size in self.sizes.items()} | self.inputs
        symbols = latex.symbols(list(given | self.shown))
        unit = r"\mathrm{i}" if "i" in symbols else "i"
        rows = [f"&{latex.text(printable(self.part))}"] if self.part else []
        for name, entries in given.items():
            words = printable(self.in_words.get(name, ""))
            rows.append(f"{symbols[name]} &= {latex.text(words) if words else latex.array(entries, unit)}")
        rows += [f"{symbols[name]} &= {latex.array(entries, unit)}" for name, entries in self.shown.items()]
        for failure in self.comparisons:
            lhs = latex.number(failure.lhs)
            if failure.matrices:
                left, right = (latex.array(side, unit) for side in failure.matrices)
                rows += [rf"\text{{left side}} &= {left}", rf"\text{{right side}} &= {right}"]
                lhs = rf"\lambda_{{\max}}(\text{{left side}} - \text{{right side}}) \approx {lhs}"
            rows.append(f"{lhs} &{_NEGATED[failure.relation]} {latex.number(failure.rhs)}")
            if note := ": ".join(filter(None, (failure.name, "exactly equal" if failure.is_tie else ""))):
                rows[-1] += rf" \quad {latex.text(f'({printable(note)})')}"
        if not self.is_tie:
            violation, relative = latex.number(self.violation), latex.number(self.relative_violation)
            rows.append(rf"\text{{violation}} &\ge {violation} \quad (\text{{relative }} {relative})")
        rows += ["&" + latex.text(printable(note)) for note in self._notes()]
        return "\\begin{align*}\n" + " \\\\\n".join(rows) + "\n\\end{align*}\n"

    def __str__(self) -> str:
        lines = [f"at {case}"] if (case := describe(self.part, self.sizes)) else []
        for name, entries in [*(self.inputs | self.in_words).items(), *self.shown.items()]:
            lines += _hanging(f"{printable(name)} = ", _array_lines(entries))
        for failure in self.comparisons:
            for name, entries in zip(("left side", "right side"), failure.matrices, strict=False):
                lines += _hanging(f"{name} = ", _array_lines(entries))
            says = f"{failure.lhs} {failure.relation} {failure.rhs}"
            if failure.matrices:
                says = f"left <= right, but left - right has the eigenvalue {failure.lhs}"
            if failure.is_tie:
                says += ", but the two sides are exactly equal"
            lines.append(printable(f"{failure.place}the claim says {says}"))
        if not self.is_tie:
            lines.append(f"it fails by at least {self.violation} (relative {self.relative_violation})")
        return "\n".join([*lines, *map(printable, self._notes())])

    def _notes(self) -> list[str]:
        presumptions = [f"it is defined there if {presumption}" for presumption in self.presumes]
        return [*presumptions, *(f"note: {remark}" for remark in self.remarks)]

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(str(self))

    def _repr_latex_(self) -> str:
        return self.latex()


def describe(part: str, sizes: Sizes) -> str:
    """Returns a case's name, for a sentence or a table."""
    words = [f"{name}={size}" for name, size in sizes.items()]
    return printable(", ".join([part, *words] if part else words))


def counted(count: int, one: str, many: str = "") -> str:
    """Returns a count with its noun, in the singular or the plural."""
    return f"1 {one}" if count == 1 else f"{count:,} {many or one + 's'}"


def printable(text: str) -> str:
    """Returns the text on one line, and without the control characters that would steer a terminal."""
    line = " ".join(text.split())
    if line.isprintable():
        return line
    return "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in line)


def _number(text: str) -> Any:
    if "**" in text:
        return text
    if "(" not in text and "I" not in text:
        return sum(map(Fraction, text.replace(" - ", " + -").split(" + ")))
    import sympy

    return sympy.sympify(text, rational=True)


def _array_lines(entries: Entries) -> list[str]:
    """Returns an array as nested lists, with one row on each line."""
    if isinstance(entries, str):
        return [printable(entries)]
    if isinstance(entries[0], str):
        return [f"[{', '.join(entries)}]"]
    items = ",\n".join("\n".join(_array_lines(item)) for item in entries)
    return _hanging("[", f"{items}]".splitlines())


def _hanging(start: str, lines: list[str]) -> list[str]:
    """Puts `start` before the first line, and indents the others to match."""
    return [start + lines[0], *(" " * len(start) + line for line in lines[1:])]
