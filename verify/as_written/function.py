"""A claim's function, which runs with exact meaning, and only as it was when the claim was made."""

import inspect
import threading
import types
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from verify.as_written.reach import Reach, instructions, own_packages
from verify.as_written.session import current
from verify.as_written.snapshot import Snapshot, text_of
from verify.errors import ClaimError

if TYPE_CHECKING:
    from verify.as_written.replacing import Replacements

_lock = threading.RLock()  # claims share helpers, so only one thread at a time may replace their code


class AsWritten:
    """Remembers what a claim's function, and its functions of the sizes, could reach when the claim was made."""

    def __init__(self, function: Callable[..., Any], *others: Callable[..., Any]) -> None:
        self._roots = (function, *others)
        innermost = inspect.unwrap(function.func if isinstance(function, partial) else function)
        if package := getattr(innermost, "__globals__", {}).get("__package__"):
            own_packages.update({package.partition(".")[0]} - {"verify"})
        with _lock:
            reach = Reach([getattr(x, "__globals__", {}) for x in (innermost, *others)]).add(*self._roots)
            self._snapshot = Snapshot(*self._roots)
            self._snapshot.extend(reach)
        files = {x.__code__.co_filename: x for x in reach.functions}
        self._texts = {name: text_of(x) for name, x in files.items()}  # now, since a file may be edited during a run
        self._complaint, self._revision = "", 0
        self._has_run = False  # whoever checks a claim, edits its data and checks it again means the new data
        self._replacements: Replacements | None = None
        self._may_round: dict[int, bool] = {}  # this and the next are by the id of a function of the sizes
        self._for_sizes: dict[int, Replacements] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the variables as they are now, so it has to be told if they have changed."""
        filenames = [
            (x, x.__code__.co_filename)
            for x in Reach().add(*self._roots).functions
            if x.__code__.co_filename in self._texts
        ]
        return AsWritten, self._roots, (self._texts, self._change(), filenames)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._texts, self._complaint, filenames = state
        for function, name in filenames:  # cloudpickle drops the file's name from a function that it sends by value
            function.__code__ = _in_file(function.__code__, name)

    def text_of_file(self, filename: str) -> str:
        """Returns the text that one of the claim's files had when the claim was made, or "" if it is not known."""
        return self._texts.get(filename, "")

    def has_changed(self) -> bool:
        return bool(self._change())

    def _change(self) -> str:
        if current.get():  # this claim is used inside another, which may have replaced its variables
            return self._complaint
        with _lock:
            return self._complaint or self._snapshot.change(allow_edits=self._has_run)

    def on_sizes(
        self, function: Callable[..., Any], call: Callable[[Mapping[str, Any]], Any], sizes: Mapping[str, Any]
    ) -> Any:
        """Returns `call(sizes)`, which has to call this function of the sizes, with exact meaning.

        A list comes back with its numbers as sizes.
        """
        key = id(function)
        if key not in self._may_round:
            self._may_round[key] = _may_round(function)
        if not self._may_round[key] and not any(isinstance(x, float) for x in sizes.values()):
            return call(sizes)
        from verify.as_written.replacing import Replacements
        from verify.as_written.scalars import untagged

        def as_sizes(exact: Mapping[str, Any]) -> Any:
            found = call(exact)
            return list(map(untagged, found)) if isinstance(found, list) else found

        with _lock:
            replacements = self._for_sizes.pop(key, None) or Replacements(function, self._texts)
            result = replacements.run(as_sizes, sizes)
            self._for_sizes[key] = replacements
            return result

    def run(self, call: Callable[[Mapping[str, Any]], Any], sizes: Mapping[str, Any]) -> Any:
        """Returns `call(sizes)`, which has to call the claim's function, with exact meaning."""
        from verify.as_written.replacing import Replacements  # listing claims does not need it

        with _lock:
            if change := self._change():
                raise ClaimError(change)
            if current.get():
                return Replacements(self._roots[0], self._texts).run(call, sizes)
            if self._revision != self._snapshot.revision:
                self._replacements, self._revision = None, self._snapshot.revision
            if self._replacements is None:
                self._snapshot.extend(Reach().add(*self._roots))
            replacements = self._replacements or Replacements(self._roots[0], self._texts)
            self._replacements = None  # an error may leave them half worked out
            result = replacements.run(call, sizes)
            self._replacements, self._has_run = replacements, True
            self._complaint = self._snapshot.change()  # the claim has changed its own state, so it must not run again
            return result


def exactly(compute: Callable[[], Any]) -> Any:
    """Returns what one of verify's own functions gives when the user's code that it calls has exact meaning."""
    from verify.as_written.replacing import Replacements

    with _lock:
        return Replacements(compute, {}).run(lambda _: compute(), {})


def _may_round(function: Callable[..., Any]) -> bool:
    """Returns whether a function of whole numbers and fractions could come by a float."""
    reach = Reach().add(function)
    held = [variable.get() for variable in reach.variables]
    if not reach.functions or not all(
        type(x) in (int, bool, str, range) or any(x is f for f in reach.functions) for x in held
    ):
        return True
    return any(
        step.argrepr in ("/", "/=", "**", "**=")
        or step.argval in ("pow", "float")
        or step.opname == "IMPORT_NAME"
        or _has_float(step.argval)
        for each in reach.functions
        for step in instructions(each.__code__)
    )


def _has_float(constant: Any) -> bool:
    return any(map(_has_float, constant)) if isinstance(constant, tuple | frozenset) else isinstance(constant, float)


def _in_file(code: types.CodeType, filename: str) -> types.CodeType:
    constants = tuple(_in_file(x, filename) if isinstance(x, types.CodeType) else x for x in code.co_consts)
    return code.replace(co_filename=filename, co_consts=constants)
