"""Checks a claim that has a constant: brackets it for each case, and then checks the cases in the ordinary way.

Each case is checked at its own `holds_at`, and last of all at the weakest of those, which gives the claim's verdict. A
witness in any of these checks moves its bracket on. The brackets are found in this process, which alone can trace.
"""

import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from verify.arithmetic.precision import ONE_THREAD_AT_A_TIME
from verify.errors import ClaimError, StoppedError, explain
from verify.problem import Problem
from verify.results import Constant, Verdict
from verify.running.budget import equal_share
from verify.running.context import ClaimContext, Job
from verify.running.options import Known
from verify.running.pipeline import ClaimOutcome, check_claim
from verify.running.plan import Scope, name_of
from verify.script import recheck_script
from verify.search.bracket import Bracket, narrow, not_monotone, retreat, scan
from verify.search.closed_form import closed_form
from verify.search.conclusion import simplify
from verify.search.trials import Trials
from verify.sizes import as_decimal, as_size, recorded
from verify.verdict import may_fail, of_claim, of_error
from verify.witness import Sizes, Witness, describe

_EFFORTS = {"quick": 0.5, "paper": 1, "deep": 10}
_FEW_CASES = 8  # with more, each gets shorter searches
_LEAST_SECONDS = 0.2  # for narrowing a bracket, however little is left of a budget
_MOST_WIDENINGS = 4  # for a violation that is likely, but has no witness


def check_with_constant(context: ClaimContext) -> ClaimOutcome:
    """Returns what was found. A failure of the claim is part of that, and is not raised."""
    crash = context.run.history.crashes.get(context.claim.id)
    if crash and crash.is_final:
        return ClaimOutcome(*of_error(crash.reason))
    context.save()
    try:
        return _Check(context).outcome()
    except StoppedError:
        raise
    except (Exception, SystemExit) as error:
        return ClaimOutcome(*of_error(explain(error)))


