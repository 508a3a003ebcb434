"""A claim: a statement, the domains of its inputs, and the sizes at which to look."""

import inspect
import itertools
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.domains import catalogue
from verify.domains.blocks import Floats
from verify.domains.domain import Domain, Input, Parameters, Size, solve_sizes
from verify.errors import ClaimError, UsageError
from verify.functions.statements import sides_of, stated
from verify.results import Verdict
from verify.sizes import by_profile, exact_size, limited
from verify.tracing.values import Comparison, Condition, Like, Value, value

STRATEGIES = ("exhaustive", "uniform", "aimed", "ascent", "escape", "fine", "proposed", "proof")
MOST_ENTRIES = 50_000

Candidates: TypeAlias = Callable[..., Iterable[Mapping[str, Any]]]  # from the sizes to inputs, each by name


class Evaluation(NamedTuple):
    """Both sides at one input. A positive gap is a violation, if the input meets the hypotheses."""

    lhs: Any
    relation: str
    rhs: Any
    gap: Any
    meets_hypotheses: bool


@dataclass(frozen=True)
class Part:
    """One function of inputs and sizes. Most claims have one part."""

    function: Callable[..., Any]
    domains: dict[str, Domain]
    sweeps: dict[str, dict[str, tuple[Any, ...]]]  # for each size parameter, its values in each profile
    only: Mapping[str, Callable[..., bool]]
    strategies: tuple[str, ...]
    effort: float
    candidates: Candidates | None = None
    derived: Mapping[str, Callable[..., Any]] = field(default_factory=dict)  # sizes that follow from the others
    name: str = ""

    @property
    def place(self) -> str:
        code = getattr(inspect.unwrap(self.function), "__code__", None)
        return f"{code.co_filename}:{code.co_firstlineno}" if code else ""

    @property
    def is_finite(self) -> bool:
        return all(domain.is_finite for domain in self.domains.values())

    @property
    def size_names(self) -> list[str]:
        return [*self.sweeps, *self.derived]

    def is_over_reals(self, sizes: Mapping[str, Any]) -> bool:
        """Whether its inputs, if it has any, are real variables that range independently."""
        parameters = Parameters()
        for name, shape in self.shapes(sizes).items():
            self.domains[name].build(parameters, shape)
        return len(parameters.variables) == parameters.count

    def sweep(self, profile: str, chosen: Mapping[str, tuple[Any, ...]]) -> list[dict[str, Any]]:
        """Every combination of sizes, from small to large."""
        axes = {name: chosen.get(name, sweep[profile]) for name, sweep in self.sweeps.items()}
        ranks = sorted(limited(itertools.product(*(range(len(axis)) for axis in axes.values()))), key=sum)
        cases = [{name: axes[name][k] for name, k in zip(axes, rank, strict=True)} for rank in ranks]
        for name, values in self.derived.items():
            cases = limited({**sizes, name: exact_size(x)} for sizes in cases for x in _call(values, sizes))
        return cases

    def objection(self, sizes: Mapping[str, Any]) -> str | None:
        """Why this part is not meant for these sizes, if it is not."""
        return next((reason for reason, test in self.only.items() if not _call(test, sizes)), None)

    def shapes(self, sizes: Mapping[str, Any]) -> dict[str, tuple[int, ...]]:
        shapes = {name: domain.resolve(sizes) for name, domain in self.domains.items()}
        if sum(map(prod, shapes.values())) > MOST_ENTRIES:
            raise UsageError(f"the inputs would have more than {MOST_ENTRIES} entries, which is the limit")
        return shapes

    def members(self, inputs: Mapping[str, Any], sizes: Mapping[str, Any]) -> dict[str, NDArray[Any]]:
        """The inputs in floats, if each is in its domain up to rounding."""
        members = {name: np.array(inputs[name], complex) for name in self.domains}
        for (name, entries), shape in zip(members.items(), self.shapes(sizes).values(), strict=True):
            if entries.shape != shape:
                raise UsageError(f"{name} must have shape {shape}, not {entries.shape}")
            if not (np.isfinite(entries).all() and self.domains[name].contains(entries)):
                raise UsageError(f"{name} is not in its domain, {self.domains[name]}")
        return members

    def proposals(self, sizes: Mapping[str, Any]) -> tuple[Floats, ...]:
        """The parameters of each of the claim's own candidates."""
        points = []
        for inputs in _call(self.candidates, sizes) if self.candidates else ():
            if not isinstance(inputs, Mapping) or set(inputs) != set(self.domains):
                raise ClaimError(f"each candidate must be a dict with the keys {', '.join(self.domains)}")
            members = self.members(inputs, sizes)
            points.append(np.concatenate([self.domains[name].parameters_of(x) for name, x in members.items()]))
        return tuple(points)

    def state(self, inputs: Mapping[str, Input], sizes: Mapping[str, Any]) -> tuple[Comparison, Condition]:
        """Runs the user's function. Returns its statement, and all its hypotheses as one."""
        return stated(lambda: _call(self.function, {**inputs, **sizes}))


