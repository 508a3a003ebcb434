import errno
import itertools
import json
import os
import re
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

from verify import UsageError
from verify.evidence import folder, keys, signing
from verify.evidence.schema import schema

DOCS = Path(__file__).parents[2] / "docs"


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {', '.join(programs)}")


def passes_the_documented(program, run, key):
    [commands] = [x for x in re.findall(r"```sh\n(.*?)```", (DOCS / "reports.md").read_text(), re.S) if program in x]
    environment = {**os.environ, "KEY": str(key), "TMPDIR": str(run.parent)}
    return subprocess.run(["sh", "-c", commands], cwd=run, env=environment).returncode == 0


def contents(run):
    return {file.name: file.read_bytes() for file in run.iterdir()}


def test_the_published_schema_is_current():
    assert (DOCS / "report.schema.json").read_text() == schema(), "run make schema"


@needs("openssl", "jq", "sha256sum")
@pytest.mark.parametrize(
    "key",
    [
        ed25519.Ed25519PrivateKey.generate(),
        ec.generate_private_key(ec.SECP256R1()),
        rsa.generate_private_key(65537, 2048),
    ],
)
def test_openssl_verifies_a_report_as_the_docs_say(sign, key):
    run, other = sign("run", key=key), sign("other")
    assert passes_the_documented("openssl", run, "signer.pub")
    assert not passes_the_documented("openssl", run, other / "signer.pub")
    (run / "report.md").write_text("All is well.")
    assert not passes_the_documented("openssl", run, "signer.pub")


@needs("git", "openssl", "jq", "sha256sum")
def test_a_report_survives_a_checkout_with_windows_line_endings(verify, sign):
    def git(*arguments):
        settings = ["-c", "core.autocrlf=true", "-c", "user.name=Me", "-c", "user.email=me@example.org"]
        subprocess.run(["git", *settings, *arguments], check=True)

    sign("theirs/run")
    (sign("theirs/unprotected") / ".gitattributes").unlink()
    Path("theirs/.gitattributes").write_text("* text=auto\n")
    for command in (["init"], ["add", "."], ["commit", "-m", "Reports"], ["clone", ".", "../clone"]):
        git("-C", "theirs", *command)
    assert verify("check", "clone/run")[0] == 0
    assert passes_the_documented("openssl", Path("clone/run").absolute(), "signer.pub")
    status, _, err = verify("check", "clone/unprotected")
    assert (status, "Windows line endings" in err) == (1, True)


@pytest.mark.parametrize("kept", [0, 0.5, 1])
def test_a_write_that_fails_at_any_file_is_unfinished_and_can_be_repeated(verify, sign, monkeypatch, kept):
    keys.own_key()
    for step in itertools.count():
        run, calls = Path(f"run{step}"), itertools.count()
        run.mkdir()
        others = {"journal.jsonl": b"{}", ".lock": b"", "notes.md": b"mine"}
        for name, content in others.items():
            (run / name).write_bytes(content)

        def fill_up(descriptor, step=step, calls=calls):
            if stat.S_ISREG(os.fstat(descriptor).st_mode) and next(calls) == step:
                os.ftruncate(descriptor, int(kept * os.fstat(descriptor).st_size))
                raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(os, "fsync", fill_up)
        try:
            sign(run)
            break
        except OSError:
            assert "no finished report" in verify("check", run)[2]
        sign(run, seed=1)
        assert verify("check", run)[0] == 0
        assert others.items() < contents(run).items()
        assert b"/signer.pub -text" in contents(run)[".gitattributes"]
        assert folder.DRAFT not in contents(run)
    assert step >= 6


