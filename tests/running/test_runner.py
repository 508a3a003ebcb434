import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import verify as v
from conjectures.eigenvectors import claims
from verify.running import runner
from verify.running.options import Options
from verify.running.typed import parse_sizes


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("conjecture1", {"n": 2, "T": 4}), ("lemma1", {"n": [2, 3]}), ("conjecture2_as_printed", {})],
)
def test_results_depend_on_the_seed_and_not_on_the_workers(name, sizes, monkeypatch):
    monkeypatch.setattr(runner, "_PATIENCE", 0)  # so that every task goes to a worker

    def result(jobs, seed):
        found = v.check(getattr(claims, name), samples=200_000, seed=seed, jobs=jobs, **sizes)
        return vars(replace(found, search_seconds=0))

    assert result(1, 7) == result(2, 7)
    assert result(1, 7)["cases"] != result(1, 8)["cases"]


@pytest.mark.parametrize("strategy", [None, "uniform", "aimed", "ascent"])
@pytest.mark.parametrize("samples", [1, 33, 12_345])
def test_samples_are_for_each_size(strategy, samples):
    result = v.check(claims.lemma1, n=[2, 3], samples=samples, strategy=strategy, jobs=1, seed=0)
    assert [case.evaluations for case in result.cases] == [samples, samples]


def test_an_error_leaves_the_other_claims_to_run():
    broken = v.claim(x=v.real(0, 1))(lambda x: x <= {}["missing"])
    sound = v.claim(x=v.real(0, 1))(lambda x: x <= 1)
    results = list(runner.run([broken, sound], Options.checked(samples=100, jobs=1)))
    assert [result.verdict for result in results] == ["error", "proved"]
    assert results[0].reason.startswith(f"{__file__}:")


def test_the_default_profile_covers_the_papers_scopes():
    from verify.running.plan import select_cases

    def sizes(claim, part=""):
        return [sizes for found, sizes in select_cases(claim, Options.checked()) if found.name == part]

    for claim in (claims.conjecture1, claims.conjecture3):
        assert sizes(claim, "paper's grid") == [{"n": 2, "T": T} for T in (2, 3, 4, 5)]
    assert all({"n": n, "r": r} in sizes(claims.conjecture2) for n in range(2, 6) for r in range(1, 11))
    assert {"n": 5} in sizes(claims.lemma1)
    for claim in (claims.theorem1, claims.theorem2, claims.theorem3):
        assert {"n": 5, "T": 10} in sizes(claim, "mixed states")


def test_options_as_people_type_them():
    assert parse_sizes(["n=2..4", "n= 7", "p=3/2,0.25"]) == {"n": [2, 3, 4, 7], "p": [1.5, 0.25]}
    budgets = [Options.checked(budget=text).budget for text in ("10s", "2h", "1.5 m", "30", 4)]
    assert budgets == [10, 7200, 90, 30, 4]
    assert [Options.checked(samples=text).samples for text in ("1e6", "1_000", 1e3)] == [10**6, 1000, 1000]


def test_many_cases_do_not_each_pay_for_every_strategy():
    claim = v.claim(x=v.vector(2), k=range(1, 121), effort=0.05)(lambda x, k: k * v.log1p(x @ x) >= 0)
    result = v.check(claim, profile="quick", jobs=1, seed=0)
    assert (result.verdict, len(result.cases)) == ("survived", 120)
    assert 20 <= sum("ascent" in case.effort for case in result.cases) <= 30


def test_each_case_is_traced_once_and_that_of_the_script_again():
    traced = []

    @v.claim(x=v.vector("n"), n=[1, 2, 3], strategies=["aimed"])
    def false(x, n):
        traced.append(n)
        return x.sum() ** 2 <= x @ x

    assert v.check(false, samples=999, jobs=1, seed=0).script
    assert traced == [1, 2, 3, 2]


@pytest.mark.parametrize("jobs", [1, 2])
def test_two_threads_get_the_results_of_one(jobs, monkeypatch):
    monkeypatch.setattr(runner, "_PATIENCE", 0)
    both = [claims.lemma1, v.claim(x=v.real(0, 8), n=2)(lambda x: v.log(1 + 9 * x) * v.exp(-x) <= 1.05)]

    def results(jobs):
        return [v.check(claim, n=2, samples=20_000, seed=3, jobs=jobs).cases for claim in both]

    expected, interval = results(1), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(2) as threads:
            assert list(threads.map(results, [jobs, jobs])) == [expected, expected]
    finally:
        sys.setswitchinterval(interval)
    assert gc.isenabled()
