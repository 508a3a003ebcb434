"""The user's Ed25519 signing key, and the public keys that they trust."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization as formats
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from platformdirs import user_config_path

from verify.errors import UsageError


def own_key_path() -> Path:
    return user_config_path("matrix-lunch") / "signing-key.pem"


def own_key() -> Ed25519PrivateKey:
    """Made on first use, readable by its owner alone."""
    path = own_key_path()
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        pem = Ed25519PrivateKey.generate().private_bytes(
            formats.Encoding.PEM, formats.PrivateFormat.PKCS8, formats.NoEncryption()
        )
        # The draft has mode 0600. Linking it is atomic, and never replaces a key that another run has just made.
        with tempfile.NamedTemporaryFile(dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(pem)
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return read_private_key(path)


def read_private_key(path: Path) -> Ed25519PrivateKey:
    data = path.read_bytes()
    try:
        key = (formats.load_ssh_private_key if b"OPENSSH" in data else formats.load_pem_private_key)(data, None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise UsageError(f"{path} is not a private key in PEM or OpenSSH form without a passphrase") from None
    if not isinstance(key, Ed25519PrivateKey):
        raise UsageError(f"{path} is not an Ed25519 key")
    return key


def read_public_key(path: Path) -> Ed25519PublicKey:
    data = path.read_bytes()
    try:
        key = formats.load_pem_public_key(data) if b"-----BEGIN" in data else formats.load_ssh_public_key(data.strip())
    except (ValueError, UnsupportedAlgorithm):
        raise UsageError(f"{path} is not a public key in PEM or OpenSSH form") from None
    if not isinstance(key, Ed25519PublicKey):
        raise UsageError(f"{path} is not an Ed25519 key")
    return key


def public_pem(key: Ed25519PublicKey) -> bytes:
    return key.public_bytes(formats.Encoding.PEM, formats.PublicFormat.SubjectPublicKeyInfo)
