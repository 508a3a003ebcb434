import os
from xml.etree import ElementTree

import pytest

import pytest_matrix_lunch
from verify.sizes import PROFILES

CLAIMS = """
import verify as v

@v.claim(x=v.real(0, 1))
def holds(x):
    return x * x <= x

@v.claim(x=v.real(0, 1), expect="refuted")
def known_to_fail(x):
    return x * x >= x

@v.claim(x=v.real(0, 1))
def surprise(x):
    return x * x >= x

def test_something_else():
    assert False
"""
WITH_CONSTANT = """
@v.claim(x=v.real(0, 1), C=v.constant(0, 5))
def best(x, C):
    return 2 * x <= C
"""


def test_each_claim_is_one_test_that_passes_on_the_expected_verdict_and_names_it_in_junit(pytester):
    pytester.makepyfile(test_mine=CLAIMS + WITH_CONSTANT)
    options = ["--strict-markers", "--verify-samples=2000", "--junitxml=junit.xml", "-Werror::pytest.PytestWarning"]
    run = pytester.runpytest_subprocess("-m", "conjecture", *options)
    run.assert_outcomes(passed=3, failed=1, deselected=1)
    run.stdout.fnmatch_lines(["*surprise*", "refuted, but expected survived*", "x = *"])
    tests = ElementTree.parse(pytester.path / "junit.xml").iter("testcase")
    verdicts = {test.get("name"): test.find("properties/property[@name='verdict']").get("value") for test in tests}
    assert verdicts == {"holds": "proved", "known_to_fail": "refuted", "surprise": "refuted", "best": "proved"}
    [constant] = ElementTree.parse(pytester.path / "junit.xml").iterfind(".//property[@name='constant']")
    assert constant.get("value") == "C fails at 1.9999999999, and has no witness at 2"


@pytest.mark.parametrize("target", ["paper", "paper.claims"])
def test_an_installed_suite_is_collected_once_by_its_name(pytester, monkeypatch, target):
    files = {
        "paper/__init__.py": "",
        "paper/claims/__init__.py": CLAIMS,
        "paper/draft.py": CLAIMS,
        "paper-1.dist-info/METADATA": "Name: paper\nVersion: 1",
        "paper-1.dist-info/entry_points.txt": "[verify.suites]\npaper = paper.claims",
    }
    site = pytester.mkdir("site-packages")
    for name, text in files.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(text)
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    monkeypatch.chdir(pytester.mkdir("elsewhere"))
    run = pytester.runpytest_subprocess("-m", "conjecture", "--pyargs", target, "--collect-only", "-q")
    assert [line.partition("::")[2] for line in run.outlines if "::" in line] == ["holds", "known_to_fail", "surprise"]


def test_a_wrong_option_is_wrong_use(pytester):
    run = pytester.runpytest_subprocess("--verify-profile=thorough")
    assert run.ret == 4
    run.stderr.fnmatch_lines(["*unknown profile*"])


def test_marks_work_above_and_below_the_claim(pytester):
    above = CLAIMS.replace("@v.claim", "@pytest.mark.skip\n@pytest.mark.xfail(reason='no')\n@v.claim", 1)
    pytester.makepyfile(test_mine="import pytest" + above.replace("def surprise", "@pytest.mark.xfail\ndef surprise"))
    pytester.runpytest_subprocess("-m", "conjecture").assert_outcomes(passed=1, skipped=1, xfailed=1, deselected=1)


def test_the_plugin_knows_the_profiles():
    assert pytest_matrix_lunch._PROFILES == PROFILES


def test_an_ambiguous_number_is_wrong_use(pytester):
    pytester.makepyfile(test_mine=CLAIMS)
    run = pytester.runpytest_subprocess("--verify-samples=100.000")
    assert run.ret == 4
    run.stderr.fnmatch_lines(["*100000*"])


def test_a_project_may_have_its_own_module_called_verify(pytester):
    pytester.makepyfile(
        verify="class Claim: ...",
        test_mine="import verify\nclaim = verify.Claim()\ndef test_own():\n    assert not hasattr(verify, 'psd')",
    )
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


def test_a_run_without_claims_imports_nothing_of_ours(pytester):
    pytester.makepyfile("import sys\ndef test_alone():\n    assert 'verify' not in sys.modules")
    pytester.runpytest_subprocess("--verify-profile=quick", "--verify-samples=10").assert_outcomes(passed=1)


WITH_FIXTURES = """
import pytest
import verify as v

bounds = {}

@pytest.fixture(autouse=True)
def upper():
    bounds["upper"] = 1
    yield
    bounds.clear()

@pytest.fixture(params=[0, 2])
def lower(request):
    bounds["lower"] = request.param

@v.claim(x=v.real(0, 1))
def automatic(x):
    return x <= bounds["upper"]

@pytest.mark.usefixtures("lower")
@v.claim(x=v.real(0, 1))
def named(x):
    return x >= bounds["lower"]

@pytest.mark.parametrize("k", [2, pytest.param(0.5, marks=pytest.mark.xfail(strict=True))])
@v.claim(x=v.real(0, 1), k=0, m=0)
@pytest.mark.parametrize("m", [1])
def sized(x, k, m):
    return x <= k * m

class TestInside:
    @pytest.mark.parametrize(("k", "m"), [(1, 1)])
    @v.claim(x=v.real(0, 1), k=0, m=0)
    def method(x, k, m):
        return x <= k * m * bounds["upper"]

def test_the_name_still_means_the_claim():
    assert isinstance(automatic, v.Claim)
"""


def test_claims_get_fixtures_and_parameters(pytester):
    pytester.makepyfile(test_mine=WITH_FIXTURES)
    run = pytester.runpytest_subprocess("-v", "--verify-samples=1e3", "--verify-jobs=1")
    outcomes = [line.partition("::")[2].split()[:2] for line in run.outlines if line.startswith("test_mine.py::")]
    assert dict(outcomes) == {
        "automatic": "PASSED",
        "named[0]": "PASSED",
        "named[2]": "FAILED",
        "sized[1-2]": "PASSED",
        "sized[1-0.5]": "XFAIL",
        "TestInside::method[1-1]": "PASSED",
        "test_the_name_still_means_the_claim": "PASSED",
    }


@pytest.mark.parametrize(("name", "cause"), [("x", "can set only a size, and x is not"), ("y", "uses no argument 'y'")])
def test_only_a_size_can_be_parametrized(pytester, name, cause):
    marked = CLAIMS.replace("@v.claim", f"@pytest.mark.parametrize('{name}', [1])\n@v.claim", 1)
    pytester.makepyfile(test_mine="import pytest" + marked)
    run = pytester.runpytest_subprocess()
    run.assert_outcomes(errors=1)
    run.stdout.fnmatch_lines([f"*holds*{cause}*"])