@dataclass(frozen=True, eq=False, repr=False)
class Claim:
    id: str
    statement: str
    parts: tuple[Part, ...]
    expect: Verdict
    source: str
    worst_case: bool
    latex: str = ""
    by_hand: Mapping[str, str] = field(default_factory=dict)
    homes: tuple[Mapping[str, Any], ...] = ()  # the namespaces in which its steps by hand were named

    def __repr__(self) -> str:
        return f"<claim {self.id}>"

    def named(self, id: str) -> "Claim":
        return replace(self, id=id)

    def at(self, *, digits: int = 30, arithmetic: str = "auto", **given: Like) -> Evaluation:
        """Both sides at one input. Sizes that the input's shape does not show are keywords too."""
        part = next((p for p in self.parts if set(given) - set(p.size_names) == set(p.domains)), None)
        if part is None:
            expected = " or ".join(f"({', '.join(p.domains)})" for p in self.parts)
            raise UsageError(f"{self.id} takes the inputs {expected}, not ({', '.join(given)})")
        inputs = {name: value(given[name]) for name in part.domains}
        sizes = _sizes_shown(part, inputs, {name: exact_size(given[name]) for name in part.size_names if name in given})
        if missing := [name for name in part.size_names if name not in sizes]:
            raise UsageError(f"{self.id} needs a value for {', '.join(missing)}, which the inputs do not show")
        if objection := part.objection(sizes):
            raise UsageError(f"{self.id}: {objection}")
        part.members(inputs, sizes)
        statement, assumed = part.state(
            {name: listed(x, part.domains[name].lists) for name, x in inputs.items()}, sizes
        )
        lhs, rhs, gap, meets = sides_of(statement, assumed, arithmetic, digits)
        return Evaluation(lhs, statement.relation, rhs, gap, meets)


