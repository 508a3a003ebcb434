"""A digest of all that the compiled kernels are made from.

Numba's cache notices changes only to the file of the function that it stores, but it does key on a closure's
variables. So each cached kernel is a closure over this number.
"""

from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_SOURCES = [
    *sorted(Path(__file__).parent.glob("*.py")),
    *sorted(_PACKAGE.glob("primitives/*.py")),
    _PACKAGE / "arithmetic/arrays.py",
    _PACKAGE / "arithmetic/eigenvalue_order.py",
    _PACKAGE / "arithmetic/rounding.py",
    _PACKAGE / "backends/machine.py",
]
VERSION = int(sha256(b"".join(source.read_bytes() for source in _SOURCES)).hexdigest()[:15], 16)
