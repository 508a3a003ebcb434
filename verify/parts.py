"""One part of a claim: a function, the domains of its inputs, and the sizes at which to look."""

import inspect
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import inf, prod
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.as_written.function import AsWritten
from verify.constants import printed
from verify.domains.constant import ConstantRange
from verify.domains.domain import MOST_ENTRIES, Domain, Input, Parameters
from verify.domains.items import as_items
from verify.errors import ClaimError, UsageError, explain, place_of
from verify.functions.statements import Statement, stated
from verify.sizes import exact_size, limited
from verify.tracing.numpy_support import load_stand_ins
from verify.tracing.values import Condition, Value

Candidates: TypeAlias = Callable[..., Iterable[Mapping[str, Any]]]  # from the sizes to inputs, each by name


@dataclass(frozen=True)
class Part:
    """A part is one function of inputs and sizes. Most claims have one part."""

    function: Callable[..., Any]
    as_written: AsWritten  # gives the function its exact meaning while it runs
    domains: dict[str, Domain]
    sweeps: dict[str, dict[str, tuple[Any, ...]]]  # for each size parameter, its values in each profile
    only: Mapping[str, Callable[..., bool]]
    strategies: tuple[str, ...]
    effort: float
    candidates: Candidates | None = None
    derived: Mapping[str, Callable[..., Any]] = field(default_factory=dict)  # sizes that follow from the others
    constant: tuple[str, ConstantRange] | None = None  # its name and range. A case holds its value among the sizes.
    name: str = ""
    in_floats: bool = False  # whether the functions of the sizes run as Python has them, which is enough for a trial

    @property
    def place(self) -> str:
        return place_of(self.function)

    @property
    def is_finite(self) -> bool:
        return all(domain.is_finite for domain in self.domains.values())

    @property
    def size_names(self) -> list[str]:
        names = [*self.sweeps, *self.derived]
        return [*names, self.constant[0]] if self.constant else names

    def is_over_reals(self, sizes: Mapping[str, Any]) -> bool:
        """Returns whether its inputs, if it has any, are real variables that range independently."""
        parameters = Parameters()
        for name, shape in self.shapes(sizes).items():
            self.domains[name].build(parameters, shape)
        return sum(x.simplest is None for x in parameters.variables) == parameters.count

    def sweep(self, profile: str, chosen: Mapping[str, tuple[Any, ...]]) -> list[dict[str, Any]]:
        """Returns every combination of sizes, from small to large."""
        axes = {name: chosen.get(name, sweep[profile]) for name, sweep in self.sweeps.items()}
        ranks = sorted(limited(itertools.product(*(range(len(axis)) for axis in axes.values()))), key=sum)
        cases = [{name: axes[name][k] for name, k in zip(axes, rank, strict=True)} for rank in ranks]
        for name in self.derived:
            cases = limited({**sizes, name: x} for sizes in cases for x in self._derived_values(name, sizes))
        return cases

    def _derived_values(self, name: str, sizes: Mapping[str, Any]) -> list[Any]:
        function = self.derived[name]
        with _blaming(f"the size {name}", function, sizes):
            values = self._on_sizes(function, sizes, _as_list)
            if wrong := [x for x in values if not (isinstance(x, Real) and x == x)]:
                raise UsageError(f"it must give a list of numbers, but one of its values is {wrong[0]!r}")
        return [exact_size(x) for x in values]

    def objection(self, sizes: Mapping[str, Any]) -> str | None:
        """Returns why this part is not meant for these sizes, if it is not."""
        for reason, test in self.only.items():
            with _blaming(f"the test {reason!r} in only", test, sizes):
                passes = self._on_sizes(test, sizes, _as_truth)
                # A test that reads a changed variable must not hide a case. Tracing the case names the variable.
                if not passes and not self.as_written.has_changed():
                    return reason
        return None

    def _on_sizes(self, function: Callable[..., Any], sizes: Mapping[str, Any], checked: Callable[[Any], Any]) -> Any:
        def call(arguments: Mapping[str, Any]) -> Any:
            return checked(call_by_name(function, arguments))

        return call(sizes) if self.in_floats else self.as_written.on_sizes(function, call, sizes)

    def try_sizes(self) -> None:
        """Runs the derived sizes and the tests in `only` on the smallest and largest sizes, to find mistakes early."""
        trial = replace(self, in_floats=True)
        for end in (0, -1):
            ends = {name: (sweep["paper"][end],) for name, sweep in self.sweeps.items()}
            try:
                for sizes in trial.sweep("paper", ends)[:1]:
                    trial.objection(sizes)
            except UsageError as error:
                if not isinstance(error.__context__, NameError):  # a helper may be further down in the file
                    raise

    def shapes(self, sizes: Mapping[str, Any]) -> dict[str, tuple[int, ...]]:
        shapes = {name: domain.resolve(sizes) for name, domain in self.domains.items()}
        if sum(map(prod, shapes.values())) > MOST_ENTRIES:
            raise UsageError(f"the inputs would have more than {MOST_ENTRIES} entries, which is the limit")
        return shapes

    def members(self, inputs: Mapping[str, Any], sizes: Mapping[str, Any]) -> dict[str, NDArray[Any]]:
        """Returns the inputs in floats, if each is in its domain up to rounding."""
        members = {name: _in_floats(inputs[name]) for name in self.domains}
        for (name, entries), shape in zip(members.items(), self.shapes(sizes).values(), strict=True):
            if entries.shape != shape:
                raise UsageError(f"{name} must have shape {shape}, not {entries.shape}")
            if not (np.isfinite(entries).all() and self.domains[name].at_sizes(sizes).contains(entries)):
                raise UsageError(f"{name} is not in its domain, {self.domains[name]}")
        return members

    def proposals(self, sizes: Mapping[str, Any]) -> tuple[Floats, ...]:
        """Returns the parameters of the inputs that the claim lists as candidates."""
        points = []
        for inputs in call_by_name(self.candidates, sizes) if self.candidates else ():
            if not isinstance(inputs, Mapping) or set(inputs) != set(self.domains):
                raise ClaimError(f"each candidate must be a dict with the keys {', '.join(self.domains)}")
            members = self.members(inputs, sizes)
            parameters = [self.domains[name].at_sizes(sizes).parameters_of(x) for name, x in members.items()]
            points.append(np.concatenate(parameters))
        return tuple(points)

    def state(self, inputs: Mapping[str, Input], sizes: Mapping[str, Any]) -> tuple[Statement, Condition]:
        """Runs the user's function, as it was written. Returns its statement, and all its hypotheses as one."""
        load_stand_ins()  # now, since an import during the run would see Python's arithmetic changed
        inputs = {name: as_items(x) for name, x in inputs.items()}
        if self.constant and isinstance(given := sizes[self.constant[0]], float):
            sizes = {**sizes, self.constant[0]: printed(given)}
        return stated(
            lambda: self.as_written.run(lambda exact: call_by_name(self.function, {**inputs, **exact}), sizes)
        )


