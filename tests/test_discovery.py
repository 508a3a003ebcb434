import json
import sys
from pathlib import Path

import pytest

from verify import UsageError
from verify.cli import main
from verify.running.discovery import find_claims

CLAIM = "import verify as v\n{name} = v.claim(x=v.real(0, 1))(lambda x: x <= {bound})\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def ids(*targets):
    return [claim.id for claim in find_claims(targets)]


@pytest.mark.parametrize(
    "statement",
    [
        "from .bounds import BOUND",
        "from ..lemmas.bounds import BOUND",
        "from paper.lemmas.bounds import BOUND",
        "from bounds import BOUND",
    ],
)
def test_a_file_in_a_package_imports_its_own_siblings(statement):
    late = f"\n@v.claim(x=v.real(0, 1))\ndef late(x):\n    {statement}\n    return x <= BOUND\n"
    for folder, bound in (("one", 2), ("two", 3)):
        write(
            {
                f"{folder}/paper/__init__.py": "",
                f"{folder}/paper/lemmas/__init__.py": f"from .{folder} import early",
                f"{folder}/paper/lemmas/bounds.py": f"BOUND = {bound}",
                f"{folder}/paper/lemmas/{folder}.py": f"{statement}\n{CLAIM.format(name='early', bound='BOUND')}{late}",
            }
        )
    claims = find_claims(["one/paper/lemmas/one.py", "two/paper/lemmas/two.py"])
    assert [float(claim.at(x=0).rhs) for claim in claims] == [2, 2, 3, 3]
    assert not {"paper", "bounds"} & set(sys.modules)


def test_a_folder_means_each_claim_under_it_once_and_runs_no_other_script():
    write(
        {
            "paper/__init__.py": "from .a import first",
            "paper/a.py": CLAIM.format(name="first", bound=1),
            "paper/b.py": "from .a import first\nfrom .tools import make\nsecond = make(2)",
            "paper/tools.py": "import verify as v\nmake = lambda c: v.claim(x=v.real(0, 1))(lambda x: x <= c)",
            "paper/deeper/c.py": CLAIM.format(name="third", bound=1),
            "paper/script.py": "# to verify things\nraise SystemExit('ran')",
            "paper/.hidden/d.py": "import verify; 1 / 0",
            "paper/env/pyvenv.cfg": "",
            "paper/env/e.py": "import verify; 1 / 0",
        }
    )
    assert ids("paper") == ids("paper/", "paper/a.py") == ["a.first", "b.second", "c.third"]


def test_a_suite_comes_before_a_folder_of_its_name():
    write({"eigenvectors/a.py": CLAIM.format(name="first", bound=1)})
    assert "eigenvectors.lemma1" in ids("eigenvectors")
    assert ids("./eigenvectors") == ["a.first"]


@pytest.mark.parametrize(
    ("text", "cause"), [("x = 1", "folder paper has no claims"), ("def (:", "a.py:1: SyntaxError")]
)
def test_a_folder_without_claims_or_with_a_broken_file_is_refused(text, cause):
    write({"paper/a.py": text})
    with pytest.raises(UsageError, match=cause):
        ids("paper")


def test_the_commands_take_a_folder_and_the_report_names_each_claims_file(capsys):
    write({f"paper/{name}/claims.py": CLAIM.format(name=name, bound=1) for name in ("one", "two")})
    for command in ("list", "show"):
        assert (main([command, "paper"]), capsys.readouterr().out.count("claims.")) == (0, 2)
    assert main(["run", "paper", "--jobs", "1", "--json"]) == 0
    targets = [claim["target"] for claim in json.loads(capsys.readouterr().out)["claims"]]
    assert targets == ["paper/one/claims.py::one", "paper/two/claims.py::two"]
