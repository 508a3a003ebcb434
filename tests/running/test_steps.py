"""A proof with steps by hand holds only if those steps exist and hold in the same run."""

from pathlib import Path

import pytest

import verify as v

_CORE = v.claim(x=v.real(0, 1), n=[1, 2])(lambda x, n: x <= 1 + n)
_holds = v.claim(y=v.vector("n"), n=2, only={"n must be 2": lambda n: n == 2})(lambda y: v.log1p(y @ y) >= 0)
_false = v.claim(y=v.real(0, 1))(lambda y: y <= 0.5)
_broken = v.claim(y=v.real(0, 1))(lambda y: y <= {}["missing"])
_first = v.all_of("", {"core": _CORE}, by_hand={"By the second.": "_second"})
_second = v.all_of("", {"core": _CORE}, by_hand={"By the first.": "_first"})
_rests_on_false = v.all_of("", {"core": _CORE}, by_hand={"A step.": "_false"})


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("", "proved"),
        ("_holds", "proved"),
        ("test_steps._holds", "proved"),
        ("eigenvectors.lemma1", "proved"),
        ("_false", "inconclusive"),
        ("_broken", "inconclusive"),
        ("_rests_on_false", "inconclusive"),
        ("_first", "inconclusive"),
        ("absent", "error"),
        ("other._holds", "error"),
        ("eigenvectors.absent", "error"),
        ("pytest", "error"),
    ],
)
def test_the_verdict_depends_on_the_step(name, verdict):
    result = v.check(v.all_of("", {"core": _CORE}, by_hand={"A step.": name}), samples=99, jobs=1, seed=0)
    assert result.verdict == verdict
    assert verdict == "proved" or name in result.reason


@pytest.mark.parametrize("options", [{"n": 5}, {"strategy": "proof"}])
def test_an_option_that_does_not_suit_a_step_does_not_break_it(options):
    claim = v.all_of("", {"core": _CORE}, by_hand={"A step.": "_holds"})
    assert v.check(claim, samples=99, jobs=1, **options).verdict == "proved"


@pytest.mark.parametrize("targets", [["mine.py"], ["mine.py::one", "mine.py::two"], ["mine.py::one", "mine.py::step"]])
def test_a_step_runs_once_whether_or_not_it_is_selected(runs, targets):
    Path("bound.py").write_text("BOUND = 0.5\n")
    Path("mine.py").write_text(
        "import verify as v\n"
        "_core = v.claim(x=v.real(0, 1))(lambda x: x <= 2)\n"
        "one = v.all_of('', {'a': _core}, by_hand={'A step.': 'step'})\n"
        "two = v.all_of('', {'b': _core}, by_hand={'A step.': 'mine.step'})\n"
        "@v.claim(x=v.real(0, 1), strategies=['uniform'])\n"
        "def step(x):\n"
        "    import bound\n"
        "    print('tracing the step')\n"
        "    return x <= 1 + bound.BOUND\n"
    )
    status, out, _ = runs(*targets, "--samples", "99", "--jobs", "1", "--out", "run")
    assert (status, out.count("tracing the step")) == (0, 1)
    assert (runs.claims()[0]["id"], runs.claims()[0]["verdict"]) == ("mine.one", "proved")
