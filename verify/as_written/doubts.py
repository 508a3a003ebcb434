"""Keeps what is known about data in arrays, whose entries cannot carry tags.

The session has the radius of each float that is known less well than most, such as a difference of data. Another float
that happens to be equal is then doubted more than it need be, which does no harm. It also has the original of each
datum that was moved in its last bit, so that whole parts and comparisons do not see the move.
"""

import itertools
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.as_written.session import current, using
from verify.constants import RELATIVE_DOUBT

MOST_DOUBTED = 100_000  # the entries of a larger array have only the usual doubt
_NOTABLE = 8 * RELATIVE_DOUBT


def table() -> dict[float, float]:
    session = current.get()
    return session.doubts.radii if session else {}


def originals() -> dict[float, float]:
    session = current.get()
    return session.doubts.originals if session else {}


def unmoved(entries: Floats) -> Floats:
    """Returns the entries as they were before any was moved."""
    if not (found := originals()):
        return entries
    sizes = abs(entries).ravel().tolist()
    sizes_before = np.fromiter(map(found.get, sizes, sizes), float, entries.size).reshape(entries.shape)
    return entries if np.array_equal(sizes_before, abs(entries)) else np.copysign(sizes_before, entries)


def note(number: float, radius: float) -> None:
    if radius > _NOTABLE * abs(number):
        radii = table()
        radii[abs(number)] = max(radius, radii.get(abs(number), 0))


def noted(entries: Floats) -> Floats:
    """Returns the radius that is noted for each real entry, or 0."""
    if not (radii := table()):
        return np.zeros(entries.shape)
    found = map(radii.get, abs(entries).ravel().tolist(), itertools.repeat(0))
    return np.fromiter(found, float, entries.size).reshape(entries.shape)


def note_entries(entries: Any, radii: Any) -> None:
    for part in (np.real(entries), np.imag(entries)):
        part, radii = np.broadcast_arrays(part, radii)
        chosen = (radii > _NOTABLE * abs(part)) & (part != 0) & np.isfinite(radii)
        for number, radius in zip(part[chosen].tolist(), radii[chosen].tolist(), strict=True):
            note(number, radius)


def sensitivity(function: Callable[..., Any], arguments: tuple[Any, ...], result: Any) -> Any:
    """Returns how far the result of a function in floats moves when its arguments move by their doubt."""
    if not _are_floats(result) or any(map(callable, arguments)):
        return 0
    with suppress(Exception), np.errstate(all="ignore"):  # the moved arguments may be outside its domain
        moved = tuple(map(_moved, arguments))
        if any(x is not y for x, y in zip(moved, arguments, strict=True)):
            with using(None), warnings.catch_warnings(action="ignore"):
                return np.nan_to_num(abs(np.asarray(function(*moved)) - np.asarray(result)), posinf=0)
    return 0


def _are_floats(x: Any) -> bool:
    is_array = type(x) is np.ndarray and x.dtype in (np.float64, np.complex128) and x.size <= MOST_DOUBTED
    return is_array or isinstance(x, float | complex)


def _moved(x: Any) -> Any:
    """Moves all but whole numbers. The direction depends on an entry's last bits, so symmetries are kept."""
    entries = np.asarray(x) if isinstance(x, list | tuple | float | complex) else x
    if not _are_floats(entries) or np.all(entries == entries.round()):
        return x
    if np.iscomplexobj(entries):
        return _moved(entries.real) + 1j * _moved(entries.imag)
    radii = np.maximum(noted(entries), RELATIVE_DOUBT * abs(entries))
    shares = np.sign(entries) * np.sin(entries.view(np.int64) % 1024 + 0.5)
    return np.where(entries == entries.round(), entries, entries + shares * radii)[()]
