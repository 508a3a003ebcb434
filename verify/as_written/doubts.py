"""Keeps what is known about the entries of arrays, which cannot carry tags.

An exact number that no float shows, such as sqrt(2), gets a float reserved for it. So it stays exact wherever NumPy
moves it, and is gone once it is overwritten. That float lies some way off in the last bits, where rounding does not
lead, and a computed float that does land on it is moved, like one that comes out short.

The session has the radius of each float that is known less well than most, such as a difference of data. Another float
that happens to be equal is then doubted more than it need be, which does no harm. It also has the original of each
datum that was moved in its last bit, so that whole parts and comparisons do not see the move.
"""

import math
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.as_written.session import Table, current, using
from verify.constants import RELATIVE_DOUBT

MOST_DOUBTED = 100_000  # the entries of a larger array have only the usual doubt
_OFFSETS = range(16, 272, 2)  # how many last bits off a reserved float may be, which is within the usual doubt
_OFFSETS_FROM_ZERO = range(16, 2**20, 2)  # many formulas are 0
_MOST_RESERVED = 50_000
_SHARES = np.sin(np.arange(1024) + 0.5)
_NOTABLE = 8 * RELATIVE_DOUBT


def table() -> Table:
    session = current.get()
    return session.doubts.radii if session else Table()


def originals() -> Table:
    session = current.get()
    return session.doubts.originals if session else Table()


def numbers() -> Table:
    session = current.get()
    return session.doubts.numbers if session else Table()


def free_float(near: float, seed: int, is_taken: Callable[[float], bool]) -> float | None:
    """Returns the size of a float that can be reserved for a number, if any is left. It has too many digits to type."""
    size, taken = abs(near), numbers()
    offsets = _OFFSETS if size >= sys.float_info.min else _OFFSETS_FROM_ZERO
    if len(taken) > _MOST_RESERVED:
        return None
    step = math.ulp(size)
    odd = size if size / step % 2 else size + step  # a float that is moved off a reserved one is then even, and free
    for offset in offsets[seed % (len(offsets) // 4) :]:
        found = odd + offset * step
        if found not in taken and not is_taken(found) and (found < 1e-300 or float(f"{found:.14e}") != found):
            return found
    return None


def are_reserved(entries: Any) -> Any:
    """Finds the entries of an array of floats that have a reserved float as a part."""
    if np.iscomplexobj(entries):
        return are_reserved(entries.real) | are_reserved(entries.imag)
    return numbers().has(abs(entries))


def _looked_up(sizes: Floats, found: Table, default: Floats) -> Floats:
    if not found or not (chosen := found.has(sizes)).any():
        return default
    result = np.array(default)
    result[chosen] = [found[size] for size in np.asarray(sizes)[chosen].tolist()]
    return result


def unmoved(entries: Any) -> Any:
    """Returns the entries as they were before any was moved. If none was, it is the same array."""
    if np.iscomplexobj(entries):
        real, imag = unmoved(entries.real), unmoved(entries.imag)
        if np.array_equal(real, entries.real) and np.array_equal(imag, entries.imag):
            return entries
        result = entries.copy()
        result.real, result.imag = real, imag
        return result
    before = _looked_up(sizes := abs(entries), originals(), sizes)
    return entries if before is sizes else np.copysign(before, entries)


def note(number: float, radius: float) -> None:
    if radius > _NOTABLE * abs(number):
        radii = table()
        radii[abs(number)] = max(radius, radii.get(abs(number), 0))


def noted(entries: Floats) -> Floats:
    """Returns the radius that is noted for each real entry, or 0."""
    return _looked_up(abs(entries), table(), np.zeros(entries.shape))


def note_entries(entries: Any, radii: Any) -> None:
    for part in (entries.real, entries.imag) if np.iscomplexobj(entries) else (entries,):
        part, radii = np.broadcast_arrays(part, radii)
        chosen = (radii > _NOTABLE * abs(part)) & (part != 0) & np.isfinite(radii)
        if not chosen.any():
            continue
        sizes, widths = abs(part[chosen]), np.maximum(radii[chosen], noted(part[chosen]))
        order = np.argsort(widths)  # of equal entries, the widest comes last
        table().update(zip(sizes[order].tolist(), widths[order].tolist(), strict=True))


def sensitivity(function: Callable[..., Any], arguments: tuple[Any, ...], result: Any) -> Any:
    """Returns how far the result of a function in floats moves when its arguments move by their doubt."""
    if not _are_floats(result) or any(map(callable, arguments)):
        return 0
    with suppress(Exception), np.errstate(all="ignore"):  # the moved arguments may be outside its domain
        moved = tuple(map(_moved, arguments))
        if any(x is not y for x, y in zip(moved, arguments, strict=True)):
            with using(None), warnings.catch_warnings(action="ignore"):
                return _finite(abs(np.asarray(function(*moved)) - np.asarray(result)))
    return 0


def _finite(moves: Any) -> Any:
    return np.where(np.isfinite(moves), moves, 0)


def _are_floats(x: Any) -> bool:
    is_array = type(x) is np.ndarray and x.dtype in (np.float64, np.complex128) and x.size <= MOST_DOUBTED
    return is_array or isinstance(x, float | complex)


def _moved(x: Any) -> Any:
    """Moves all but whole numbers. The direction depends on an entry's last bits, so symmetries are kept."""
    entries = np.asarray(x) if isinstance(x, list | tuple | float | complex) else x
    if not _are_floats(entries) or (are_whole := entries == entries.round()).all():
        return x
    if np.iscomplexobj(entries):
        return _moved(entries.real) + 1j * _moved(entries.imag)
    radii = np.maximum(noted(entries), RELATIVE_DOUBT * abs(entries))
    shares = np.sign(entries) * _SHARES[entries.view(np.int64) & 1023]
    return np.where(are_whole, entries, entries + shares * radii)[()]
