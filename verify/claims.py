"""Claims, and the two ways to make one. Mistakes in a claim's keywords are refused here, when it is made."""

import inspect
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import isfinite
from typing import Any, NamedTuple

from verify.as_written.function import AsWritten
from verify.as_written.keywords import as_meant
from verify.domains.constant import ConstantRange
from verify.domains.domain import Domain, Size, listed, solve_sizes
from verify.errors import UsageError
from verify.functions.statements import sides_of
from verify.latex import lost_command
from verify.overview import Overview, Source
from verify.parts import Candidates, Part
from verify.results import Verdict
from verify.sizes import by_profile, exact_size
from verify.strategies import STRATEGIES
from verify.tracing.values import Like, Value, value

__all__ = ["Claim", "Evaluation", "Part", "all_of", "claim", "listed"]


# These belong to a run. Given to a claim, they would silently become sizes.
_RUN_OPTIONS = (
    *("seed", "budget", "samples", "jobs", "workers", "profile", "timeout", "strategy", "sizes", "cluster"),
    *("scheduler", "known", "out", "digits", "tolerance", "tol", "atol", "rtol", "max_examples", "deadline"),
)


class Evaluation(NamedTuple):
    """An evaluation holds both sides of a claim at one input. `Claim.at` returns one.

    Attributes
    ----------
    lhs, rhs : the two sides
    relation : the sign between them. Of several comparisons, it is the one that decides the gap
    gap : by how much the claim fails. It is lhs - rhs for "<=", rhs - lhs for ">=", and abs(lhs - rhs) for "=="
    meets_hypotheses : whether all that the claim assumes holds. If so, a positive gap is a violation, and in a strict
        comparison so is 0

    Examples
    --------
    >>> square = v.claim(x=v.real(0, 2))(lambda x: x * x <= x)
    >>> found = square.at(x=1.5)
    >>> float(found.lhs), found.relation, float(found.rhs), float(found.gap), found.meets_hypotheses
    (2.25, '<=', 1.5, 0.75, True)
    """

    lhs: Any
    relation: str
    rhs: Any
    gap: Any
    meets_hypotheses: bool


@dataclass(frozen=True, eq=False, repr=False)
class Claim:
    """A claim is a statement that `check` can refute or prove. `claim` and `all_of` make one.

    Attributes
    ----------
    id : its name in reports
    statement : the statement in words
    parts : its functions, each with its domains and sizes
    expect : the verdict that counts as a pass
    source, latex, worst_case, by_hand : as they were given to `claim` or `all_of`
    attribution, corrected : those of its `Source`, if it was given one
    overview : that of the suite or file in which it was found, if there is one

    Examples
    --------
    >>> @v.claim(x=v.real(0, 1))
    ... def parabola(x):
    ...     "x (1 - x) is at most 1/4."
    ...     return x * (1 - x) <= 1 / 4
    >>> parabola, parabola.statement
    (<claim parabola>, 'x (1 - x) is at most 1/4.')
    """

    id: str
    statement: str
    parts: tuple[Part, ...]
    expect: Verdict
    source: str
    worst_case: bool
    latex: str = ""
    by_hand: Mapping[str, str] = field(default_factory=dict)
    homes: tuple[Mapping[str, Any], ...] = ()  # the namespaces in which its steps by hand were named
    attribution: str = ""
    corrected: str = ""
    overview: Overview | None = None

    def __repr__(self) -> str:
        return f"<claim {self.id}>"

    @property
    def constant(self) -> tuple[str, ConstantRange] | None:
        """The name and the range of its constant, if it has one."""
        return next((part.constant for part in self.parts if part.constant), None)

    def named(self, id: str) -> "Claim":
        """Returns the same claim with another id.

        Examples
        --------
        >>> v.claim(x=v.real(0, 1))(lambda x: x * x <= x).named("square")
        <claim square>
        """
        return replace(self, id=id)

    def at(self, *, digits: int = 30, arithmetic: str = "auto", **given: Like) -> Evaluation:
        """Returns both sides of the claim at one input.

        Parameters
        ----------
        digits : how many significant digits to compute
        arithmetic : "auto", "float", "mpmath" or "ball", as for `evaluate`
        **given : each input by name, each size that the inputs' shapes do not show, and the claim's constant. An input
            has to lie in its domain. Its entries, and the constant, may be exact text, such as "1/sqrt(2)"

        Examples
        --------
        >>> @v.claim(x=v.vector("n"), n=[2, 3])
        ... def mean_square(x, n):
        ...     return x.sum() ** 2 <= n * (x @ x)
        >>> found = mean_square.at(x=[1, 2, 3])
        >>> float(found.lhs), float(found.rhs)
        (36.0, 42.0)
        """
        part = next((p for p in self.parts if set(given) - set(p.size_names) == set(p.domains)), None)
        if part is None:
            expected = " or ".join(f"({', '.join(p.domains)})" for p in self.parts)
            raise UsageError(f"{self.id} takes the inputs {expected}, not ({', '.join(given)})")
        inputs = {name: value(given[name]) for name in part.domains}
        sizes = _sizes_shown(part, inputs, {name: exact_size(given[name]) for name in part.size_names if name in given})
        if part.constant and part.constant[0] in given:
            sizes[part.constant[0]] = _value_of_constant(part.constant[0], given[part.constant[0]])
        if missing := [name for name in part.size_names if name not in sizes]:
            raise UsageError(f"{self.id} needs a value for {', '.join(missing)}, which the inputs do not show")
        if objection := part.objection(sizes):
            raise UsageError(f"{self.id}: {objection}")
        part.members(inputs, sizes)
        statement, assumed = part.state(
            {name: listed(x, part.domains[name].at_sizes(sizes).lists) for name, x in inputs.items()}, sizes
        )
        lhs, rhs, gap, meets = sides_of(statement, assumed, arithmetic, digits)
        return Evaluation(lhs, statement.relation, rhs, gap, meets)


