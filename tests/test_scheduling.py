import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# In the place of hours of search: logs its arguments, and finishes or fails as it is told to.
VERIFY = """#!/bin/sh
echo "$@"
if [ "$1" = diff ]; then exit "$DIFF"; fi
mkdir -p "$5"
if [ "$RUN" != 137 ]; then touch "$5/report.dsse.json"; fi
exit "$RUN"
"""


@pytest.mark.parametrize(
    "command",
    [
        "actionlint .github/workflows/nightly.yml",
        "systemd-analyze verify --recursive-errors=no scheduling/matrix-lunch.service scheduling/matrix-lunch.timer",
    ],
)
def test_the_checkers_accept_the_schedules(command):
    if not shutil.which(program := command.split()[0]):
        pytest.skip(f"needs {program}")
    subprocess.run(command.split(), cwd=ROOT, check=True)


def test_each_night_gets_a_folder_and_is_compared_with_the_last_that_finished(tmp_path):
    for name, script in {"verify": VERIFY, "date": "#!/bin/sh\necho $DAY\n"}.items():
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)

    def night(day, run=0, diff=0):
        environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "DAY": str(day), "RUN": str(run), "DIFF": str(diff)}
        command = ["sh", ROOT / "scheduling/nightly.sh", "my runs", "--budget", "4h"]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        return done.returncode, *done.stdout.replace("my runs", "R").splitlines()

    def calls(new, old=None):
        search = f"run --known R --out R/{new} --budget 4h"
        return (search, f"diff R/{old} R/{new} --trust R/{new}/signer.pub") if old else (search,)

    assert night(1) == (0, *calls("1-001"))
    assert night(1, diff=1) == (1, *calls("1-002", "1-001"))
    assert night(2, run=137) == (137, *calls("2-001"))
    assert night(3, run=137) == (137, *calls("3-001"))
    assert night(3, run=1) == (1, *calls("3-001", "1-002"))


def test_under_crons_path_it_uses_the_checkouts_environment(tmp_path):
    script = shutil.copytree(ROOT / "scheduling", tmp_path / "my checkout/scheduling") / "nightly.sh"

    def night():
        environment = {"PATH": "/usr/bin:/bin", "RUN": "0"}
        return subprocess.run([script, "runs"], cwd=tmp_path, env=environment, capture_output=True, text=True)

    missing = night()
    assert (missing.returncode, "make install" in missing.stderr) == (2, True)
    command = tmp_path / "my checkout/.venv/bin/verify"
    command.parent.mkdir(parents=True)
    command.write_text(VERIFY)
    command.chmod(0o755)
    assert night().returncode == 0
    assert len(list(tmp_path.glob("runs/*/report.dsse.json"))) == 1
