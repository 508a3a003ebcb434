"""A report has the digest of the text that ran, and that text runs once, in a process of its own."""

import json
import os
import py_compile
import runpy
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import verify as v

QUICK = ["--samples", "99", "--jobs", "1", "--out", "run"]


def digest(*texts):
    return sha256("".join(text + "\0" for text in texts).encode()).hexdigest()


def test_edits_during_a_run_change_neither_its_results_nor_its_digests(runs):
    """The first claim edits the files, and the second has the process start again."""
    source = """\
import os, pathlib, verify as v
import early
print("loading")

@v.claim(x=v.real(0, 1))
def edits(x):
    for name in ("mine.py", "early.py"):
        pathlib.Path(name).write_text(pathlib.Path(name).read_text().replace("= 2", "= 0"))
    return x <= 2

@v.claim(x=v.real(0, 1))
def crashes_once(x):
    if not os.path.exists("crashed"):
        pathlib.Path("crashed").touch()
        os._exit(1)
    return x <= 2

@v.claim(x=v.real(0, 1))
def last(x):
    import late
    pathlib.Path("late.py").write_text("BOUND = 0")
    return x <= min(2, early.BOUND, late.BOUND)
"""
    bound = "BOUND = 2\n"
    for name, text in (("mine.py", source), ("early.py", bound), ("late.py", bound)):
        Path(name).write_text(text)
    status, out, _ = runs("mine.py", *QUICK)
    assert (status, out.count("loading")) == (0, 1)
    assert [(claim["verdict"], claim["source_digest"]) for claim in runs.claims()] == [
        ("proved", digest(bound, source)),
        ("proved", digest(bound, source)),
        ("proved", digest(bound, bound, source)),
    ]


def test_stale_bytecode_is_not_run_under_the_new_digest(runs):
    Path("mine.py").write_text("import verify as v, bound\nmine = v.claim(x=v.real(0, 1))(lambda x: x <= bound.B)\n")
    neighbour = Path("bound.py")
    neighbour.write_text("B = 2\n")
    py_compile.compile("bound.py")
    written = neighbour.stat().st_mtime
    neighbour.write_text("B = 0\n")
    os.utime(neighbour, (written, written))  # as after an edit within the same second
    runs("mine.py", *QUICK)
    assert runs.claims()[0]["verdict"] == "refuted"


def test_an_edit_of_matrix_lunch_during_a_run_does_not_reach_the_report(runs):
    product = shutil.copytree(Path(v.__file__).parent, Path("verify").absolute())
    before = digest(*(file.read_text() for file in sorted(product.rglob("*.py"))))
    Path("mine.py").write_text(
        "import verify as v\n"
        "mine = v.claim(x=v.real(0, 1))(lambda x: open('verify/api.py', 'a').write('# edited') >= x)\n"
    )
    assert runs.start("mine.py", *QUICK).wait() == 0
    assert "# edited" in Path("verify/api.py").read_text()
    assert json.loads(Path("run/report.json").read_text())["source_digest"] == before


def test_check_gives_no_digest_of_text_that_never_ran(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(source := "import verify as v\nmine = v.claim(x=v.real(0, 1))(lambda x: x <= 2)\n")
    checked, unchecked = (runpy.run_path(str(file))["mine"] for _ in range(2))
    assert v.check(checked, jobs=1).source_digest == digest(source)
    file.write_text(source.replace("<= 2", "<= 0"))
    assert [v.check(claim, jobs=1).source_digest for claim in (checked, unchecked)] == [digest(source), ""]


def test_the_signing_process_loads_neither_the_claims_nor_the_search_and_openmp_works(runs):
    Path("mine.py").write_text(
        "import numba, numpy as np, verify as v\n"
        "open('loads', 'a').write('once')\n"
        "@numba.njit(parallel=True)\n"
        "def total(x):\n"
        "    return x.sum()\n"
        "total(np.ones(9))\n"
        "mine = v.claim(x=v.real(0, 1))(lambda x: x <= total(np.ones(9)))\n"
    )
    script = (
        "import sys; from verify.cli import main; print(main(sys.argv[1:]), 'verify.running.runner' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, "run", "mine.py", *QUICK], capture_output=True, check=True)
    assert (done.stdout.splitlines()[-1], Path("loads").read_text()) == (b"0 False", "once")


def test_a_file_that_ends_its_process_as_it_loads_gets_one_line(runs):
    Path("mine.py").write_text("import os\nos._exit(7)\n")
    assert runs("mine.py", *QUICK) == (2, "", "verify: loading the claims ended the process (exit status 7)\n")


def test_a_constant_is_not_taken_for_its_namesake_in_another_file(runs):
    Path("other.py").write_text("C = 1 - 1e-20\n")
    Path("mine.py").write_text("import other, verify as v\nC = 1.0\nmine = v.claim(x=v.real(0, 1))(lambda x: x <= C)\n")
    _, printed, _ = runs("mine.py", *QUICK)
    assert "mine: proved" in printed
