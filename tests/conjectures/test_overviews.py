"""What a report says of the papers' authors has to be fair to them."""

import pytest

from verify.running.discovery import find_claims


@pytest.mark.parametrize("suite", ["eigenvectors", "preconditioning"])
def test_each_false_claim_says_whose_it_is_and_each_misprint_has_a_correction(suite):
    claims = {claim.id.removeprefix(f"{suite}."): claim for claim in find_claims([suite])}
    false = {name: claim for name, claim in claims.items() if claim.expect == "refuted"}
    assert [name for name, claim in false.items() if not claim.attribution] == []
    assert {name for name, claim in false.items() if claim.attribution == "authors"} <= {"conjecture1"}
    for name, claim in false.items():
        assert name.endswith("_as_printed") == (claim.attribution == "as printed")
        if claim.attribution == "as printed":
            assert claims[claim.corrected].expect != "refuted"
