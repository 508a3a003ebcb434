from dataclasses import replace

import pytest

import verify as v
from verify.rendering import terminal
from verify.results import Approach


@pytest.fixture
def shown(capsys):
    def show(function, argument):
        function(terminal.console(stderr=False), argument)
        return capsys.readouterr().out

    return show


def test_a_survival_shows_its_closest_case(shown, claim):
    far, near = Approach("1", "3", "-2"), Approach("1.5", "1.75", "-0.25")
    cases = [{"effort": {}, "sizes": {"n": n}, "closest": x} for n, x in enumerate([far, near, far])]
    assert "at n=1: the left side is 1.5 and the right side is 1.75" in shown(terminal.show_result, claim(*cases))


def test_a_proof_lists_its_steps(shown):
    result = replace(v.check(v.claim(x=v.real(0, 1))(lambda x: x <= 2), jobs=1), by_hand={"Induct.": "", "\x1b[2J": ""})
    _, machine, first, second = shown(terminal.show_result, result).splitlines()
    assert "proved by" in machine
    assert (first.strip(), "\x1b" in second) == ("by hand, step 1: Induct.", False)


def test_a_long_run_ends_with_the_findings_that_it_bears_out(shown, claim):
    overview = v.Overview("A paper", findings={"The bound is false.": ["bound"]})
    usual = [claim({}, name=f"other.usual{k}") for k in range(30)]
    for verdict, is_found in (("refuted", True), ("survived", False)):
        result = replace(claim({}, verdict=verdict, expected="refuted"), overview=overview)
        assert ("The bound is false. (mine.bound)" in shown(terminal.show_summary, [*usual, result])) == is_found


def test_a_long_run_ends_with_only_its_surprises(shown, claim):
    usual = [claim({}, name=f"mine.usual{k}") for k in range(30)]
    assert "no surprise" in shown(terminal.show_summary, usual)
    out = shown(terminal.show_summary, [*usual, claim({}, name="mine.odd", verdict="error")])
    assert ("31 claims: 30 survived, 1 error." in out, "mine.odd" in out, "usual" in out) == (True, True, False)
