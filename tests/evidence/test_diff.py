import pytest

from verify.results import Agreement, Reproduction, Verdict


@pytest.mark.parametrize(("old", "new"), [("survived", "refuted"), ("refuted", "survived"), ("survived", "error")])
def test_a_changed_verdict_fails(verify, sign, claim, old, new):
    status, out, _ = verify("diff", sign("old", claim(verdict=old)), sign("new", claim(verdict=new)))
    assert (status, out) == (
        1,
        f"mine.bound: {old} -> {new}. Because.\nVerdicts changed: 1 of the 1 in both reports.\n",
    )


def test_another_seed_and_effort_are_no_change(verify, sign, claim):
    old, new = sign("old", claim({"uniform": 1})), sign("new", claim({"uniform": 2}), seed=1)
    assert verify("diff", old, new) == (0, "Verdicts changed: 0 of the 1 in both reports.\n", "")


def test_other_changes_are_told_but_do_not_fail(verify, sign, claim):
    before = claim({"effort": {}, "verdict": Verdict.SURVIVED}, verdict="refuted")
    after = claim({"effort": {}}, verdict="refuted", source="b", expected="refuted")
    old, new = sign("old", before, claim(name="first")), sign("new", after, claim(name="\x1b[2J"), profile="deep")
    status, out, _ = verify("diff", old, new)
    assert (status, "\x1b" in out) == (0, False)
    gone, added, *rest, _ = out.splitlines()
    assert (gone, added.endswith(": added, survived")) == ("first: gone, was survived", True)
    assert rest == [
        "mine.bound: its source changed",
        "mine.bound: expected survived -> refuted",
        "mine.bound: still refuted, but at n=2: survived -> refuted",
        "profile: paper -> deep",
    ]


def test_a_figure_that_stops_matching_fails(verify, sign):
    old = sign("old", figures=[Reproduction("table", "", "", "1.5", "1.5", Agreement.MATCHES, "")])
    new = sign("new", figures=[Reproduction("table", "", "", "1.5", "1.7", Agreement.DIFFERS, "")])
    status, out, _ = verify("diff", old, new)
    assert (status, out.splitlines()[0]) == (1, "table: matches -> differs. Computed: 1.7")
