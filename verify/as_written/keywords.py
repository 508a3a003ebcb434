"""Sizes and bounds, which Python has rounded before a claim is made, as it makes 1.0 of `math.tanh(20)`.

A float that would be believed is computed again from the keyword's source, unless it was typed there.
"""

import ast
import itertools
import linecache
import math
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from numbers import Real
from types import FrameType
from typing import Any
from weakref import WeakValueDictionary

from verify.as_written.function import exactly
from verify.as_written.session import current
from verify.constants import SMALL_FRACTION, fraction_of
from verify.errors import UsageError

_FLOAT = re.compile(r"(?<![\w.])\d+(?:\.\d+(?:e[+-]\d+)?|e[+-]\d+)")
_typed: WeakValueDictionary[int, Any] = WeakValueDictionary()  # by id, the shared domains that need no second look


def as_meant(keywords: Mapping[str, Any], caller: FrameType) -> dict[str, Any]:
    """Returns the keywords of the call that `caller` is making, with no float that is rounded to an exact number."""
    others = {name: _listed(x) for name, x in keywords.items() if not _is_whole(x)}
    keywords = {**keywords, **others}
    suspects = [name for name, x in others.items() if any(map(_would_be_believed, _floats_in(x)))]
    suspects = [name for name in suspects if not _is_typed_constant(keywords[name], caller.f_globals)]
    if suspects and not current.get():
        call = _Call(caller)
        for name in suspects:
            if call.text and not call.is_typed(name):
                keywords[name] = _corrected(name, keywords[name], call.results(name))
    return keywords


def _is_whole(x: Any) -> bool:
    """Returns whether a size is plainly made of whole numbers, as most are."""
    if type(x) is dict:
        return all(map(_is_whole, x.values()))
    return type(x) in (int, range) or (type(x) in (list, tuple) and set(map(type, x)) == {int})


def _listed(x: Any) -> Any:
    if isinstance(x, Mapping):
        return {key: _listed(item) for key, item in x.items()}
    return list(x) if isinstance(x, Iterator) else x


def _is_domain(x: Any) -> bool:
    return type(x).__module__.startswith("verify.domains")  # the domains import this package


def _would_be_believed(number: float) -> bool:
    return math.isfinite(number) and fraction_of(number) is not None


def _floats_in(x: Any) -> list[float]:
    if _is_domain(x):
        return [float(text) for text in _FLOAT.findall(str(x))]
    return [number for number in _items(x) if isinstance(number, float)]


def _items(x: Any) -> list[Any]:
    if isinstance(x, Mapping):
        return [item for each in x.values() for item in _items(each)]
    return list(x) if isinstance(x, list | tuple | set | frozenset) or getattr(x, "ndim", 0) == 1 else [x]