class _Check:
    def __init__(self, context: ClaimContext) -> None:
        assert context.claim.constant is not None
        self._context, self._clock = context, context.run.clock
        self._name, self._range = context.claim.constant
        self._indices = [index for index, (part, _) in enumerate(context.scopes) if part.constant]
        self._brackets: dict[int, Bracket] = {}

    def outcome(self) -> ClaimOutcome:
        if not self._indices:  # the sizes that were chosen leave only parts without the constant
            return check_claim(self._context)
        self._find_brackets()
        if not self._brackets:
            return ClaimOutcome(*of_claim([], [], self._context.claim))
        self._agree_on_sign()
        while True:
            value = self._weakest_value()
            own = {k: x.holds_at for k, x in self._brackets.items() if not x.is_checked and x.holds_at != value}
            if behind := {k: holds_at for k, holds_at in own.items() if holds_at is not None}:
                outcome = self._check(behind, is_last=False)
                self._take_in(outcome, behind)
                if outcome.verdict is Verdict.ERROR:
                    return outcome
                continue
            everywhere = dict.fromkeys(range(len(self._context.scopes)), value)
            outcome = self._check(everywhere, is_last=True)
            if outcome.verdict is Verdict.ERROR:
                return outcome
            if not self._take_in(outcome, everywhere):
                return self._with_constants(outcome)

    # Brackets

    def _find_brackets(self) -> None:
        """Brackets the cases in turn, in half of the time. One that is not reached is checked only at the end."""
        context = self._context
        end = equal_share(context.record.started, context.share.end, 2)
        for position, index in enumerate(self._indices):
            now = self._clock.now()
            if saved := self._saved(index):
                self._brackets[index] = saved
            elif now < end or (not self._brackets and context.run.budget.admits(now)):
                context.show_progress(index, position)
                with self._trials(index) as trials:
                    bracket = self._brackets[index] = self._scanned(trials, index)
                    if bracket.sign:
                        self._narrow(trials, bracket, equal_share(now, end, len(self._indices) - position))
                self._save(index)

    def _scanned(self, trials: Trials, index: int) -> Bracket:
        (part, sizes), context = self._context.scopes[index], self._context
        with context.own_code("its function `candidates`", part, is_repeated=False):
            proposals = part.proposals(sizes)
        known = context.options.known.get(context.claim.id, [])
        earlier = [np.array(x.parameters) for x in known if self._key(x.part, x.sizes) == self._key_of(index)]
        return scan(trials, self._name, self._range, [*earlier, *proposals])

    def _narrow(self, trials: Trials, bracket: Bracket, until: float) -> None:
        narrow(trials, bracket, self._clock.deadline(max(until, self._clock.now() + _LEAST_SECONDS)))

    def _agree_on_sign(self) -> None:
        """Gives every bracket one sign. Cases that hold everywhere, or nowhere, follow the others or their samples."""
        brackets, (part, _) = self._brackets.values(), self._context.scopes[self._indices[0]]
        if len(self._brackets) == len(self._indices) and not any(x.is_used for x in brackets):
            raise ClaimError(f"{part.place}: the claim does not depend on its constant {self._name}")
        examples = {x.sign: name_of(self._context.scopes[k]) for k, x in self._brackets.items() if x.sign}
        if len(examples) > 1:
            evidence = f"a larger value makes it weaker at {examples[1]}, and stronger at {examples[-1]}"
            raise not_monotone(self._name, evidence)
        sign = next(iter(examples), -1 if sum(x.leaning for x in brackets) < 0 else 1)
        for bracket in brackets:
            bracket.sign = sign

    def _weakest(self) -> Bracket:
        """Returns the bracket that gives the claim's own: one whose whole range fails, if there is one."""

        def weakness(bracket: Bracket) -> float:
            return math.inf if bracket.holds_at is None else bracket.weakness(bracket.holds_at)

        return max(self._brackets.values(), key=weakness)

    def _weakest_value(self) -> float:
        bracket = self._weakest()
        return bracket.weak_end if bracket.holds_at is None else bracket.holds_at

    @contextmanager
    def _trials(self, index: int) -> Iterator[Trials]:
        context = self._context
        part, sizes = context.scopes[index]

        def trace(value: float) -> Problem:
            with context.own_code("its function", part, is_repeated=False):
                return Problem.of(*self._scope(index, value))

        seed = context.options.seed, zlib.crc32(name_of((part, sizes)).encode())
        effort = _EFFORTS[context.options.profile] * part.effort * min(1, _FEW_CASES / len(self._indices))
        with ONE_THREAD_AT_A_TIME:
            yield Trials(trace, seed, effort)

    def _saved(self, index: int) -> Bracket | None:
        """Returns the bracket that the journal holds, if balls confirm its witnesses again."""
        if (saved := self._context.run.journal.get(self._journal_key(index), Bracket)) is None:
            return None
        with self._clock.paused(), self._trials(index) as trials:
            failing = [(value, found) for value, witness in saved.failing if (found := trials.again(value, witness))]
        values = [saved.low, saved.high, *saved.clear, *(value for value, _ in failing)]
        if len(failing) == len(saved.failing) and all(self._range.low <= x <= self._range.high for x in values):
            return replace(saved, failing=failing)
        self._context.report_refusal(index, "ball arithmetic does not confirm its bracket")
        return None

    def _save(self, index: int) -> None:
        self._context.run.journal.put(self._journal_key(index), self._brackets[index], self._clock)

    def _journal_key(self, index: int) -> str:
        return f"{self._context.claim.id} {index} constant bracket"

    # Ordinary checks

    def _check(self, values: dict[int, float], is_last: bool) -> ClaimOutcome:
        """Checks these cases, each at its value. All checks but the last leave half of the time."""
        context, scopes = self._context, [self._scope(index, value) for index, value in values.items()]
        starts, witnesses = list(context.options.known.get(context.claim.id, [])), {}
        for position, (index, value) in enumerate(values.items()):
            if (bracket := self._brackets.get(index)) and bracket.witness and bracket.holds_at in (value, None):
                part, sizes = scopes[position]
                starts.append(
                    Known(part.name, recorded(sizes), np.clip(bracket.witness.parameters, -1e100, 1e100).tolist())
                )
                if bracket.fails_at == value:
                    witnesses[position] = bracket.witness
        # Where the whole range fails for some sizes, the others are still to be reported.
        claim = replace(context.claim, worst_case=bool(witnesses))
        job = Job(claim, scopes, replace(context.options, known={claim.id: starts}))
        end = context.share.end if is_last else equal_share(self._clock.now(), context.share.end, 2)
        with context.stage(job, end, witnesses) as stage:
            return check_claim(stage)

    def _take_in(self, outcome: ClaimOutcome, values: dict[int, float]) -> bool:
        """Moves the brackets on where a check has found that it should. Returns whether any has moved."""
        cases, has_moved = {self._key(case.part, case.sizes): case for case in outcome.cases}, False
        for index, value in values.items():
            case, bracket = cases.get(self._key_of(index)), self._brackets.get(index)
            if index not in self._indices or (bracket and bracket.holds_at is None):
                continue
            if case and case.witness:
                self._retreat(index, value, case.witness)
                has_moved = True
            elif bracket and bracket.holds_at == value:
                if case and may_fail(case) and bracket.retreats < _MOST_WIDENINGS:
                    bracket.retreats += 1
                    bracket.widen()
                is_moved = bracket.holds_at != value
                # A case that another's witness has kept from its turn gets another. One that the budget has, does not.
                bracket.is_checked = not is_moved and (case is not None or outcome.verdict is not Verdict.REFUTED)
                has_moved |= is_moved
                self._save(index)
        return has_moved

    def _retreat(self, index: int, value: float, witness: Witness) -> None:
        with self._trials(index) as trials:
            if index not in self._brackets:
                self._brackets[index] = self._scanned(trials, index)
                self._agree_on_sign()
            bracket, now = self._brackets[index], self._clock.now()
            retreat(trials, self._name, bracket, value, witness)
            self._narrow(trials, bracket, equal_share(now, self._context.share.end, 2))
        self._save(index)

    def _scope(self, index: int, value: float) -> Scope:
        part, sizes = self._context.scopes[index]
        return part, {**sizes, self._name: as_size(value)} if part.constant else sizes

    def _key(self, part: str, sizes: Sizes) -> str:
        """Returns a case's name without the constant."""
        return describe(part, {name: size for name, size in sizes.items() if name != self._name})

    def _key_of(self, index: int) -> str:
        return name_of(self._context.scopes[index])

    # The result

    def _with_constants(self, outcome: ClaimOutcome) -> ClaimOutcome:
        weakest = self._weakest()
        failing = {index: x.weakness(x.fails_at) for index, x in self._brackets.items() if x.fails_at is not None}
        constants = {self._key_of(k): self._constant(x, x.holds_at) for k, x in self._brackets.items()}
        cases = [replace(case, constant=constants.get(self._key(case.part, case.sizes))) for case in outcome.cases]
        constant, script = self._constant(weakest, weakest.holds_at), outcome.script
        if outcome.worst and weakest.holds_at is not None:  # a part without the constant fails at every value
            return replace(outcome, cases=cases, constant=self._without_bracket(weakest, outcome.worst))
        if failing:
            index = max(failing, key=failing.__getitem__)
            constant = self._constant(self._brackets[index], weakest.holds_at)
            if not outcome.worst and (found := self._context.dispensable("constant", lambda: self._simplest(index))):
                constant, script = replace(constant, witness=found[0]), found[1]
        if outcome.verdict is Verdict.INCONCLUSIVE:  # the bracket may be far from the best constant
            constant = replace(constant, guess=None)
        reason = f"{self._in_words(constant, outcome.verdict)} {outcome.reason}"
        return replace(outcome, reason=reason, cases=cases, script=script, constant=constant)

    def _constant(self, bracket: Bracket, holds_at: float | None) -> Constant:
        fails_at = bracket.fails_at
        return Constant(
            name=self._name,
            fails_at=None if fails_at is None else as_decimal(fails_at),
            holds_at=None if holds_at is None else as_decimal(holds_at),
            witness=bracket.witness,
            guess=None if fails_at is None or holds_at is None else closed_form(fails_at, holds_at),
        )

    def _without_bracket(self, weakest: Bracket, witness: Witness) -> Constant:
        return Constant(self._name, as_decimal(weakest.weak_end), None, witness)

    def _simplest(self, index: int) -> tuple[Witness, str]:
        """Returns a short witness at a case's `fails_at`, and the script that rechecks it."""
        context, bracket, (part, _) = self._context, self._brackets[index], self._context.scopes[index]
        assert bracket.fails_at is not None
        assert bracket.witness is not None
        with self._trials(index) as trials:
            searcher = trials.searcher(bracket.fails_at)
            with context.watched("simplifying its witness"):
                witness = simplify(searcher, [bracket.witness], (context.options.seed,))
        with context.own_code("its script", part, is_repeated=True):
            return witness, recheck_script(context.claim, part, searcher.problem, witness)

    def _in_words(self, constant: Constant, verdict: Verdict) -> str:
        name, fails_at, holds_at = constant.name, constant.fails_at, constant.holds_at
        if holds_at is None:
            return f"{name} fails at {fails_at}, the weak end of its range, and so in all of it."
        states = {
            Verdict.PROVED: f"is {verdict.given(len(self._context.claim.by_hand))}",
            Verdict.SURVIVED: "survives",
        }
        holds = f"{states.get(verdict, 'is undecided')} at {holds_at}"
        if fails_at is None:
            return f"{name} {holds}, the strong end of its range, so the best constant may lie beyond."
        guess = f" Perhaps {constant.guess}, which is only a guess." if constant.guess else ""
        return f"{name} fails at {fails_at}, and {holds}.{guess}"