def _in_floats(x: Any) -> NDArray[Any]:
    """Returns an input as floats. One that they cannot hold is scaled down, and no nonzero entry becomes 0."""
    entries = np.array(x, complex)
    if not isinstance(x, Value) or (np.isfinite(entries).all() and entries.all()):
        return entries
    exact = np.array(x.evaluate(digits=17), object)
    peak = max(map(abs, exact.flat))
    scale = 1e305 / peak if 1e305 < peak < inf else 1
    floats = [complex(z * scale) or (complex(z / abs(z)) * 1e-320 if z else 0) for z in exact.flat]
    return np.reshape(floats, exact.shape).astype(complex)


def _as_list(found: Any) -> list[Any]:
    if not isinstance(found, Iterable) or isinstance(found, str | Mapping):
        raise UsageError(f"it must give a list of numbers, not {found!r}")
    return limited(found)


def _as_truth(found: Any) -> bool:
    if found is None:
        raise UsageError("it must return True or False, not None")
    return bool(found)


def call_by_name(function: Callable[..., Any], arguments: Mapping[str, Any]) -> Any:
    """Calls a function with those of the arguments that it names."""
    names = _names_taken(function) if inspect.isfunction(function) else _names_taken.__wrapped__(function)
    return function(**{name: x for name, x in arguments.items() if names is None or name in names})


@lru_cache(256)
def _names_taken(function: Callable[..., Any]) -> set[str] | None:
    """Returns a function's parameters, or None if it takes any keyword."""
    parameters = inspect.signature(function).parameters
    return None if any(p.kind is p.VAR_KEYWORD for p in parameters.values()) else set(parameters)


@contextmanager
def _blaming(what: str, function: Callable[..., Any], sizes: Mapping[str, Any]) -> Iterator[None]:
    """Turns whatever goes wrong in a function of the sizes into one line that names it."""
    try:
        yield
    except Exception as error:
        where = ", ".join(f"{name}={size}" for name, size in sizes.items()) or "no sizes"
        raise UsageError(f"{what} fails for {where}: {explain(error, place_of(function))}") from None
