import base64
import hashlib
import json
import re
import stat

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key

import verify as v
from verify.errors import RefusalError
from verify.evidence import folder, keys, signing
from verify.evidence.model import Report
from verify.rendering.markdown import render
from verify.running.options import Options

KEY = Ed25519PrivateKey.generate()


@pytest.fixture(scope="module")
def report():
    result = v.check(v.claim(x=v.real(0, 1))(lambda x: v.log(x) >= -5), samples=1000, jobs=1, seed=0)
    return Report.of([result], Options.checked(seed=0))


@pytest.fixture
def signed(report, tmp_path):
    folder.write(tmp_path, report, KEY, {"report.md": render(report)})
    return tmp_path


def test_a_report_comes_back_whole(signed, report):
    assert folder.read(signed, [KEY.public_key()])[0] == report
    assert report.claims[0].violation == "inf"


def test_the_envelope_follows_dsse_and_in_toto(signed):
    envelope = json.loads((signed / "report.dsse.json").read_bytes())
    kind, payload = envelope["payloadType"].encode(), base64.b64decode(envelope["payload"])
    message = b"DSSEv1 %d %b %d %b" % (len(kind), kind, len(payload), payload)
    signer = load_pem_public_key((signed / "signer.pub").read_bytes())
    signer.verify(base64.b64decode(envelope["signatures"][0]["sig"]), message)
    statement = json.loads(payload)
    assert (kind, statement["_type"]) == (b"application/vnd.in-toto+json", "https://in-toto.io/Statement/v1")
    assert statement["subject"] == [
        {"name": name, "digest": {"sha256": hashlib.sha256((signed / name).read_bytes()).hexdigest()}}
        for name in ("report.json", "report.md")
    ]


@pytest.mark.parametrize("name", ["report.json", "report.md", "report.dsse.json"])
def test_any_changed_byte_is_refused(signed, name):
    original = (signed / name).read_bytes()
    hint = re.search(rb'"(keyid": "\w+)', original)  # DSSE makes it an optional hint, which nothing signs
    for position in range(0, len(original), 1 if "dsse" in name else 37):
        if hint and hint.start(1) <= position < hint.end(1):
            continue
        changed = bytearray(original)
        changed[position] ^= 1
        (signed / name).write_bytes(changed)
        with pytest.raises(RefusalError, match=r"changed|not trusted" if "dsse" in name else f"{name} was changed"):
            folder.read(signed, [KEY.public_key()])


@pytest.mark.parametrize("trusted", [[], [Ed25519PrivateKey.generate().public_key()]])
def test_the_key_beside_the_report_earns_no_trust(signed, trusted):
    with pytest.raises(RefusalError, match="not trusted"):
        folder.read(signed, trusted)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"report.json": b"{}"}, "does not cover report.md"),
        ({"report.json": b"[]", "report.md": b""}, "not a valid report"),
        ({"report.json": b'{"format_version": 2}', "report.md": b""}, "needs a newer"),
        ({"report.json": b"", "report.md": b"", "report.html": None}, "report.html is missing"),
    ],
)
def test_a_good_signature_on_something_else_is_refused(tmp_path, files, reason):
    for name, content in files.items():
        if content is not None:
            (tmp_path / name).write_bytes(content)
    (tmp_path / "report.dsse.json").write_bytes(signing.seal({name: x or b"" for name, x in files.items()}, KEY))
    with pytest.raises(RefusalError, match=reason):
        folder.read(tmp_path, [KEY.public_key()])


def test_the_own_key_is_made_once_and_kept_private(own_key_path):
    first = keys.own_key()
    assert stat.S_IMODE(own_key_path.stat().st_mode) == 0o600
    assert list(own_key_path.parent.iterdir()) == [own_key_path]
    assert keys.own_key().public_key() == first.public_key()


def test_a_damaged_key_is_not_replaced(own_key_path):
    own_key_path.parent.mkdir(parents=True)
    own_key_path.write_text("half a key")
    with pytest.raises(v.UsageError, match="not a private key"):
        keys.own_key()
    assert own_key_path.read_text() == "half a key"


def url_safe(envelope):
    for holder, name in ((envelope, "payload"), (envelope["signatures"][0], "sig")):
        holder[name] = base64.urlsafe_b64encode(base64.b64decode(holder[name])).decode()


VALID = {
    "URL-safe": url_safe,
    "unpadded": lambda x: x["signatures"][0].update(sig=x["signatures"][0]["sig"].rstrip("=")),
    "unknown fields": lambda x: (x.update(note=1), x["signatures"][0].update(extension={})),
    "no keyid": lambda x: x["signatures"][0].pop("keyid"),
    "empty keyid": lambda x: x["signatures"][0].update(keyid=""),
    "another kind of keyid": lambda x: x["signatures"][0].update(keyid="SHA256:abc"),
    "other signers first": lambda x: x.update(signatures=[{"sig": "AAAA"}, {"sig": "BBBB"}, *x["signatures"]]),
}


@pytest.mark.parametrize("change", VALID.values(), ids=VALID)
def test_each_valid_form_of_envelope_is_accepted_from_a_trusted_key_alone(change):
    name = "???>>>" * 3  # its base64 has both of the letters in which the alphabets differ
    envelope = json.loads(signing.seal({name: b""}, KEY))
    assert {"+", "/"} <= set(envelope["payload"])
    change(envelope)
    sealed, stranger = json.dumps(envelope).encode(), Ed25519PrivateKey.generate().public_key()
    assert signing.unseal(sealed, [stranger, KEY.public_key()])[0] == {name: hashlib.sha256().hexdigest()}
    with pytest.raises(RefusalError, match="not trusted"):
        signing.unseal(sealed, [stranger])