@pytest.mark.parametrize("name", ["report.md", "report.json", "signer.pub", "witness-9-mine.tex"])
def test_a_users_file_is_not_overwritten_even_if_it_came_during_the_search(sign, tmp_path, name):
    report = folder.read(sign("other"), keys.trusted_keys(None))[0]
    run = folder.prepare(tmp_path / "run")
    (run / name).write_text("mine")
    with pytest.raises(UsageError, match="never overwritten"):
        folder.write(run, report, keys.own_key(), {})
    assert contents(run) == {name: b"mine"}


def test_a_draft_gives_no_right_to_other_files(sign):
    finished, unfinished = sign("finished"), sign("unfinished")
    shutil.copy(finished / folder.ENVELOPE, finished / folder.DRAFT)
    (unfinished / folder.ENVELOPE).rename(unfinished / folder.DRAFT)
    (unfinished / "witness-notes.tex").write_text("mine")
    for run in (finished, unfinished):
        before = contents(run)
        with pytest.raises(UsageError, match="never overwritten"):
            sign(run)
        assert contents(run) == before


def test_a_users_gitattributes_is_left_alone(sign, tmp_path):
    (tmp_path / ".gitattributes").write_text("*.png binary\n")
    assert (sign(".") / ".gitattributes").read_text() == "*.png binary\n"


def newer(run):
    (run / "report.json").write_text(json.dumps({"format_version": 99}))
    files = {name: (run / name).read_bytes() for name in signing.named_in((run / folder.ENVELOPE).read_bytes())}
    (run / folder.ENVELOPE).write_bytes(signing.seal(files, keys.own_key()))


DAMAGE = {
    "report.json was changed": lambda run: os.truncate(run / "report.json", 100),
    "report.md was changed": lambda run: (run / "report.md").write_text("All is well."),
    "not a DSSE envelope": lambda run: os.truncate(run / "report.dsse.json", 100),
    "report.dsse.json is missing": lambda run: (run / "report.dsse.json").unlink(),
    "report.json is larger": lambda run: os.truncate(run / "report.json", 2**28 + 1),
    "report.dsse.json is larger": lambda run: os.truncate(run / "report.dsse.json", 2**28 + 1),
    "needs a newer Matrix Lunch": newer,
}
COMMANDS = ["check runs/bad", "diff runs/good runs/bad", "diff runs/bad runs/good", "history runs"]


@pytest.mark.parametrize("cause", DAMAGE)
def test_each_command_refuses_a_damaged_report_in_one_line(verify, sign, claim, cause):
    sign("runs/good", claim())
    DAMAGE[cause](sign("runs/bad", claim(), seed=1))
    for command in COMMANDS:
        status, _, err = verify(*command.split())
        assert (status, err.count("\n"), cause in err) == (1, 1, True)
        assert command.startswith("check") or "runs/bad" in err


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_refuses_the_wrong_kind_of_key_in_one_line(verify, sign, own_key_path, command):
    run = sign("runs/good")
    Path("odd.pub").write_bytes(keys.public_pem(ec.generate_private_key(ec.SECP256K1()).public_key()))
    for key, cause in {
        "odd.pub": "wrong kind",
        own_key_path: "a private key",
        run / "report.md": "not a public",
    }.items():
        status, out, err = verify(*command.split(), "--trust", key)
        assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)


def test_the_report_is_on_the_disk_before_the_journal_is_deleted(verify, monkeypatch, tmp_path):
    synced = []

    def note(descriptor):
        synced.append((os.fstat(descriptor).st_ino, {file.name for file in Path().glob("new/run/*")}))

    Path("mine.py").write_text("import verify as v\nbound = v.claim(x=v.grid(0, 1, 2))(lambda x: x <= 1)")
    monkeypatch.setattr(os, "fsync", note)
    assert verify("run", "mine.py", "--jobs", 1, "--out", "new/run")[0] == 0
    run = Path("new/run").stat().st_ino
    assert any(inode == run and {"journal.jsonl", folder.ENVELOPE} <= names for inode, names in synced)
    assert {tmp_path.stat().st_ino, Path("new").stat().st_ino} <= {inode for inode, _ in synced}
