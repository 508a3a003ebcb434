from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from verify import UsageError
from verify.evidence import keys, signing

KEY = ed25519.Ed25519PrivateKey.generate()
KINDS = {
    "Ed25519": KEY,
    "ECDSA": ec.generate_private_key(ec.SECP256R1()),
    "P-384": ec.generate_private_key(ec.SECP384R1()),
    "P-521": ec.generate_private_key(ec.SECP521R1()),
    "RSA": rsa.generate_private_key(65537, 2048),
}
FORMS = [PrivateFormat.PKCS8, PrivateFormat.OpenSSH]
LOCKS = {
    PrivateFormat.PKCS8: BestAvailableEncryption(b"open sesame"),
    PrivateFormat.OpenSSH: PrivateFormat.OpenSSH.encryption_builder().kdf_rounds(1).build(b"open sesame"),
}
CLAIM = "import verify as v\n@v.claim(x=v.real(0, 1))\ndef bound(x):\n    return x * x >= x\n"


def text(key=KEY, form=PrivateFormat.OpenSSH, locked=False):
    return key.private_bytes(Encoding.PEM, form, LOCKS[form] if locked else NoEncryption()).decode()


def ssh_public(key=KEY):
    return key.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).decode() + " me@home\n"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_key_signs(verify, sign, kind, form):
    Path("key").write_text(text(KINDS[kind], form))
    Path("key.pub").write_text(ssh_public(KINDS[kind]))
    run = sign("run", key=keys.existing_key(Path("key")))
    assert [verify("check", run, "--trust", key)[0] for key in ("key.pub", run / "signer.pub")] == [0, 0]
    assert verify("check", run)[0] == 1


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("locked", [False, True])
def test_a_pasted_secret_is_the_same_key(monkeypatch, form, locked):
    monkeypatch.setenv("VERIFY_KEY_PASSPHRASE", "open sesame")
    clean = text(KEY, form, locked)
    for pasted in (clean.rstrip(), clean.replace("\n", "\r\n"), "\ufeff" + clean, clean.replace("\n", " \n  ")):
        monkeypatch.setenv("VERIFY_SIGNING_KEY", pasted)
        assert keys.existing_key().public_key() == KEY.public_key()


def test_a_file_comes_before_the_environment_and_that_before_the_own_key(monkeypatch, tmp_path):
    keys.own_key()
    monkeypatch.setenv("VERIFY_SIGNING_KEY", text())
    (tmp_path / "key").write_text(text(KINDS["ECDSA"]))
    assert keys.existing_key(tmp_path / "key").public_key() == KINDS["ECDSA"].public_key()
    assert keys.trusted_keys(None) == [KEY.public_key()]


UNUSABLE = {
    "empty": ("", "", "is empty"),
    "blank": ("\n", "", "is empty"),
    "cut short": (text()[:200], "", "not a private key"),
    "on one line": (text().replace("\n", "\\n"), "", "line breaks"),
    "public": (ssh_public(), "", "is a public key"),
    "public PEM": (keys.public_pem(KEY.public_key()).decode(), "", "is a public key"),
    "Ed448": (text(ed448.Ed448PrivateKey.generate(), FORMS[0]), "", "wrong kind"),
    "another curve": (text(ec.generate_private_key(ec.SECP256K1()), FORMS[0]), "", "wrong kind"),
    "short RSA": (text(rsa.generate_private_key(65537, 1024)), "", "wrong kind"),
    **{f"locked {x}": (text(KEY, x, True), "", "put it in VERIFY_KEY_PASSPHRASE") for x in FORMS},
    **{f"wrong passphrase {x}": (text(KEY, x, True), "open barley", "does not unlock") for x in FORMS},
}


