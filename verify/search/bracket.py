"""Brackets the value of a constant at which one case starts to hold.

A scan of the range finds its strong end. Then Newton's method takes over: it solves for the value at which the last
witness stops failing, and climbs from that witness just short of there. Bisection steps in where that is slow.

Only `fails_at` is certain. `holds_at` rests on short searches, until the case has had its ordinary check there.
"""

import math
import re
import time
from dataclasses import dataclass, field
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from functools import cache
from itertools import groupby
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.constant import ConstantRange
from verify.errors import ClaimError
from verify.search.beyond import is_beyond_floats
from verify.search.solving import Written
from verify.search.trials import Trials, paths_onwards
from verify.sizes import as_decimal
from verify.witness import Witness

_DIGITS, _DIGITS_FOR_ONE_VARIABLE = 9, 11
_DECADES = 20  # below the range's size or below 1, after which a value is as good as 0
_SCANNED = (0.13, 0.41, 0.73)  # shares of the range
_SHORT_OF = 0.999  # the share of Newton's step that is taken, so that the witness still fails where the climb starts
_SLOW = 0.25  # a step that is not this much shorter than the last shows that convergence is only linear
_MOST_TRIALS, _MOST_HALVINGS = 150, 30
_LONGER = 10  # the effort of a search on which an error rests
_EXTREME = 1e40
_DEEPEST = re.compile(r"(?<=\*\*)\d{3,}(?=\)$)")  # the k of 10**(10**k), from 100 on


@dataclass
class Bracket:
    """What is known of one case along the range of its constant. The journal keeps this."""

    low: float
    high: float
    digits: int
    failing: list[tuple[float, Witness]] = field(default_factory=list)  # the newest last
    clear: list[float] = field(default_factory=list)  # values at which no witness was found
    sign: int = 0  # 1 if a larger value makes the claim weaker, -1 if a smaller one does, and 0 until that is known
    leaning: int = 0  # the sign that samples suggest
    is_used: bool = True  # whether the case depends on the constant
    margin: float = 0  # the least width, where the search cannot reach the supremum
    retreats: int = 0  # how often an ordinary check has moved it
    is_checked: bool = False  # whether the case has had an ordinary check at `holds_at`

    @property
    def weak_end(self) -> float:
        return self.high if self.sign > 0 else self.low

    @property
    def strong_end(self) -> float:
        return self.low if self.sign > 0 else self.high

    @property
    def witness(self) -> Witness | None:
        return next((witness for value, witness in reversed(self.failing) if value == self.fails_at), None)

    @property
    def fails_at(self) -> float | None:
        return max((value for value, _ in self.failing), key=self.weakness, default=None)

    @property
    def holds_at(self) -> float | None:
        """The strongest value that may hold, or None if the whole range fails."""
        if (fails_at := self.fails_at) is None:
            return self.strong_end
        if fails_at == self.weak_end:
            return None
        nearest = min((x for x in self.clear if self.is_weaker(x, fails_at)), key=self.weakness, default=self.weak_end)
        if self.margin > abs(nearest - fails_at):
            return min(self.rounded(fails_at + self.sign * self.margin, to_weak=True), self.weak_end, key=self.weakness)
        return nearest

    def weakness(self, value: float) -> float:
        return self.sign * value

    def is_weaker(self, value: float, other: float) -> bool:
        return self.weakness(value) > self.weakness(other)

    def rounded(self, value: float, to_weak: bool = False) -> float:
        rounding = ROUND_CEILING if to_weak == (self.sign > 0) else ROUND_FLOOR
        return float(self._context(rounding).create_decimal(repr(value))) + 0.0

    def after(self, value: float) -> float:
        """Returns the next weaker value that has no more digits than the bracket."""
        return float(self._context().next_toward(Decimal(repr(value)), Decimal(repr(self.weak_end)))) + 0.0

    def add(self, value: float, witness: Witness | None) -> None:
        """Records the outcome of a trial. Once the sign is known, a witness overrules all that is stronger."""
        if witness is None:
            self.clear.append(value)
        elif self.sign:
            self.clear = [x for x in self.clear if self.is_weaker(x, value)]
            self.failing = [*sorted(self.failing, key=lambda x: self.weakness(x[0]))[-1:], (value, witness)]
        else:
            self.clear = [x for x in self.clear if x != value]
            self.failing.append((value, witness))

    def widen(self) -> None:
        """Gives up two digits, after an ordinary check that the short searches did not foresee."""
        start = self.strong_end if self.fails_at is None else self.fails_at
        self.margin = 100 * max(self.margin, abs(self.after(start) - start), 1e-12 * (self.high - self.low) * 1e-8)

    def _context(self, rounding: str = ROUND_FLOOR) -> Context:
        size = Decimal(min(1, max(abs(self.low), abs(self.high)))).adjusted()
        return Context(self.digits, rounding, Emin=max(-290, size - _DECADES), traps=[])


