"""The user's signing key, and the public keys that they trust. No message quotes a key."""

import os
import tempfile
from codecs import BOM_UTF8
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, cast

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization as formats
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from platformdirs import user_config_path

from verify.errors import UsageError
from verify.evidence.environment import KEY, PASSPHRASE, secret

PrivateKey: TypeAlias = ed25519.Ed25519PrivateKey | ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey
PublicKey: TypeAlias = ed25519.Ed25519PublicKey | ec.EllipticCurvePublicKey | rsa.RSAPublicKey
_CURVES = (ec.SECP256R1, ec.SECP384R1, ec.SECP521R1)
_LONGEST_KEY = 2**16


def own_key_path() -> Path:
    return user_config_path("matrix-lunch") / "signing-key.pem"


def existing_key(path: Path | None = None) -> PrivateKey | None:
    """That file's key, or else the environment's, or else the user's own. One that is named has no substitute."""
    if path:
        return read_private_key(path)
    if (text := secret(KEY)) is not None:
        return _private_key(_tidy(text, KEY), KEY)
    return read_private_key(own_key_path()) if os.path.lexists(own_key_path()) else None


def own_key() -> PrivateKey:
    """Made on first use, readable by its owner alone."""
    path = own_key_path()
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        pem = ed25519.Ed25519PrivateKey.generate().private_bytes(
            formats.Encoding.PEM, formats.PrivateFormat.PKCS8, formats.NoEncryption()
        )
        # The draft has mode 0600. Linking it is atomic, and never replaces a key that another run has just made.
        with tempfile.NamedTemporaryFile(dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(pem)
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return read_private_key(path)


def trusted_keys(paths: Sequence[Path] | None) -> list[PublicKey]:
    """The keys in these files. With none, the key that the user signs with, if they have one."""
    if paths:
        return [read_public_key(path) for path in paths]
    return [key.public_key()] if (key := existing_key()) else []


def read_private_key(path: Path) -> PrivateKey:
    return _private_key(_read(path), str(path))


def read_public_key(path: Path) -> PublicKey:
    data = _read(path)
    if b"PRIVATE KEY" in data:
        raise UsageError(f"{path} is a private key: --trust takes the public one")
    try:
        key = formats.load_pem_public_key(data) if b"-----BEGIN" in data else formats.load_ssh_public_key(data)
    except (ValueError, UnsupportedAlgorithm):
        raise UsageError(f"{path} is not a public key in PEM or OpenSSH form") from None
    return _supported(key, str(path))


def public_pem(key: PublicKey) -> bytes:
    return key.public_bytes(formats.Encoding.PEM, formats.PublicFormat.SubjectPublicKeyInfo)


def _read(path: Path) -> bytes:
    if "PRIVATE KEY-" in str(path):  # "no such file" would print it
        raise UsageError(f"a key's text was given in place of a file's name: to sign with it, put it in {KEY}")
    with path.open("rb") as file:
        return _tidy(file.read(_LONGEST_KEY), str(path))


def _tidy(data: bytes, origin: str) -> bytes:
    """Without what editors and pasting add."""
    if not (data := data.removeprefix(BOM_UTF8).strip()):
        raise UsageError(f"{origin} is empty: it must hold the text of a key")
    return b"".join(line.strip() + b"\n" for line in data.splitlines())


def _private_key(data: bytes, origin: str) -> PrivateKey:
    if data.startswith((b"-----BEGIN PUBLIC", b"ssh-", b"ecdsa-")):
        raise UsageError(f"{origin} is a public key: signing needs the private one")
    load = formats.load_ssh_private_key if b"BEGIN OPENSSH" in data else formats.load_pem_private_key
    try:
        key = load(data, None)
    except TypeError:  # how both loaders ask for a passphrase
        if not (passphrase := secret(PASSPHRASE)):
            raise UsageError(f"{origin} has a passphrase: put it in {PASSPHRASE}") from None
        try:
            key = load(data, passphrase)
        except (ValueError, UnsupportedAlgorithm):
            raise UsageError(f"{PASSPHRASE} does not unlock {origin}") from None
    except UnsupportedAlgorithm:
        raise _unsupported(origin) from None
    except ValueError:
        raise UsageError(f"{origin} is not a private key in PEM or OpenSSH form, with its line breaks") from None
    _supported(key.public_key(), origin)
    return cast(PrivateKey, key)


def _supported(key: object, origin: str) -> PublicKey:
    match key:
        case ed25519.Ed25519PublicKey():
            return key
        case ec.EllipticCurvePublicKey() if isinstance(key.curve, _CURVES):
            return key
        case rsa.RSAPublicKey() if key.key_size >= 2048:
            return key
    raise _unsupported(origin)


def _unsupported(origin: str) -> UsageError:
    return UsageError(
        f"{origin} is the wrong kind of key: use Ed25519, ECDSA (P-256, P-384 or P-521), or RSA of 2048 bits or more"
    )
