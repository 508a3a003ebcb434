"""Signs files with an in-toto Statement in a DSSE envelope, and checks such an envelope."""

import base64
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import product

from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import UnverifiedSignatureError
from securesystemslib.signer import CryptoSigner, Signature, SSlibKey

from verify.errors import RefusalError, UsageError
from verify.evidence.keys import PrivateKey, PublicKey

PAYLOAD_TYPE = "application/vnd.in-toto+json"
STATEMENT_TYPE = "https://in-toto.io/Statement/v1"
PREDICATE_TYPE = "urn:matrix-lunch:report:v1"


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def key_id(key: PublicKey) -> str:
    """Returns the digest by which an envelope and `verify check` name a key."""
    return _verifier(key).keyid


def seal(files: Mapping[str, bytes], key: PrivateKey) -> bytes:
    """Returns an envelope that signs the digest of each file."""
    statement = {
        "_type": STATEMENT_TYPE,
        "subject": [{"name": name, "digest": {"sha256": digest(content)}} for name, content in files.items()],
        "predicateType": PREDICATE_TYPE,
        "predicate": {},
    }
    envelope = Envelope(json.dumps(statement).encode(), PAYLOAD_TYPE, {})
    envelope.sign(CryptoSigner(key, _verifier(key.public_key())))
    return json.dumps(envelope.to_dict(), indent=2).encode() + b"\n"


def require_can_sign(key: PrivateKey) -> None:
    """Signs once on trial, since the installed libraries may load a key that they cannot sign with."""
    try:
        unseal(seal({}, key), [key.public_key()])
    except Exception as error:
        raise UsageError(
            f"the signing key cannot sign with the installed libraries ({type(error).__name__}): use an Ed25519 key"
        ) from None


def unseal(sealed: bytes, trusted: Sequence[PublicKey]) -> tuple[dict[str, str], str]:
    """Returns the signed digest of each file, and the id of the trusted key that signed them."""
    envelope, signatures = _parsed(sealed)
    signer = _signer(envelope.pae(), signatures, list(map(_verifier, trusted)))
    try:
        return _subjects(envelope), signer
    except (ValueError, TypeError, KeyError):
        raise RefusalError("what was signed is not a Matrix Lunch report, or needs a newer version") from None


def named_in(sealed: bytes) -> set[str]:
    """Returns the files that an envelope lists, whoever signed it. A damaged one lists none."""
    try:
        return set(_subjects(_parsed(sealed)[0]))
    except (RefusalError, ValueError, TypeError, KeyError):
        return set()


def _parsed(sealed: bytes) -> tuple[Envelope, list[Signature]]:
    """Reads an envelope as DSSE specifies. securesystemslib's own reader needs a distinct id on each signature."""
    try:
        fields = json.loads(sealed)
        signatures = [Signature(x.get("keyid") or "", _decoded(x["sig"]).hex()) for x in fields["signatures"]]
        envelope = Envelope(_decoded(fields["payload"]), fields["payloadType"], {})
        envelope.pae()  # it fails unless the type is a text
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise RefusalError("the signature file is not a DSSE envelope: it is damaged or was changed") from None
    return envelope, signatures


def _decoded(text: str) -> bytes:
    """Decodes standard or URL-safe base64, with or without its padding."""
    standard = text.replace("-", "+").replace("_", "/").rstrip("=")
    data = base64.b64decode(standard + "==")
    if base64.b64encode(data).decode().rstrip("=") != standard:  # the decoder skips stray letters and spare bits
        raise ValueError
    return data


def _signer(message: bytes, signatures: Sequence[Signature], keys: Sequence[SSlibKey]) -> str:
    """Returns the id of a key that signed the message. A signature's own key id is only a hint, so all are tried."""
    for key, signature in product(keys, signatures):
        with suppress(UnverifiedSignatureError):
            key.verify_signature(Signature(key.keyid, signature.signature), message)
            return key.keyid
    if any(key.keyid == signature.keyid for key, signature in product(keys, signatures)):
        raise RefusalError("the signature does not match: the envelope was changed after signing")
    raise RefusalError("the signer is not trusted: get their public key from them, and pass it with --trust")


def _subjects(envelope: Envelope) -> dict[str, str]:
    statement = json.loads(envelope.payload)
    kinds = envelope.payload_type, statement["_type"], statement["predicateType"]
    if kinds != (PAYLOAD_TYPE, STATEMENT_TYPE, PREDICATE_TYPE):
        raise ValueError
    return {str(subject["name"]): subject["digest"]["sha256"] for subject in statement["subject"]}


def _verifier(key: PublicKey) -> SSlibKey:
    """Returns the key as securesystemslib takes it. RSA gets the padding that openssl and cosign assume."""
    return SSlibKey.from_crypto(key, scheme="rsa-pkcs1v15-sha256" if isinstance(key, RSAPublicKey) else None)
