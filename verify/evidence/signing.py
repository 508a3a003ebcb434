"""An in-toto Statement about some files, in a DSSE envelope."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import VerificationError
from securesystemslib.signer import CryptoSigner, Key, SSlibKey

from verify.errors import RefusalError
from verify.evidence.keys import PrivateKey, PublicKey

PAYLOAD_TYPE = "application/vnd.in-toto+json"
STATEMENT_TYPE = "https://in-toto.io/Statement/v1"
PREDICATE_TYPE = "urn:matrix-lunch:report:v1"


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def seal(files: Mapping[str, bytes], key: PrivateKey) -> bytes:
    statement = {
        "_type": STATEMENT_TYPE,
        "subject": [{"name": name, "digest": {"sha256": digest(content)}} for name, content in files.items()],
        "predicateType": PREDICATE_TYPE,
        "predicate": {},
    }
    envelope = Envelope(json.dumps(statement).encode(), PAYLOAD_TYPE, {})
    envelope.sign(CryptoSigner(key, _verifier(key.public_key())))
    return json.dumps(envelope.to_dict(), indent=2).encode() + b"\n"


def unseal(sealed: bytes, trusted: Sequence[PublicKey]) -> tuple[dict[str, str], str]:
    """The signed digest of each file, and the id of the trusted key that signed them."""
    try:
        fields = json.loads(sealed)
        envelope = Envelope.from_dict(json.loads(sealed))  # it takes apart what it is given
        if envelope.to_dict() != fields:  # base64 has spare bits, which no signature covers
            raise ValueError
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise RefusalError("the signature file is not a DSSE envelope: it is damaged or was changed") from None
    signers: list[Key] = [key for key in map(_verifier, trusted) if key.keyid in envelope.signatures]
    if not signers:
        raise RefusalError("the signer is not trusted: get their public key from them, and pass it with --trust")
    try:
        signer = next(iter(envelope.verify(signers, 1)))
    except VerificationError:
        raise RefusalError("the signature does not match: the envelope was changed after signing") from None
    try:
        return _subjects(envelope), signer
    except (ValueError, TypeError, KeyError):
        raise RefusalError("what was signed is not a Matrix Lunch report, or needs a newer version") from None


def named_in(sealed: bytes) -> set[str]:
    """The files that an envelope lists, whoever signed it. A damaged one lists none."""
    try:
        return set(_subjects(Envelope.from_dict(json.loads(sealed))))
    except (ValueError, TypeError, KeyError):
        return set()


def _subjects(envelope: Envelope) -> dict[str, str]:
    statement = json.loads(envelope.payload)
    kinds = envelope.payload_type, statement["_type"], statement["predicateType"]
    if kinds != (PAYLOAD_TYPE, STATEMENT_TYPE, PREDICATE_TYPE):
        raise ValueError
    return {str(subject["name"]): subject["digest"]["sha256"] for subject in statement["subject"]}


def _verifier(key: PublicKey) -> SSlibKey:
    """For RSA, the padding that openssl and cosign assume."""
    return SSlibKey.from_crypto(key, scheme="rsa-pkcs1v15-sha256" if isinstance(key, RSAPublicKey) else None)
