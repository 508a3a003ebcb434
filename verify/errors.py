"""The errors that users see. Each message names its cause and reads well on one line."""

import sysconfig
import traceback
from pathlib import Path

_LIBRARIES = (str(Path(__file__).parent) + "/", sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "<frozen")


class UsageError(ValueError):
    """A wrong id, option, size or input."""


class ClaimError(TypeError):
    """A claim asks for something that has no meaning."""


class RefusalError(Exception):
    """A report that must not be believed."""


def place_of_call() -> str:
    """The innermost line of the user's code that is running now."""
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(None)]
    return _first_outside_libraries(frames)


def explain(error: BaseException, otherwise: str = "") -> str:
    """One line: where the user's code went wrong, and how."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}: {type(error).__name__}: {error.msg}"
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    place = _first_outside_libraries(frames[::-1]) or otherwise
    cause = str(error) if isinstance(error, UsageError | ClaimError) else f"{type(error).__name__}: {error}"
    return located(place, " ".join(cause.split()))


def located(place: str, message: str) -> str:
    return f"{place}: {message}" if place else message


def _first_outside_libraries(frames: list[tuple[str, int]]) -> str:
    return next((f"{file}:{line}" for file, line in frames if not file.startswith(_LIBRARIES)), "")
