"""An in-toto Statement about some files, in a DSSE envelope."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import VerificationError
from securesystemslib.signer import CryptoSigner, Key, SSlibKey

from verify.errors import RefusalError

PAYLOAD_TYPE = "application/vnd.in-toto+json"
STATEMENT_TYPE = "https://in-toto.io/Statement/v1"
PREDICATE_TYPE = "urn:matrix-lunch:report:v1"


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def key_id(key: Ed25519PublicKey) -> str:
    return SSlibKey.from_crypto(key).keyid


def seal(files: Mapping[str, bytes], key: Ed25519PrivateKey) -> bytes:
    statement = {
        "_type": STATEMENT_TYPE,
        "subject": [{"name": name, "digest": {"sha256": digest(content)}} for name, content in files.items()],
        "predicateType": PREDICATE_TYPE,
        "predicate": {},
    }
    envelope = Envelope(json.dumps(statement).encode(), PAYLOAD_TYPE, {})
    envelope.sign(CryptoSigner(key))
    return json.dumps(envelope.to_dict(), indent=2).encode() + b"\n"


def unseal(sealed: bytes, trusted: Sequence[Ed25519PublicKey]) -> tuple[dict[str, str], str]:
    """The signed digest of each file, and the id of the trusted key that signed them."""
    try:
        fields = json.loads(sealed)
        envelope = Envelope.from_dict(json.loads(sealed))  # it takes apart what it is given
        if envelope.to_dict() != fields:  # base64 has spare bits, which no signature covers
            raise ValueError
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise RefusalError("the signature file is not a DSSE envelope: it is damaged or was changed") from None
    signers: list[Key] = [SSlibKey.from_crypto(key) for key in trusted if key_id(key) in envelope.signatures]
    if not signers:
        raise RefusalError("the signer is not trusted: get their public key from them, and pass it with --trust")
    try:
        signer = next(iter(envelope.verify(signers, 1)))
    except VerificationError:
        raise RefusalError("the signature does not match: the envelope was changed after signing") from None
    try:
        statement = json.loads(envelope.payload)
        if (envelope.payload_type, statement["_type"], statement["predicateType"]) != (
            PAYLOAD_TYPE,
            STATEMENT_TYPE,
            PREDICATE_TYPE,
        ):
            raise ValueError
        return {subject["name"]: subject["digest"]["sha256"] for subject in statement["subject"]}, signer
    except (ValueError, TypeError, KeyError):
        raise RefusalError("what was signed is not a Matrix Lunch report") from None
