"""Writes a signed report into a run's folder, and reads one back.

A report is finished once its envelope is there. The envelope is written first, as a draft, and renamed last. After a
crash, the draft therefore tells the report's half-written files from the user's own.
"""

import json
import os
import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from verify.errors import RefusalError, UnfinishedError, UsageError
from verify.evidence.keys import PrivateKey, PublicKey, public_pem
from verify.evidence.model import FORMAT_VERSION, Report
from verify.evidence.signing import digest, named_in, seal, unseal
from verify.files import make_folder, sync_folder, write_atomically

DATA, TEXT, ENVELOPE, SIGNER = "report.json", "report.md", "report.dsse.json", "signer.pub"
PAGE = "report.html"
WITNESS = "witness-"
DRAFT, ATTRIBUTES = ".report.draft", ".gitattributes"
RUNS = Path("reports/runs")
LARGEST_FILE = 2**28
_GIT_RULES = f"""\
# These are signed byte for byte, so git must not convert their line endings.
/report.* -text
/{WITNESS}* -text
/{SIGNER} -text
"""


def prepare(folder: Path | None) -> Path:
    """Makes the folder, by default a new one, and makes sure that a report can be written there."""
    folder = folder or RUNS / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    leftovers = _leftovers(folder)
    for name in (DATA, TEXT, PAGE, ENVELOPE, SIGNER, *_witness_names(folder)):
        if os.path.lexists(folder / name) and name not in leftovers:
            raise UsageError(f"{folder / name} exists, and a report is never overwritten: choose another --out")
    make_folder(folder)
    if not os.access(folder, os.W_OK):
        raise UsageError(f"{folder} is not writable: choose another --out")
    return folder


def as_json(report: Report) -> str:
    return report.model_dump_json(indent=1) + "\n"


def write(folder: Path, report: Report, key: PrivateKey, renderings: Mapping[str, str]) -> None:
    """Writes and signs the report and its renderings, which are texts by file name. All is on the disk on return."""
    signed = {name: text.encode() for name, text in {DATA: as_json(report), **renderings}.items()}
    prepare(folder)  # again, since a search is long
    for name in _leftovers(folder):
        (folder / name).unlink(missing_ok=True)
    if not os.path.lexists(folder / ATTRIBUTES):
        write_atomically(folder / ATTRIBUTES, [_GIT_RULES.encode()])
    write_atomically(folder / DRAFT, [seal(signed, key)])
    for name, content in {**signed, SIGNER: public_pem(key.public_key())}.items():
        write_atomically(folder / name, [content])
    (folder / DRAFT).rename(folder / ENVELOPE)
    sync_folder(folder)


def read(folder: Path, trusted: Sequence[PublicKey]) -> tuple[Report, str]:
    """Returns the report and its signer's key id, if a trusted key signed exactly these files."""
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a report's folder")
    if not (folder / ENVELOPE).exists() and ((folder / DRAFT).exists() or not (folder / DATA).exists()):
        raise UnfinishedError("the folder holds no finished report: if its run was cut short, repeat the command")
    digests, signer = unseal(_content(folder / ENVELOPE), trusted)
    if unsigned := {DATA, TEXT, *(file.name for file in folder.glob(PAGE)), *_witness_names(folder)} - set(digests):
        raise RefusalError(f"the signature does not cover {min(unsigned)}")
    contents = {name: _content(folder / Path(name).name) for name in digests}
    for name, content in contents.items():
        _require_unchanged(name, content, digests[name])
    return _parsed(contents[DATA]), signer


def _require_unchanged(name: str, content: bytes, signed_digest: str) -> None:
    if digest(content) == signed_digest:
        return
    message = f"{name} was changed after signing"
    if digest(content.replace(b"\r\n", b"\n")) == signed_digest:
        message += f": it now has Windows line endings; in git, mark it -text in {ATTRIBUTES}"
    raise RefusalError(message)


def _parsed(data: bytes) -> Report:
    try:
        if (found := json.loads(data)["format_version"]) > FORMAT_VERSION:
            raise RefusalError(f"{DATA} has format version {found}, which needs a newer Matrix Lunch")
        return Report.model_validate_json(data)
    except (ValidationError, ValueError, TypeError, KeyError, RecursionError):
        raise RefusalError(f"{DATA} is signed, but is not a valid report") from None


def _leftovers(folder: Path) -> set[str]:
    """Returns the files of a report that was being written here when its process died."""
    if os.path.lexists(folder / ENVELOPE) or not (folder / DRAFT).is_file():
        return set()
    names = named_in((folder / DRAFT).read_bytes())
    return {*names, SIGNER} & {file.name for file in folder.iterdir()} if names else set()


def _witness_names(folder: Path) -> list[str]:
    return [file.name for suffix in ("py", "tex") for file in folder.glob(f"{WITNESS}*.{suffix}")]


def _content(file: Path) -> bytes:
    if not file.is_file():
        raise RefusalError(f"{file.name} is missing")
    if file.stat().st_size > LARGEST_FILE:
        raise RefusalError(f"{file.name} is larger than {LARGEST_FILE >> 20} MB, which is the limit")
    try:
        return file.read_bytes()
    except OSError as error:
        raise RefusalError(f"{file.name} cannot be read: {error.strerror}") from None
