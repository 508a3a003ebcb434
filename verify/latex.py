"""Writes names, numbers and arrays as LaTeX that needs only `amsmath`."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np

_SMALL_GREEK = """
    alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu
    nu xi pi rho sigma tau upsilon phi chi psi omega
"""
_CAPITAL_GREEK = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
_GREEK_NAMES = {*_SMALL_GREEK.split(), *_CAPITAL_GREEK.split()}
_COMMANDS = {
    **{letter: rf"\{name}" for letter, name in zip("αβγδεζηθικλμνξπρστυφχψω", _SMALL_GREEK.split(), strict=True)},
    **{letter: rf"\{name}" for letter, name in zip("ΓΔΘΛΞΠΣΥΦΨΩ", _CAPITAL_GREEK.split(), strict=True)},
    # TeX has no commands for the Greek letters that look Latin. Upright, they differ from the Latin names.
    **{letter: rf"\mathrm{{{latin}}}" for letter, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo", strict=True)},
    "ς": r"\varsigma",
}
_ESCAPES = {
    **{letter: "\\" + letter for letter in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\^{}",
    "~": r"\~{}",
    "<": "$<$",
    ">": "$>$",
    "|": "$|$",
    "≤": r"$\le$",
    "≥": r"$\ge$",
    "≠": r"$\ne$",
    **{letter: f"${command}$" for letter, command in _COMMANDS.items()},
}


def symbols(names: Sequence[str]) -> dict[str, str]:
    """Returns a distinct symbol for each name. A name such as `rho` becomes its letter, unless that is a name too."""
    found = {name: _symbol(name) for name in names}
    for name in _GREEK_NAMES.intersection(names):
        if rf"\{name}" not in found.values():
            found[name] = rf"\{name}"
    return found


def text(words: str) -> str:
    """Returns plain words for use in a formula."""
    return r"\text{" + "".join(_ESCAPES.get(letter, letter) for letter in words) + "}"


def array(entries: Any, unit: str = "i") -> str:
    """Returns a number, or nested lists of numbers. `unit` is the symbol of the imaginary unit."""
    if isinstance(entries, str):
        return number(entries, unit)
    if np.ndim(entries) == 2:
        rows = (" & ".join(number(entry, unit) for entry in row) for row in entries)
        return r"\left(\begin{array}{" + "c" * len(entries[0]) + "} " + r" \\ ".join(rows) + r" \end{array}\right)"
    return r"\left(" + r",\ ".join(array(item, unit) for item in entries) + r"\right)"


def number(written: str, unit: str = "i") -> str:
    """Returns one of a report's numbers, such as `1/2 - I/sqrt(2)`, `1.5e-30` or the ball `[+/- 1e-9]`."""
    if written in ("unknown", "nan"):
        return text(written)
    written = written.replace("[+/-", "[0 +/-").replace("+/-", r"\pm")
    written = re.sub("Infinity|inf", r"\\infty", written).replace("I", unit)
    written = re.sub(r"10\*\*(\d+)", r"10^{\1}", written)
    written = re.sub(r"10\*\*\((.*?)\)", r"10^{\1}", written).replace("*10^", r" \cdot 10^")
    written = re.sub(r"(?:\(([^()]*)\)|([\d.e+]+))/\(([^()]*)\)", r"\\frac{\1\2}{\3}", written)
    written = re.sub(r"sqrt\((\d+)\)", r"\\sqrt{\1}", written)
    written = re.sub(r"([^\s/-]+)/\(?([^\s)]+)\)?", r"\\frac{\1}{\2}", written)
    written = re.sub(r"\[.*?\]", r"{\g<0>}", written)  # or TeX reads a ball at the start of a row as a length
    return re.sub(r"(?<=\d)e\+?(-?\d+)", r" \\cdot 10^{\1}", written).replace("*", r"\,")


def _symbol(name: str) -> str:
    letters = list(map(_letter, unicodedata.normalize("NFKC", name)))
    return letters[0].strip() if len(letters) == 1 else r"\mathit{" + "".join(letters).strip() + "}"


def _letter(letter: str) -> str:
    if letter in _COMMANDS:
        return _COMMANDS[letter] + " "
    if letter == "_":
        return r"\_"
    return letter if letter.isascii() and letter.isalnum() else text(letter)
