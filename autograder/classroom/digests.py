"""A fingerprint, to tell whether a name, an answer or a file is the same as before."""

import hashlib
from collections.abc import Iterable


def digest(content: str | bytes) -> str:
    data = content.encode("utf-8", errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()


def joint_digest(digests: Iterable[str]) -> str:
    """Of several files, in any order."""
    return digest(" ".join(sorted(digests)))[:16]