@np.errstate(all="ignore")
def scan(trials: Trials, name: str, bounds: ConstantRange, starts: list[Floats]) -> Bracket:
    """Tries both ends of the range, a few values between them, and these points at each."""
    inner = [_short(bounds.low, bounds.high, share) for share in _SCANNED]
    first = trials.searcher(inner[0]).problem
    low, high = _usable_end(trials, bounds.low, bounds.high), _usable_end(trials, bounds.high, bounds.low)
    bracket = Bracket(low, high, _DIGITS if first.space.count > 1 else _DIGITS_FOR_ONE_VARIABLE)
    values = list(dict.fromkeys([low, high, *inner]))
    for value in values:
        found = next(filter(None, (trials.confirmed(value, point) for point in starts)), None)
        bracket.add(value, found or _seen_before(trials, bracket, value) or trials.searched(value))
    for value in list(bracket.clear):
        if found := _seen_before(trials, bracket, value):
            bracket.add(value, found)
    if not bracket.clear:
        _seek_exception(trials, bracket)
    if len(_runs(bracket)) > 2:
        for value in list(bracket.clear):
            if found := _insisting(trials, bracket, value):
                bracket.add(value, found)
    runs = _runs(bracket)
    if len(runs) > 2:
        outcomes = [f"{'fails' if fails else 'seems to hold'} at {as_decimal(value)}" for value, fails in runs[:3]]
        raise not_monotone(name, f"it {outcomes[0]}, {outcomes[1]}, and {outcomes[2]}")
    if len(runs) == 2:
        bracket.sign = 1 if runs[0][1] else -1
    bracket.is_used = any(trials.searcher(value).problem.rigorous != first.rigorous for value in values)
    bracket.leaning = bracket.sign or _leaning(trials, low, high)
    return bracket


def not_monotone(name: str, evidence: str) -> ClaimError:
    return ClaimError(f"the claim is not monotone in {name}: {evidence}. Give v.constant a range in which it is")


@np.errstate(all="ignore")
def narrow(trials: Trials, bracket: Bracket, deadline: float) -> None:
    """Moves the two ends together until they are neighbours, or until the deadline."""
    last_step, slow_steps, closed = math.inf, 0, None
    for _ in range(_MOST_TRIALS):
        _overrule(trials, bracket)
        fails_at, holds_at, witness = bracket.fails_at, bracket.holds_at, bracket.witness
        if fails_at is None or holds_at is None or witness is None:
            return
        following = min(bracket.after(fails_at), bracket.weak_end, key=bracket.weakness)
        if closed == following or time.time() > deadline:
            break
        width, step = abs(holds_at - fails_at), _newton_step(trials, bracket, np.array(witness.parameters))
        if holds_at != following and (slow_steps > 2 or not step < width):
            value, slow_steps = _middle(bracket, fails_at, holds_at), min(slow_steps, 2)
        else:
            value = bracket.rounded(fails_at + bracket.sign * _SHORT_OF * step) if step < width else following
            value = max(value, following, key=bracket.weakness)
            slow_steps = slow_steps + 1 if abs(value - fails_at) > _SLOW * last_step else 0
            last_step = abs(value - fails_at)
        found = _best_at(trials, bracket, value, extrapolates=slow_steps > 0 or value == following)
        bracket.add(value, found or trials.beyond_floats(value, witness) or trials.searched(value))
        closed = value if value == following else None
    _overrule(trials, bracket)
    bracket.margin = max(bracket.margin, _still_to_gain(trials, bracket))