@pytest.mark.parametrize("options", [[], ["--key", "key"]], ids=["variable", "file"])
@pytest.mark.parametrize("name", UNUSABLE)
def test_an_unusable_key_stops_the_run_and_is_not_replaced(verify, monkeypatch, own_key_path, name, options):
    key, passphrase, cause = UNUSABLE[name]
    Path("mine.py").write_text(CLAIM)
    Path("key").write_text(key)
    monkeypatch.setenv("VERIFY_SIGNING_KEY", text() if options else key)
    monkeypatch.setenv("VERIFY_KEY_PASSPHRASE", passphrase)
    status, out, err = verify("run", "mine.py", *options)
    assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)
    assert not any(word in err for word in ["barley", *(word for word in key.split() if len(word) > 20)])
    assert not own_key_path.exists()
    assert not Path("reports").exists()


def test_a_key_given_for_its_files_name_is_not_printed(verify):
    Path("mine.py").write_text(CLAIM)
    status, _, err = verify("run", "mine.py", "--key", text())
    assert (status, "put it in VERIFY_SIGNING_KEY" in err, text().splitlines()[1] in err) == (2, True, False)


def test_a_new_key_is_announced_once(verify, own_key_path):
    Path("mine.py").write_text(CLAIM)
    assert [str(own_key_path) in verify("run", "mine.py", "--jobs", 1)[1] for _ in range(2)] == [True, False]


def test_no_child_process_report_or_log_gets_the_secrets(verify, monkeypatch):
    # A process that the claim's file starts is the earliest child that there can be.
    Path("mine.py").write_text(f"import os\nos.system('env > environment')\n{CLAIM}")
    secret = text(locked=True)
    monkeypatch.setenv("VERIFY_SIGNING_KEY", secret)
    monkeypatch.setenv("VERIFY_KEY_PASSPHRASE", "open sesame")
    _, out, err = verify("run", "mine.py", "--jobs", 1, "--out", "run")
    seen = out + err + "".join(file.read_text() for file in [Path("environment"), *Path("run").iterdir()])
    assert "XDG_CONFIG_HOME=" in seen
    assert not any(part in seen for part in ("sesame", *secret.splitlines()[1:-2]))
    assert Path("run/signer.pub").read_bytes() == keys.public_pem(KEY.public_key())
    assert verify("check", "run")[0] == 0


def test_a_key_that_the_library_cannot_sign_with_stops_the_run_before_the_search(verify, monkeypatch):
    def refuse(*_):
        raise ValueError("unsupported public key")

    Path("mine.py").write_text(CLAIM)
    monkeypatch.setattr(signing, "CryptoSigner", refuse)
    status, out, err = verify("run", "mine.py")
    assert (status, out, "cannot sign" in err, Path("reports").exists()) == (2, "", True, False)


def pem_public(key):
    return keys.public_pem(key.public_key()).decode()


def test_every_key_of_a_file_is_trusted_but_none_in_a_comment(tmp_path):
    first, second, third, fourth, gone = (ed25519.Ed25519PrivateKey.generate() for _ in range(5))
    lines = [
        "# The group's keys. No PRIVATE KEY belongs here.\n\n",
        ssh_public(first),
        f"  # {ssh_public(gone)}",
        f"@revoked * {ssh_public(gone)}",
        *(f"# {line}" for line in pem_public(gone).splitlines(keepends=True)),
        f'command="echo # {ssh_public(gone).strip()}",no-pty {ssh_public(second)}',
        ssh_public(rsa.generate_private_key(65537, 1024)),
        "Zoë's keys:\n",
        pem_public(third),
        pem_public(KINDS["P-384"]),
        f"{ssh_public(fourth).strip()} replaces {ssh_public(gone)}",
    ]
    (tmp_path / "keys").write_text("".join(lines), "utf-8-sig", newline="\r\n")
    expected = [key.public_key() for key in (first, second, third, KINDS["P-384"], fourth)]
    assert keys.trusted_keys([tmp_path / "keys"]) == expected


@pytest.mark.parametrize("damaged", [ssh_public()[:40] + "\n", pem_public(KEY)[:60]], ids=["OpenSSH", "PEM"])
def test_a_damaged_key_among_others_is_named_by_its_line(tmp_path, damaged):
    (tmp_path / "keys").write_text(f"\n{ssh_public()}{damaged}")
    with pytest.raises(UsageError, match="keys:3 is not a public key"):
        keys.trusted_keys([tmp_path / "keys"])
