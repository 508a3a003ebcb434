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
_VARIANTS = "varepsilon vartheta varrho varphi ell"
_GREEK_NAMES = {*_SMALL_GREEK.split(), *_CAPITAL_GREEK.split(), *_VARIANTS.split()}
_GREEK_NAME = re.compile(r"([A-Za-z]+)(?:_([A-Za-z0-9]*)|([0-9]*))")  # with an index, or as in `lambda_`
_AFTER_A_NEWLINE = re.compile(r"(?:u|e|eq|eg|i|abla|ot|otin|leq?|geq?|less|gtr|mid|olimits|onumber)(?![A-Za-z])")
_ESCAPED = str.maketrans({"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"})
_ACCENTED = re.compile("[A-Za-z][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]")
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
    "‖": r"$\|$",
    "√": r"$\surd$",
    "∞": r"$\infty$",
    "−": "$-$",
    "×": r"$\times$",
    "–": "--",
    "—": "---",
    "ß": r"\ss{}",
    "ł": r"\l{}",
    "ø": r"\o{}",
    **{letter: f"${command}$" for letter, command in _COMMANDS.items()},
}


def symbols(names: Sequence[str]) -> dict[str, str]:
    """Returns a distinct symbol for each name. One such as `rho` or `eta_1` gets its letter, unless that is taken."""
    found = {name: _symbol(name) for name in names}
    for name in names:
        if (match := _GREEK_NAME.fullmatch(name)) and match[1] in _GREEK_NAMES:
            index = match[2] or match[3]
            symbol = rf"\{match[1]}" + (f"_{{{index}}}" if index else "")
            if symbol not in found.values():
                found[name] = symbol
    return found


def lost_command(source: str) -> str | None:
    r"""Returns a command, such as `\frac`, whose backslash Python has read as an escape, for want of an `r`."""
    breaks = list(re.finditer("\n", source))
    is_one_line = all(_AFTER_A_NEWLINE.match(source, x.end()) for x in breaks)
    lost = re.search(r"(?:[\a\b\f\v]|\r(?!\n)|(?<![\n\t])\t(?=[a-z]))[A-Za-z]*", source)
    if not lost and is_one_line:
        lost = re.search(r"\n[a-z]+", source)
    return lost[0].translate(_ESCAPED) if lost else None


def text(words: str) -> str:
    """Returns plain words for use in a formula."""
    return r"\text{" + "".join(map(_in_text, words)) + "}"


def _in_text(letter: str) -> str:
    """A letter that pdfLaTeX's fonts lack would stop it, so it is shown by its number."""
    if letter in _ESCAPES or " " <= letter <= "~":
        return _ESCAPES.get(letter, letter)
    is_known = letter < "\u0180" and _ACCENTED.fullmatch(unicodedata.normalize("NFD", letter))
    return letter if is_known else f"[U+{ord(letter):04X}]"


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