def claim(
    *unnamed: Any,
    expect: str = "survived",
    source: str = "",
    latex: str = "",
    worst_case: bool = False,
    only: Mapping[str, Callable[..., bool]] | None = None,
    strategies: Sequence[str] = STRATEGIES,
    effort: float = 1,
    candidates: Candidates | None = None,
    **keywords: Any,
) -> Callable[[Callable[..., Any]], Claim]:
    """Makes a claim of a function that returns a comparison. Its docstring is the statement, and `latex` typesets it.

    Keywords that are domains are the inputs. The others are sizes: a value, a list of values, a dict of those by
    profile, or a function from other sizes to a list.
    With `worst_case`, the search goes on after the first witness. `only` maps reasons to tests of the sizes,
    `strategies` limits how the claim is searched, and `effort` scales the profile's number of samples.
    `candidates` is a function of the sizes that lists inputs worth trying, each a dict by name. They are tried first,
    as the strategy "proposed", and are trusted no more than a sample.
    """
    if unnamed:
        raise UsageError("claim takes its inputs by name, as in @v.claim(A=v.symmetric(3))")
    domains = {name: x for name, x in keywords.items() if isinstance(x, Domain)}
    derived = {name: x for name, x in keywords.items() if inspect.isfunction(x) and x.__module__ != catalogue.__name__}
    sweeps = {name: by_profile(name, x) for name, x in keywords.items() if name not in domains | derived}
    for name, values in derived.items():
        if unknown := sorted(set(inspect.signature(values).parameters) - set(sweeps)):
            raise UsageError(f"{name} follows from {unknown[0]}, which is not one of the claim's listed sizes")
    for name, domain in domains.items():
        if unknown := sorted(domain.names - {*sweeps, *derived}):
            raise UsageError(
                f"{name}={domain} uses the unknown size {unknown[0]!r}: add {unknown[0]}=[2, 3] to the claim"
            )
    if not strategies or not set(strategies) <= set(STRATEGIES):
        raise UsageError(f"strategies must be a list from {', '.join(STRATEGIES)}, not {strategies!r}")
    if not (isinstance(effort, int | float) and 0 < effort < 1e6):
        raise UsageError(f"effort must be a positive number, not {effort!r}")
    if candidates is not None and not (callable(candidates) and domains):
        raise UsageError("candidates must be a function of the sizes, for a claim that has inputs")
    if candidates is None and set(strategies) == {"proposed"}:
        raise UsageError("the strategy proposed needs candidates")
    expected = _expected(expect)

    def decorate(function: Callable[..., Any]) -> Claim:
        name, parameters = getattr(function, "__name__", "claim"), inspect.signature(function).parameters
        if not any(p.kind is p.VAR_KEYWORD for p in parameters.values()):
            if unused := [key for key in domains if key not in parameters]:
                raise UsageError(f"{name} has no parameter for the input {unused[0]}")
            if unknown := [key for key, p in parameters.items() if key not in keywords and p.default is p.empty]:
                raise UsageError(f"{name} has a parameter {unknown[0]}, but @v.claim gives it no domain or size")
        part = Part(function, domains, sweeps, only or {}, tuple(strategies), effort, candidates, derived)
        return Claim(name, inspect.getdoc(function) or "", (part,), expected, source, worst_case, latex)

    return decorate


def all_of(
    statement: str,
    parts: Mapping[str, Claim],
    *,
    name: str = "claim",
    expect: str = "survived",
    source: str = "",
    latex: str = "",
    worst_case: bool = False,
    by_hand: Mapping[str, str] | None = None,
) -> Claim:
    """One claim that all the named parts hold. The report has a verdict for each.

    If the statement follows from the parts only by an argument on paper, `by_hand` maps each of its steps to the claim
    that searches that step, or to "" if there is none. A report shows them wherever it says "proved".
    """
    if not parts or not all(isinstance(part, Claim) for part in parts.values()):
        raise UsageError("all_of needs a dict from names to claims")
    named = [replace(part, name=f"{key} {part.name}".strip()) for key, whole in parts.items() for part in whole.parts]
    steps = {step: where for whole in parts.values() for step, where in whole.by_hand.items()} | dict(by_hand or {})
    caller = sys._getframe(1)
    homes = (caller.f_locals, caller.f_globals) if by_hand else ()
    inherited = tuple(home for whole in parts.values() for home in whole.homes)
    return Claim(name, statement, tuple(named), _expected(expect), source, worst_case, latex, steps, homes + inherited)


def _expected(expect: str) -> Verdict:
    if expect not in list(Verdict):
        raise UsageError(f"expect must be one of {', '.join(Verdict)}, not {expect!r}")
    return Verdict(expect)


def _call(function: Callable[..., Any], arguments: Mapping[str, Any]) -> Any:
    """Passes the arguments that the function names."""
    parameters = inspect.signature(function).parameters
    takes_all = any(p.kind is p.VAR_KEYWORD for p in parameters.values())
    return function(**{name: x for name, x in arguments.items() if takes_all or name in parameters})


def _sizes_shown(part: Part, inputs: Mapping[str, Value], given: Mapping[str, Any]) -> dict[str, Any]:
    """The sizes given, then those that the inputs' shapes show, then those that have only one value."""
    axes: list[tuple[Size, int]] = []
    for name, domain in part.domains.items():
        if inputs[name].ndim != len(domain.shape):
            raise UsageError(f"{name} has shape {inputs[name].shape}, which does not fit its domain, {domain}")
        axes += zip(domain.shape, inputs[name].shape, strict=True)
    fixed = {name: sweep["paper"][0] for name, sweep in part.sweeps.items() if len(sweep["paper"]) == 1}
    return solve_sizes(axes, fixed | solve_sizes(axes, given))


def listed(x: Value, depth: int) -> Input:
    return [listed(item, depth - 1) for item in x] if depth else x
