"""Watches a claim while it is traced, as a debugger would, and notes in which call each term is made, and its name."""

import sys
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, NamedTuple

from verify.tracing.graph import Term
from verify.tracing.values import Value

_NEW_TERM = Term.__init__.__code__
_FOLLOWED = ("verify.functions.", "verify.domains.")  # the rest of verify has no formula that a reader would know
_LIBRARIES = {*sys.stdlib_module_names, "verify", "numpy", "scipy", "sympy", "mpmath", "numba"}
_ASIDE = "verify.batching"  # what it traces is a program of its own


@dataclass(eq=False)
class Call:
    """One run of one function."""

    code: CodeType | None = None
    caller: "Call | None" = None
    site: object = None  # the place that it was called from
    is_users: bool = False
    arguments: dict[Term, str] = field(default_factory=dict)
    start: int = 0  # how many terms had been made before it


class Making(NamedTuple):
    term: Term
    call: Call
    site: object


class Use(NamedTuple):
    """A call of a function that the script has under a name of its own."""

    code: CodeType
    arguments: dict[str, Any]
    at_return: dict[str, Any]  # its local variables


class Recording:
    """What a trace did. Of a `known` function it notes only the arguments and the result."""

    def __init__(self, known: Container[CodeType]) -> None:
        self.root = Call()
        self.makings: list[Making] = []
        self.uses: dict[Term, Use] = {}
        self.names: dict[Term, str] = {}  # of the user's variables, in the call that made the term
        self.hints: dict[Term, str] = {}  # of the user's other variables and parameters
        self._known = known
        self._order: dict[Term, int] = {}
        self._stack: list[tuple[Call, FrameType]] = []
        self._hidden: list[set[Term]] = []  # for each known function that is running, the terms that it has made

    @contextmanager
    def watching(self) -> Iterator[None]:
        earlier = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(earlier)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if code is _NEW_TERM:
            self._add(frame.f_locals["self"])
            return None
        module = str(frame.f_globals.get("__name__"))
        if code in self._known or module == _ASIDE:
            arguments = dict(frame.f_locals)
            self._hidden.append(set())
            return _at_return(frame, lambda result: self._leave_known(frame, arguments, result))
        is_users = module.partition(".")[0] not in _LIBRARIES
        if self._hidden or not (is_users or module.startswith(_FOLLOWED)):
            return None
        self._note_names()
        call = Call(code, *self._place(), is_users, _terms_in(frame), len(self.makings))
        self._stack.append((call, frame))
        return _at_return(frame, self._leave)

    def _add(self, term: Term) -> None:
        if not self._hidden:
            self._note_names()
            self._order[term] = len(self.makings)
            self.makings.append(Making(term, *self._place()))
        else:
            self._hidden[-1].add(term)

    def _leave(self, _result: object) -> None:
        self._note_names()
        self._stack.pop()

    def _leave_known(self, frame: FrameType, arguments: dict[str, Any], result: object) -> None:
        made = self._hidden.pop()
        if frame.f_code in self._known and isinstance(result, Value) and result.term in made:
            self.uses[result.term] = Use(frame.f_code, arguments, dict(frame.f_locals))
            self._add(result.term)

    def _place(self) -> tuple[Call, object]:
        """Returns the running call, and where it has got to. Within verify that includes the user's own place."""
        if not self._stack:
            return self.root, None
        call, frame = self._stack[-1]
        return call, (id(call.code), frame.f_lasti, None if call.is_users else call.site)

    def _note_names(self) -> None:
        if self._stack and self._stack[-1][0].is_users:
            call, frame = self._stack[-1]
            for term, name in _terms_in(frame).items():
                is_own = self._order.get(term, -1) >= call.start
                (self.names if is_own else self.hints).setdefault(term, name)


def _terms_in(frame: FrameType) -> dict[Term, str]:
    return {x.term: name for name, x in frame.f_locals.items() if isinstance(x, Value) and "term" in vars(x)}


def _at_return(frame: FrameType, then: Callable[[object], None]) -> Any:
    """Returns a trace function for the frame."""

    def on_event(_frame: FrameType, event: str, result: object) -> Any:
        if event == "return":
            then(result)
        return on_event

    frame.f_trace_lines = False
    return on_event
