"""`format1/report` was written by Matrix Lunch 0.1.0, from `format1/stored.py`. It must never be made again."""

import json
import re
import shutil
from pathlib import Path

from verify.evidence import folder, keys, signing
from verify.rendering import html, markdown

STORED = Path(__file__).parent / "format1"
REPORT, CLAIMS, TRUST = STORED / "report", STORED / "stored.py", ("--trust", STORED / "signer.pub")


def test_it_replays(verify):
    status, out, _ = verify("check", REPORT, *TRUST, "--replay", CLAIMS)
    assert status == 0, out
    assert "2 witnesses" in out
    assert "2 certificates" in out
    assert "It has 1 refuted, 2 proved, 1 survived." in out


def test_it_renders():
    report = folder.read(REPORT, keys.trusted_keys([STORED / "signer.pub"]))[0]
    assert all("Squaring is operator monotone." in page.render(report) for page in (html, markdown))


def test_it_is_compared_and_added_up_with_a_new_report(verify):
    shutil.copytree(REPORT, "runs/old")
    assert verify("run", CLAIMS, "--samples", 1000, "--jobs", 1, "--seed", 2, "--out", "runs/new")[0] == 0
    both = (*TRUST, "--trust", "runs/new/signer.pub")
    status, out, _ = verify("diff", "runs/old", "runs/new", *both)
    assert (status, out.splitlines()[-1]) == (1, "Verdicts changed: 1 of the 4 in both reports.")
    assert "means: survived -> proved" in out
    status, out, err = verify("history", "runs", *both)
    assert (status, err) == (0, "")
    assert sum(map(int, re.findall(r"\d+", " ".join(re.findall(r"Runs +([^;]+)", out))))) == 8


def test_its_witnesses_are_tried_again(verify):
    old = Path(shutil.copytree(REPORT, "runs/old"))
    files = {name: (old / name).read_bytes() for name in signing.named_in((old / folder.ENVELOPE).read_bytes())}
    (old / folder.ENVELOPE).write_bytes(signing.seal(files, keys.own_key()))  # --known trusts only the signing key
    _, out, _ = verify("run", f"{CLAIMS}::squaring", "--known", "runs", "--jobs", 1, "--json")
    [claim] = json.loads(out)["claims"]
    assert (claim["verdict"], claim["cases"][0]["effort"]["known"]) == ("refuted", 2)
