"""The effort follows the results, and the results still depend only on the seed and the number of samples."""

from collections import Counter

import pytest

import verify as v
from verify.problem import Problem
from verify.running import plan, runner
from verify.running.journal import FileJournal
from verify.running.messages import History
from verify.running.options import Options
from verify.running.shares import USUAL, most_owed, reviewed


def cut(depths):
    return {name for name, share in reviewed(USUAL, depths).items() if share < USUAL[name]}


def test_what_lags_is_cut_and_nothing_is_dropped():
    assert cut({"ascent": 5, "aimed": 4, "uniform": 1, "escape": 4, "fine": 5}) == {"uniform", "fine"}
    assert cut(dict.fromkeys(USUAL, 12)) == set()
    assert cut({}) == set(USUAL) - {"ascent"}
    assert min(reviewed(USUAL, {}).values()) > 0


def test_time_is_handed_out_by_the_shares():
    spent = Counter()
    for _ in range(100):
        spent[most_owed(USUAL, spent, 1)] += 1
    assert spent == {name: 10 * share for name, share in USUAL.items()}


SAMPLES = 60_000


@pytest.fixture
def loose(monkeypatch):
    """A claim that only an ascent comes near, with chunks so short that a few samples reach a review."""
    monkeypatch.setattr(plan, "_LONGEST_CHUNK", 0.001)
    return v.claim(A=v.psd(3), B=v.psd(3))(lambda A, B: v.trace(A @ B) <= v.trace(A) * v.trace(B)).named("loose")


def test_a_review_changes_the_later_chunks(loose):
    [part] = loose.parts
    planned = plan.Plan.of(part, {}, Problem.of(part, {}), Options.checked(samples=SAMPLES, seed=0), 1, 0)

    def uniform_samples(depths):
        chunks = [step for step in planned.chunks([depths] * 9) if not isinstance(step, plan.Review)]
        assert sum(chunk.evaluations for chunk in chunks) == SAMPLES
        return sum(chunk.evaluations for chunk in chunks if chunk.strategy == "uniform")

    assert uniform_samples({"ascent": 6}) < uniform_samples(dict.fromkeys(USUAL, 12))


def test_neither_workers_nor_a_resume_change_anything_across_a_review(loose, tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "_PATIENCE", 0)  # so that every task goes to a worker
    reviews, file = [], tmp_path / "journal.jsonl"
    monkeypatch.setattr(plan, "reviewed", lambda *x: reviews.append(x) or reviewed(*x))
    expected = v.check(loose, samples=SAMPLES, seed=0, jobs=2).cases
    assert reviews

    def journalled():
        options = Options.checked(samples=SAMPLES, seed=0, jobs=1)
        selection, _ = plan.applicable([loose], options)
        [result] = runner.run_selected(selection, options, lambda _: None, FileJournal(file), History())
        return result.cases

    file.write_bytes(b"{}\n")
    assert journalled() == expected
    lines = file.read_bytes().splitlines(keepends=True)
    for count in range(4, len(lines), 4):
        file.write_bytes(b"".join(lines[:count]))
        assert journalled() == expected