class _Call:
    """The call that a frame is making. Its text is empty if there is no source."""

    def __init__(self, frame: FrameType) -> None:
        self._frame, self._filename = frame, frame.f_code.co_filename
        first, last, start, end = next(itertools.islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
        self._end = last, end
        self._lines = linecache.getlines(self._filename, frame.f_globals)
        lines = [line.encode() for line in self._lines[(first or 1) - 1 : last]] if end else []
        self.text = (b"".join(lines[:-1]) + lines[-1][:end])[start:].decode(errors="replace") if lines else ""

    def is_typed(self, name: str) -> bool:
        """Returns whether a keyword has no arithmetic and no variables. This is much quicker than `results`."""
        keywords = getattr(_parsed(self.text), "keywords", ())
        return any(x.arg == name and _is_typed(x.value, self.text, self._frame.f_globals) for x in keywords)

    def results(self, name: str) -> list[tuple[Any, Any]]:
        """Returns all that a keyword may be, each in floats and exactly."""
        from verify.as_written.origins import origins_in  # most claims do not need it

        origins = origins_in(self._frame.f_globals, self._filename, "".join(self._lines))
        return list(exactly(lambda: origins.of_keyword(name, self._end)))


def _parsed(text: str) -> ast.expr | None:
    try:
        return ast.parse(text, mode="eval").body
    except SyntaxError:
        return None


def _is_typed(node: ast.AST | None, text: str, namespace: Mapping[str, Any]) -> bool:
    match node:
        case ast.Constant(float(number)):
            line = text.encode().splitlines()[node.lineno - 1]
            return Decimal(line[node.col_offset : node.end_col_offset].decode()) == Decimal(repr(number))
        case ast.BinOp(
            ast.Constant(int(p)) | ast.UnaryOp(ast.USub(), ast.Constant(int(p))), ast.Div(), ast.Constant(int(q))
        ):
            return p * q <= SMALL_FRACTION
        case ast.Constant() | ast.Attribute(attr="inf") | ast.expr_context() | ast.unaryop():
            return True
        case ast.List() | ast.Tuple() | ast.Set() | ast.Dict() | ast.UnaryOp() | ast.keyword():
            return all(_is_typed(x, text, namespace) for x in ast.iter_child_nodes(node))
        case ast.Call(ast.Attribute(ast.Name(module)), arguments, options):
            is_ours = getattr(namespace.get(module), "__name__", None) == "verify"
            return is_ours and all(_is_typed(x, text, namespace) for x in (*arguments, *options))
    return False


def _is_typed_constant(x: Any, namespace: Mapping[str, Any]) -> bool:
    """Returns whether a domain is a constant of this module or package, which one line assigns with no arithmetic."""
    if not _is_domain(x) or id(x) in _typed:
        return id(x) in _typed
    package = f"{namespace.get('__package__')}."
    others = (vars(module) for name, module in list(sys.modules.items()) if name.startswith(package))
    for home in (namespace, *others):
        for name in [name for name, held in home.items() if held is x]:
            lines = linecache.getlines(home.get("__file__") or "")
            assigning = [line for line in lines if name in line and re.search(rf"\b{name}\b[\w\s,]*:?= ", line)]
            if len(assigning) == 1 and not assigning[0][0].isspace():
                text = assigning[0].partition(" = ")[2]
                if _is_typed(_parsed(text), text, home):
                    _typed[id(x)] = x
                    return True
    return False


def _corrected(name: str, given: Any, pairs: list[tuple[Any, Any]]) -> Any:
    if isinstance(given, Mapping):
        return {key: _corrected(name, x, pairs) for key, x in given.items()}
    if _is_domain(given):
        meant = {str(exact): exact for rounded, exact in pairs if _is_domain(rounded) and str(rounded) == str(given)}
        believed = [x for x in _floats_in(given) if _would_be_believed(x)]
        if all(_floats_in(exact).count(x) >= believed.count(x) for exact in meant.values() for x in believed):
            return given
        return replace(_only(name, given, list(meant.values())), description=given.description)
    items = _items(given)
    lists = [_items(exact) for rounded, exact in pairs if _is_list_of(rounded, items)]
    columns = [[exact for rounded, exact in pairs if isinstance(rounded, float) and rounded == x] for x in items]
    if lists := [x for x in lists if len(x) == len(items)]:  # places tell equal floats apart
        columns = [list(column) for column in zip(*lists, strict=True)]
    return [_size(name, x, column) for x, column in zip(items, columns, strict=True)]


def _is_list_of(x: Any, numbers: list[Any]) -> bool:
    items = [] if isinstance(x, Mapping | set | frozenset) else _items(x)
    return all(isinstance(item, Real) for item in (*items, *numbers)) and items == numbers


def _size(name: str, given: Any, candidates: list[Any]) -> Any:
    from verify.as_written.scalars import untagged

    if not (isinstance(given, float) and _would_be_believed(given) and candidates):
        return given
    return _only(name, given, list(set(map(untagged, candidates))))


def _only(name: str, given: Any, meanings: list[Any]) -> Any:
    if len(meanings) > 1:
        raise UsageError(
            f"{name}={given} may have been rounded, since different numbers in this file give the same float:"
            " write it in the call of v.claim, or as a Fraction"
        )
    return meanings[0]