def claim(
    *unnamed: Any,
    expect: str = "survived",
    source: str | Source = "",
    latex: str = "",
    worst_case: bool = False,
    only: Mapping[str, Callable[..., bool]] | None = None,
    strategies: Sequence[str] = STRATEGIES,
    effort: float = 1,
    candidates: Candidates | None = None,
    **keywords: Any,
) -> Callable[[Callable[..., Any]], Claim]:
    """Makes a claim of a function that returns a comparison. The function's docstring is the statement.

    The function means what it says: `1 / n`, `0.1 + 0.2` and `math.tanh(20)` are exact in it and in its helpers. It
    runs once for each choice of sizes, so it must not draw unseeded random numbers, or read a variable that changes
    after the claim is made.

    Parameters
    ----------
    **keywords : the inputs, each a domain, and the sizes. A size is a number, a list of numbers, a dict of those by
        profile, or a function from other sizes to a list. The function gets those that it names. One keyword may be
        a `constant`, whose best value is then sought
    expect : the verdict that counts as a pass
    source : where the statement comes from. A `Source` also says whose statement it is
    latex : the statement in LaTeX, for the report
    worst_case : whether the search goes on after the first witness
    only : a dict from reasons to tests of the sizes. Sizes that fail a test are left out
    strategies : the ways in which the claim may be searched
    effort : a factor for the profile's number of samples
    candidates : a function of the sizes that lists inputs worth trying, each a dict by name. They are tried first, as
        the strategy "proposed", and are trusted no more than a sample

    Examples
    --------
    >>> @v.claim(x=v.real(0, 1), n=[1, 2, 10], only={"n must be even": lambda n: n % 2 == 0})
    ... def compound_interest(x, n):
    ...     "Interest that is paid n times is less than interest that is paid continuously."
    ...     return (1 + x / n) ** n <= v.exp(x)
    >>> float(compound_interest.at(x=1, n=2).lhs)
    2.25
    """
    if unnamed:
        raise UsageError("claim takes its inputs by name, as in @v.claim(A=v.symmetric(3))")
    expected = _expected(expect)
    cited = _cited(source)
    _require_description(latex=latex, worst_case=worst_case)
    keywords = as_meant(keywords, sys._getframe(1))
    domains = {name: x for name, x in keywords.items() if isinstance(x, Domain)}
    derived = {name: x for name, x in keywords.items() if _is_derived_size(x)}
    constants = {name: x for name, x in keywords.items() if isinstance(x, ConstantRange)}
    constant = _only_constant(constants.items())
    listed_sizes = {name: x for name, x in keywords.items() if name not in {*domains, *derived, *constants}}
    try:
        sweeps = {name: by_profile(name, x) for name, x in listed_sizes.items()}
    except UsageError:
        _refuse_run_options(name for name, x in keywords.items() if isinstance(x, str | None))
        raise
    for name, domain in domains.items():
        if used := domain.names & set(constants):
            raise UsageError(f"{name}={domain} takes the constant {used.pop()} as a size, which has to be listed")
    _require_known_sizes(domains, sweeps, derived)
    tests = _tests_of_sizes(only, [*sweeps, *derived])
    _require_search(strategies, effort, candidates, domains, [*sweeps, *derived])

    def decorate(function: Callable[..., Any]) -> Claim:
        if not callable(function):
            raise UsageError(f"@v.claim goes on a function, not on {function!r}")
        name, parameters = getattr(function, "__name__", "claim"), _parameters(function)
        takes_all = any(p.kind is p.VAR_KEYWORD for p in parameters.values())
        if not takes_all and (unused := [key for key in domains if key not in parameters]):
            raise UsageError(f"{name} has no parameter for the input {unused[0]}")
        if constant and not takes_all and constant[0] not in parameters:
            raise UsageError(f"{name} has no parameter for the constant {constant[0]}")
        if unknown := _unmet(parameters, keywords):
            raise UsageError(f"{name} has a parameter {unknown}, but @v.claim gives it no domain or size")
        taken = set(parameters).union(*(x.names for x in domains.values()), *map(_parameters, derived.values()))
        _refuse_run_options({*sweeps, *derived} - taken)
        as_written = AsWritten(function, *tests.values(), *derived.values())
        search = tuple(strategies), effort, candidates
        part = Part(function, as_written, domains, sweeps, tests, *search, derived, constant)
        if tests or derived:
            part.try_sizes()
        return Claim(
            name, inspect.getdoc(function) or "", (part,), expected, worst_case=worst_case, latex=latex, **cited
        )

    return decorate


