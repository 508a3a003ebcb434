"""Reads the user's signing key, and the public keys that they trust. No message quotes a key."""

import os
import re
import tempfile
import warnings
from codecs import BOM_UTF8
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, TypeGuard, cast

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization as formats
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from platformdirs import user_config_path

from verify.errors import UsageError
from verify.evidence.environment import KEY, PASSPHRASE, secret
from verify.files import make_folder, sync_folder

PrivateKey: TypeAlias = ed25519.Ed25519PrivateKey | ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey
PublicKey: TypeAlias = ed25519.Ed25519PublicKey | ec.EllipticCurvePublicKey | rsa.RSAPublicKey
_CURVES = (ec.SECP256R1, ec.SECP384R1, ec.SECP521R1)
_LARGEST_FILE = 2**22
_PUBLIC_KEY = re.compile(
    rb"""
      ^\#.*                                                       # a comment
    | ^@revoked\b.*
    | (?P<pem> -----BEGIN [^-]* ----- [^-]* (?:-----END [^-]* -----)? )
    | ^ (?: [^"\#\n] | "(?:[^"\\\n]|\\.)*" )*?                    # the options of authorized_keys, or a name
      (?<!\S) (?P<ssh> (?:ssh|ecdsa|sk)-\S+ [ \t]+ AAAA\S* ) .*
    """,
    re.MULTILINE | re.VERBOSE,
)


def own_key_path() -> Path:
    return user_config_path("matrix-lunch") / "signing-key.pem"


def existing_key(path: Path | None = None) -> PrivateKey | None:
    """Returns that file's key, or else the environment's, or else the user's own. A named key has no substitute."""
    if path:
        return read_private_key(path)
    if (text := secret(KEY)) is not None:
        return _private_key(_tidy(text, KEY), KEY)
    return read_private_key(own_key_path()) if os.path.lexists(own_key_path()) else None


def own_key() -> PrivateKey:
    """Returns the user's own key. The first call makes it, in a file that its owner alone can read."""
    path = own_key_path()
    if not path.exists():
        make_folder(path.parent, 0o700)
        pem = ed25519.Ed25519PrivateKey.generate().private_bytes(
            formats.Encoding.PEM, formats.PrivateFormat.PKCS8, formats.NoEncryption()
        )
        # The draft has mode 0600. Unlike a rename, a link never replaces a key that another run has just made.
        with tempfile.NamedTemporaryFile(dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(pem)
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
        sync_folder(path.parent)
    return read_private_key(path)


def trusted_keys(paths: Sequence[Path] | None) -> list[PublicKey]:
    """Returns all the keys in these files. With no files, it returns the user's signing key, if they have one."""
    if paths:
        return [key for path in paths for key in read_public_keys(path)]
    return [key.public_key()] if (key := existing_key()) else []


def read_private_key(path: Path) -> PrivateKey:
    return _private_key(_read(path), str(path))


def read_public_keys(path: Path) -> list[PublicKey]:
    """Returns the keys in a file of PEM blocks and OpenSSH lines, but for those of a kind that signs no report."""
    data = _read(path)
    if re.search(rb"-----BEGIN [A-Z ]*PRIVATE KEY", data):
        raise UsageError(f"{path} is a private key: --trust takes the public one")
    if not (found := _public_keys(data, path)):
        raise UsageError(f"{path} is not a public key in PEM or OpenSSH form")
    if not (usable := list(filter(_is_supported, found))):
        raise _unsupported(str(path))
    return usable


def public_pem(key: PublicKey) -> bytes:
    return key.public_bytes(formats.Encoding.PEM, formats.PublicFormat.SubjectPublicKeyInfo)


def _read(path: Path) -> bytes:
    if "PRIVATE KEY-" in str(path):  # "no such file" would print it
        raise UsageError(f"a key's text was given in place of a file's name: to sign with it, put it in {KEY}")
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise UsageError(f"{path} is larger than {_LARGEST_FILE >> 20} MB, which is the limit for a file of keys")
    return _tidy(data, str(path))


def _tidy(data: bytes, origin: str) -> bytes:
    """Removes what editors and pasting add."""
    data = data.replace(BOM_UTF8, b"")  # files that were joined may each have brought one
    if b"\0" in data:
        raise UsageError(f"{origin} is binary or UTF-16: it must hold a key in PEM or OpenSSH form, saved as UTF-8")
    if not data.strip():
        raise UsageError(f"{origin} is empty: it must hold the text of a key")
    return b"".join(line.strip() + b"\n" for line in data.splitlines())


def _private_key(data: bytes, origin: str) -> PrivateKey:
    if data.lstrip().startswith((b"-----BEGIN PUBLIC", b"ssh-", b"ecdsa-")):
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
    if not _is_supported(key.public_key()):
        raise _unsupported(origin)
    return cast(PrivateKey, key)


def _public_keys(data: bytes, path: Path) -> list[object]:
    """Returns each key in the text, with None for one of a kind that cannot be loaded."""
    found: list[object] = []
    for match in _PUBLIC_KEY.finditer(data):
        try:
            with warnings.catch_warnings(action="ignore"):  # about obsolete kinds of key, which are left out anyway
                if match["pem"]:
                    found.append(formats.load_pem_public_key(match["pem"]))
                elif match["ssh"]:
                    found.append(formats.load_ssh_public_key(match["ssh"]))
        except UnsupportedAlgorithm:
            found.append(None)
        except ValueError:
            line = data.count(b"\n", 0, match.start()) + 1
            raise UsageError(f"{path}:{line} is not a public key in PEM or OpenSSH form, or it is damaged") from None
    return found


def _is_supported(key: object) -> TypeGuard[PublicKey]:
    if isinstance(key, ec.EllipticCurvePublicKey):
        return isinstance(key.curve, _CURVES)
    if isinstance(key, rsa.RSAPublicKey):
        return key.key_size >= 2048
    return isinstance(key, ed25519.Ed25519PublicKey)


def _unsupported(origin: str) -> UsageError:
    return UsageError(
        f"{origin} is the wrong kind of key: use Ed25519, ECDSA (P-256, P-384 or P-521), or RSA of 2048 bits or more"
    )