@np.errstate(all="ignore")
def retreat(trials: Trials, name: str, bracket: Bracket, value: float, witness: Witness) -> None:
    """Takes in a witness that an ordinary check has found. If that keeps happening, the bracket gets wider."""
    earlier = bracket.holds_at
    bracket.add(value, witness)
    if bracket.is_checked and earlier not in (None, value) and not _insisting(trials, bracket, earlier):
        raise not_monotone(name, f"it seems to hold at {as_decimal(earlier)}, and fails at {as_decimal(value)}")
    bracket.retreats, bracket.is_checked = bracket.retreats + 1, False
    if bracket.retreats > 2:
        bracket.widen()


def _short(low: float, high: float, share: float) -> float:
    """Returns a short decimal about that share of the way from one end to the other."""
    exact = low + share * (high - low)
    return min(max(round(exact, 1 - math.floor(math.log10(abs(exact - low) or 1))), min(low, high)), max(low, high))


def _usable_end(trials: Trials, end: float, other: float) -> float:
    """Returns an end of the range or, if the claim has no meaning there, as with 1 / C at 0, a value beside it."""
    for value in (end, *(float(f"{_short(end, other, share):.12g}") for share in (1e-9, 1e-6, 1e-3))):
        try:
            results = trials.results(value)
        except ClaimError:
            continue
        if np.isfinite(results.gap).any():
            return value
    return end


def _seek_exception(trials: Trials, bracket: Bracket) -> None:
    """Follows the violation downhill, when every scanned value fails, in case the claim holds somewhere between them.

    The witnesses of a monotone claim fail least at an end of its range, and then there is nothing to follow.
    """
    ends = bracket.low, bracket.high
    values = {*(value for value, _ in bracket.failing), _short(*ends, 1e-6), _short(*ends[::-1], 1e-6)}
    gap = cache(lambda value, point: trials.gap(value, np.array(point)))

    def violation(value: float) -> Any:
        gaps = (gap(value, tuple(witness.parameters)) for _, witness in bracket.failing)
        return max((x for x in gaps if not math.isnan(x)), default=math.inf)

    for _ in range(_MOST_HALVINGS):
        ordered = sorted(values)
        least = min([*ends, *ordered], key=violation)
        if least in ends:
            return
        if not _seen_before(trials, bracket, least):
            bracket.add(least, trials.searched(least))
        if bracket.clear:
            return
        position = ordered.index(least)
        values |= {_short(least, ordered[position + side], 0.5) for side in (-1, 1)}


def _runs(bracket: Bracket) -> list[tuple[float, bool]]:
    """Returns the first value of each stretch of the range with one outcome, and whether that is a failure."""
    outcomes = sorted([*((x, True) for x, _ in bracket.failing), *((x, False) for x in bracket.clear)])
    return [next(run) for _, run in groupby(outcomes, lambda outcome: outcome[1])]


def _leaning(trials: Trials, low: float, high: float) -> int:
    """Returns the sign that most samples suggest: at the weak end they have a smaller gap, or are excluded."""
    at_low, at_high = (np.where(x.assumed == 1, x.gap, -np.inf) for x in map(trials.results, (low, high)))
    return int(np.sign(np.count_nonzero(at_high < at_low) - np.count_nonzero(at_high > at_low)))


def _seen_before(trials: Trials, bracket: Bracket, value: float) -> Witness | None:
    return next(filter(None, (trials.again(value, witness) for _, witness in bracket.failing)), None)


def _insisting(trials: Trials, bracket: Bracket, value: float) -> Witness | None:
    """Returns a witness by all the means at hand, at a value where a monotone claim would have one."""
    climbs = (trials.climbed(value, witness) for _, witness in bracket.failing)
    return _seen_before(trials, bracket, value) or next(filter(None, climbs), None) or trials.searched(value, _LONGER)