def all_of(
    statement: str,
    parts: Mapping[str, Claim],
    *,
    name: str = "claim",
    expect: str = "survived",
    source: str | Source = "",
    latex: str = "",
    worst_case: bool = False,
    by_hand: Mapping[str, str] | None = None,
    **others: Any,
) -> Claim:
    """Makes one claim that all the named parts hold. The report has a verdict for each.

    Parameters
    ----------
    statement : the whole statement in words
    parts : a dict from names to claims
    name : the claim's id, until it is found under a variable's name in a file
    expect, source, latex, worst_case : as for `claim`
    by_hand : if the statement follows from the parts only by an argument on paper, a dict from each of its steps to
        the name of the claim that searches that step, or to "" if there is none. A report counts them wherever it says
        "proved"
    **others : refused. Inputs and sizes belong to the parts, and a seed or a budget to the run

    Examples
    --------
    >>> unit = v.claim(x=v.real(0, 1))
    >>> between = v.all_of(
    ...     "x lies between its square and its root.",
    ...     {"lower": unit(lambda x: x * x <= x), "upper": unit(lambda x: x <= v.sqrt(x))},
    ... )
    >>> [part.name for part in between.parts]
    ['lower', 'upper']
    """
    _refuse_run_options(others)
    if others:
        raise UsageError(f"all_of has no option {next(iter(others))}: inputs, sizes and searches belong to its parts")
    cited = _cited(source)
    _require_description(statement=statement, name=name, latex=latex, worst_case=worst_case)
    if not (parts and _is_dict_of(parts, object, Claim)):
        raise UsageError("all_of needs a dict from names to claims")
    if by_hand is not None and not _is_dict_of(by_hand, str, str):
        raise UsageError(f'by_hand must be a dict from each step to the name of a claim, or to "", not {by_hand!r}')
    named = [replace(part, name=f"{key} {part.name}".strip()) for key, whole in parts.items() for part in whole.parts]
    if constant := _only_constant(part.constant for part in named if part.constant):
        for part in named:
            if not part.constant and constant[0] in (*part.domains, *part.size_names):
                raise UsageError(
                    f"{constant[0]} is the claim's constant, so {part.name} needs another name for its own"
                )
    steps = {step: where for whole in parts.values() for step, where in whole.by_hand.items()} | dict(by_hand or {})
    caller = sys._getframe(1)
    homes = (caller.f_locals, caller.f_globals) if by_hand else ()
    inherited = tuple(home for whole in parts.values() for home in whole.homes)
    return Claim(
        name,
        statement,
        tuple(named),
        _expected(expect),
        worst_case=worst_case,
        latex=latex,
        by_hand=steps,
        homes=homes + inherited,
        **cited,
    )


def _only_constant(constants: Iterable[tuple[str, ConstantRange]]) -> tuple[str, ConstantRange] | None:
    distinct = list(dict.fromkeys(constants))
    if len(distinct) > 1:
        first, second = (f"{name}={bounds}" for name, bounds in distinct[:2])
        raise UsageError(
            f"a claim has at most one constant, not both {first} and {second}: list values for one, as for a size"
        )
    return distinct[0] if distinct else None


def _value_of_constant(name: str, given: Like) -> Any:
    """Returns a constant as a check passes it, as a fraction, unless it is an irrational number or a datum."""
    if isinstance(given, str):
        with suppress(ValueError, ZeroDivisionError):
            return Fraction(given)
    number = value(given)
    if number.ndim or number.is_complex or (isinstance(given, float) and not isfinite(given)):
        raise UsageError(f"the constant {name} must be one finite real number, not {given}")
    if isinstance(given, float):
        return given
    return number if number.rational is None else number.rational


def _expected(expect: str) -> Verdict:
    if expect not in list(Verdict):
        raise UsageError(f"expect must be one of {', '.join(Verdict)}, not {expect!r}")
    return Verdict(expect)


