from xml.etree import ElementTree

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


def test_each_claim_is_one_test_that_passes_on_the_expected_verdict_and_names_it_in_junit(pytester):
    pytester.makepyfile(test_mine=CLAIMS)
    options = ["--strict-markers", "--verify-samples=2000", "--junitxml=junit.xml", "-Werror::pytest.PytestWarning"]
    run = pytester.runpytest_subprocess("-m", "conjecture", *options)
    run.assert_outcomes(passed=2, failed=1, deselected=1)
    run.stdout.fnmatch_lines(["*surprise*", "refuted, but expected survived*", "x = *"])
    tests = ElementTree.parse(pytester.path / "junit.xml").iter("testcase")
    verdicts = {test.get("name"): test.find("properties/property[@name='verdict']").get("value") for test in tests}
    assert verdicts == {"holds": "proved", "known_to_fail": "refuted", "surprise": "refuted"}


def test_a_wrong_option_is_wrong_use(pytester):
    run = pytester.runpytest_subprocess("--verify-profile=thorough")
    assert run.ret == 4
    run.stderr.fnmatch_lines(["*unknown profile*"])


def test_marks_work_above_and_below_the_claim(pytester):
    above = CLAIMS.replace("@v.claim", "@pytest.mark.skip\n@pytest.mark.xfail(reason='no')\n@v.claim", 1)
    pytester.makepyfile(test_mine="import pytest" + above.replace("def surprise", "@pytest.mark.xfail\ndef surprise"))
    pytester.runpytest_subprocess("-m", "conjecture").assert_outcomes(passed=1, skipped=1, xfailed=1, deselected=1)
