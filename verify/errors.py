"""The errors that users see. Each message names its cause and reads well on one line."""

import inspect
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from types import FrameType

_LIBRARIES = (str(Path(__file__).parent) + "/", sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "<frozen")


class UsageError(ValueError):
    """A wrong id, option, size or input."""


class ClaimError(TypeError):
    """A claim asks for something that has no meaning."""


class StoppedError(UsageError):
    """The run cannot go on, through no fault of a claim: the disk is full, or the cluster cannot be used."""


class LostError(Exception):
    """A claim's task keeps crashing or hanging its worker."""


class RefusalError(Exception):
    """A report that must not be believed."""


class UnfinishedError(RefusalError):
    """A run that has no report yet."""


def place_of(function: Callable[..., object]) -> str:
    """The first line of a function, or nothing if it is not written in Python."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return _place(code.co_filename, code.co_firstlineno) if code else ""


def place_of_call() -> str:
    """The innermost line of the user's code that is running now."""
    return _first_outside_libraries(traceback.walk_stack(inspect.currentframe()))


def explain(error: BaseException, otherwise: str = "") -> str:
    """One line: where the user's code went wrong, and how."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}: {type(error).__name__}: {error.msg}"
    place = _first_outside_libraries(reversed(list(traceback.walk_tb(error.__traceback__)))) or otherwise
    if isinstance(error.__cause__, ClaimError):  # NumPy wraps ours in a vaguer one
        error = error.__cause__
    cause = str(error) if isinstance(error, UsageError | ClaimError) else f"{type(error).__name__}: {error}"
    return located(place, " ".join(cause.split()))


def located(place: str, message: str) -> str:
    return f"{place}: {message}" if place else message


def _first_outside_libraries(frames: Iterable[tuple[FrameType, int]]) -> str:
    for frame, line in frames:
        file = frame.f_code.co_filename
        if not (frame.f_globals.get("__file__") or file).startswith(_LIBRARIES):  # a dataclass's code has no file
            return _place(file, line)
    return ""


def _place(file: str, line: int) -> str:
    """Names a notebook's cell as its user sees it, such as In[7], and not by the kernel's temporary file."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    label = None
    if shell and hasattr(shell.compile, "format_code_name"):  # IPython 7 has none
        label = shell.compile.format_code_name(file)
    return f"{label[1] if label else file}:{line}"