def _cited(source: object) -> dict[str, Any]:
    """Returns the fields of a claim that its source gives."""
    if isinstance(source, Source):
        return {"source": source.text, "attribution": source.attribution, "corrected": source.corrected}
    if not isinstance(source, str):
        raise UsageError(f"source must be a string or a Source, not {source!r}")
    return {"source": source}


def _require_description(*, worst_case: object, **texts: object) -> None:
    for name, text in texts.items():
        if not isinstance(text, str):
            raise UsageError(f"{name} must be a string, not {text!r}")
    if command := lost_command(str(texts["latex"])):
        raise UsageError(f'Python has read the backslash of {command} as an escape: write latex=r"...", with an r')
    if worst_case not in (True, False):
        raise UsageError(f"worst_case must be True or False, not {worst_case!r}")


def _refuse_run_options(names: Iterable[str]) -> None:
    if found := sorted(set(names) & set(_RUN_OPTIONS)):
        raise UsageError(
            f"{found[0]} is not an option of a claim, and nothing takes it as a size:"
            " the options of a run go to v.check or to verify run"
        )


def _is_dict_of(x: object, keys: type, values: type) -> bool:
    return isinstance(x, Mapping) and all(isinstance(k, keys) and isinstance(item, values) for k, item in x.items())


def _is_derived_size(x: object) -> bool:
    """Returns whether a keyword is the user's function, and not a domain such as `v.psd` that was never called."""
    return inspect.isfunction(x) and not str(x.__module__).startswith("verify.domains")


def _parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    try:
        return inspect.signature(function).parameters
    except ValueError:
        raise UsageError(f"{function!r} does not name its parameters: wrap it in a lambda") from None


def _unmet(parameters: Mapping[str, inspect.Parameter], names: Collection[str]) -> str | None:
    """Returns a parameter that would get no argument if its function were called with these names."""
    for name, p in parameters.items():
        is_needed = p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        if p.kind is p.POSITIONAL_ONLY and (is_needed or name in names):
            raise UsageError(f"the parameter {name} is passed by name, so it must not come before a /")
        if is_needed and name not in names:
            return name
    return None


def _require_known_sizes(
    domains: Mapping[str, Domain], sweeps: Collection[str], derived: Mapping[str, Callable[..., Any]]
) -> None:
    for name, values in derived.items():
        if parameter := _unmet(_parameters(values), sweeps):
            raise UsageError(f"{name} follows from {parameter}, which is not one of the claim's listed sizes")
    for name, domain in domains.items():
        if unknown := sorted(domain.names - {*sweeps, *derived}):
            raise UsageError(
                f"{name}={domain} uses the unknown size {unknown[0]!r}: add {unknown[0]}=[2, 3] to the claim"
            )


def _tests_of_sizes(only: Any, sizes: Collection[str]) -> dict[str, Callable[..., bool]]:
    if only is None:
        return {}
    if not (_is_dict_of(only, str, object) and all(only) and all(map(callable, only.values()))):
        raise UsageError('only must be a dict from reasons to tests, such as {"n must be even": lambda n: n % 2 == 0}')
    for reason, test in only.items():
        if unknown := _unmet(_parameters(test), sizes):
            raise UsageError(f"the test {reason!r} in only takes {unknown}, which is not one of the claim's sizes")
    return dict(only)


def _require_search(
    strategies: Any, effort: Any, candidates: Any, domains: Collection[str], sizes: Collection[str]
) -> None:
    if not (isinstance(strategies, Collection) and strategies and all(x in STRATEGIES for x in strategies)):
        raise UsageError(f"strategies must be a list from {', '.join(STRATEGIES)}, not {strategies!r}")
    if not (isinstance(effort, int | float) and 0 < effort < 1e6):
        raise UsageError(f"effort must be a positive number, not {effort!r}")
    if candidates is None:
        if set(strategies) == {"proposed"}:
            raise UsageError("the strategy proposed needs candidates")
    elif not (callable(candidates) and domains):
        raise UsageError("candidates must be a function of the sizes, for a claim that has inputs")
    elif unknown := _unmet(_parameters(candidates), sizes):
        raise UsageError(f"candidates takes {unknown}, which is not one of the claim's sizes")


def _sizes_shown(part: Part, inputs: Mapping[str, Value], given: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the sizes given, then those that the inputs' shapes show, then those that have only one value."""
    axes: list[tuple[Size, int]] = []
    for name, domain in part.domains.items():
        if not domain.has_shape:
            continue
        if inputs[name].ndim != len(domain.shape):
            raise UsageError(f"{name} has shape {inputs[name].shape}, which does not fit its domain, {domain}")
        axes += zip(domain.shape, inputs[name].shape, strict=True)
    fixed = {name: sweep["paper"][0] for name, sweep in part.sweeps.items() if len(sweep["paper"]) == 1}
    return solve_sizes(axes, fixed | solve_sizes(axes, given))
