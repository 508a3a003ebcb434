"""On a clock that only the work moves, so that the machine's pace decides nothing."""

import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from rich.console import Console

import verify as v
from verify.rendering import terminal
from verify.results import Progress
from verify.running import clock, runner, workers
from verify.running.options import Options
from verify.running.tasks import perform


@pytest.fixture
def now(monkeypatch):
    """Each task takes a second."""
    now = SimpleNamespace(seconds=0)

    def slow(task):
        now.seconds += 1
        return perform(task)

    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: now.seconds, time=time.time))
    monkeypatch.setattr(workers, "perform", slow)
    monkeypatch.setattr("verify.running.plan._OPENING", ())
    monkeypatch.setattr("verify.running.plan._LONGEST_CHUNK", 1e-4)
    return now


def endless(**options):
    return v.claim(x=v.vector("n"), strategies=["uniform"], **options)(lambda x: x @ x >= 0)


def run(budget, *claims):
    return list(runner.run(claims, Options.checked(budget=budget, jobs=1, seed=0)))


def test_claims_and_cases_share_alike_and_unused_time_is_passed_on(now):
    brief = v.claim(x=v.grid(0, 1, 3))(lambda x: x <= 1)
    results = run(122, brief, endless(n=2, c=[1, 2, 3]), endless(n=2))
    assert [result.search_seconds for result in results] == pytest.approx([2, 60, 60], abs=2)
    evaluations = [case.evaluations for case in results[1].cases]
    assert max(evaluations) < 1.2 * min(evaluations)


def test_tracing_counts_and_what_is_not_reached_is_said(now):
    spend = Mock(side_effect=lambda seconds: setattr(now, "seconds", now.seconds + seconds))

    @v.claim(x=v.vector("n"), n=range(1, 11), strategies=["uniform"])
    def slow_to_trace(x):
        spend(10)
        return x @ x >= 0

    [result] = run(50, slow_to_trace)
    assert (result.verdict, len(result.cases)) == ("survived", 3)
    assert result.reason.endswith("The budget ended with 7 of 10 cases not reached, such as n=4.")
    first, second = run(5, slow_to_trace, endless(n=2))
    assert (first.verdict, second.verdict, second.cases) == ("survived", "inconclusive", [])


@pytest.mark.parametrize(("cases", "verdict", "reached"), [(19, "proved", 19), (40, "survived", 20)])
def test_proofs_that_keep_succeeding_borrow_up_to_a_third(now, cases, verdict, reached):
    provable = v.claim(x=v.real(0, 1), c=range(2, 2 + cases))(lambda x, c: x <= c)
    result, *others = run(60, provable, *(endless(n=2) for _ in range(9)))
    assert (result.verdict, len(result.cases)) == (verdict, reached)
    assert [other.verdict for other in others] == ["survived"] * 9


def test_the_last_claims_do_not_pay_for_the_conclusions_of_the_first(now):
    seconds = [result.search_seconds for result in run(100, *(endless(n=2) for _ in range(20)))]
    assert min(seconds) >= 4
    assert sum(seconds) == pytest.approx(100, abs=2)


def test_a_short_budget_reaches_the_small_cases_of_every_part(now):
    [result] = run(7, v.all_of("", {"a": endless(n=range(1, 9)), "b": endless(n=range(1, 9))}))
    assert [(case.part, case.sizes["n"]) for case in result.cases] == [("a", 1), ("a", 2), ("b", 1), ("b", 2)]


def test_a_budget_cuts_an_enumeration_short(now):
    [result] = run(3, v.claim(x=v.sequence(v.grid(0, 1, 10), 7))(lambda x: x[0] * sum(x) <= 7))
    assert (result.verdict, result.cases[0].exhaustive) == ("survived", False)


def test_without_a_terminal_progress_is_a_plain_line_now_and_then(monkeypatch, capsys):
    ticks = iter(range(0, 1000, 4))
    monkeypatch.setattr(terminal, "time", SimpleNamespace(monotonic=ticks.__next__, strftime=lambda _: "01:02:03"))
    with terminal.live_progress(Console(force_terminal=False, markup=False)) as show:
        for evaluations in range(1000, 7000, 1000):
            show(Progress("mine.\x1b[2J", "n=2", 0, evaluations))
    assert capsys.readouterr().out.splitlines() == [
        f"01:02:03  mine.\N{REPLACEMENT CHARACTER}[2J  n=2  {count} evaluations" for count in ("3,000", "6,000")
    ]