def _overrule(trials: Trials, bracket: Bracket) -> None:
    """Moves the bracket past the values that seemed to hold, but at which the last witness fails too."""
    while (value := bracket.holds_at) is not None and bracket.witness:
        if not (found := trials.again(value, bracket.witness)):
            return
        bracket.add(value, found)


def _newton_step(trials: Trials, bracket: Bracket, point: Floats, value: float | None = None) -> float:
    """Returns how far beyond a value, by default `fails_at`, a point stops failing. It is NaN if that does not show.

    The slope is that to the nearest other value which was tried, so that nothing has to be traced for it.
    """
    value = bracket.fails_at if value is None else value
    assert value is not None
    others = {*bracket.clear, *(x for x, _ in bracket.failing), bracket.weak_end} - {value}
    other = min(sorted(others), key=lambda x: abs(x - value), default=bracket.strong_end)
    here, there = trials.gap(value, point), trials.gap(other, point)
    step = float(here / (here - there)) * bracket.weakness(other - value) if here != there else math.nan
    return step if step >= 0 else math.nan


def _middle(bracket: Bracket, fails_at: float, holds_at: float) -> float:
    """Returns a value strictly between two that are no neighbours: halfway in size, if their sizes differ much."""
    smaller, larger = sorted((fails_at, holds_at), key=abs)
    middle = (smaller + larger) / 2
    if smaller * larger < 0:
        middle = 0
    elif abs(smaller) < 1e-3 * abs(larger):
        middle = math.copysign(math.sqrt(max(abs(smaller), 1e-4 * abs(larger))) * math.sqrt(abs(larger)), larger)
    return max(bracket.rounded(middle), bracket.after(fails_at), key=bracket.weakness)


def _best_at(trials: Trials, bracket: Bracket, value: float, extrapolates: bool) -> Witness | None:
    """Returns the witness near the last one that would go on failing the farthest beyond this value."""
    last = bracket.witness
    assert last is not None

    def reach(witness: Witness) -> float:
        return float(np.nan_to_num(_newton_step(trials, bracket, np.array(witness.parameters), value)))

    best = max(filter(None, [trials.climbed(value, last), trials.again(value, last)]), key=reach, default=None)
    if not extrapolates:
        return best
    farthest, worthwhile = reach(best) if best else -math.inf, abs(bracket.after(value) - value) / 100
    start = np.array((best or last).parameters)
    earlier = [np.array(x.parameters) for _, x in bracket.failing if (np.array(x.parameters) != start).any()]
    limits = [limit[:, 0] for limit in trials.searcher(value).problem.space.limits]
    for path in paths_onwards(start, earlier[-1:]):
        reached = -math.inf
        for point in path:
            found = trials.confirmed(value, np.clip(point, *limits))
            if not found or (step := reach(found)) <= reached + worthwhile:
                break
            reached = step
            if step > farthest + worthwhile:
                best, farthest = found, step
    return best


def _still_to_gain(trials: Trials, bracket: Bracket) -> float:
    """Returns a margin for a supremum that is approached so slowly that even an extreme witness falls short of it.

    It is ten times what the witness has gained over the second half of its way, on a logarithmic scale.
    """
    if bracket.witness is None or bracket.holds_at is None or (halfway := _halfway(bracket.witness)) is None:
        return 0
    assert bracket.fails_at is not None
    here, there = trials.gap(bracket.fails_at, halfway), trials.gap(bracket.holds_at, halfway)
    if not there < here < 0:
        return 0
    return 10 * float(-here / (here - there)) * abs(bracket.holds_at - bracket.fails_at)


def _halfway(witness: Witness) -> Floats | Written | None:
    """Returns the parameters halfway to a witness that is about as extreme as a search can reach, if this one is."""
    if is_beyond_floats(witness):
        halfway = tuple(_DEEPEST.sub(lambda found: str(int(found[0]) // 2), x) for x in witness.exact_parameters)
        return halfway if halfway != tuple(witness.exact_parameters) else None
    point = np.array(witness.parameters)
    is_extreme = (abs(point) > _EXTREME) | ((point != 0) & (abs(point) < 1 / _EXTREME))
    return np.where(is_extreme, np.sign(point) * np.sqrt(abs(point)), point) if is_extreme.any() else None
