"""The former names of `verify.search.objective`, for `conclusion.py`."""

from verify.search.objective import Objective as Landscape
from verify.search.objective import natural_units

__all__ = ["Landscape", "natural_units"]
