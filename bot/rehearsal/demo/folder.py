"""The demo's folder. A run replaces the last run's files, and never touches anyone else's."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from bot.exports.files import FILENAMES

_RECEIPT = ".caipan-demo"
_PATTERNS = ("transcript.html", "files/[0-9][0-9][0-9]-*", *FILENAMES.values())


class InTheWayError(Exception):
    """A file has a name that the demo needs, and is not as a demo left it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path


@contextmanager
def cleared(folder: Path) -> Iterator[None]:
    """Remove the last run's files, and afterwards note the checksums of this run's."""
    folder.mkdir(parents=True, exist_ok=True)
    receipt = folder / _RECEIPT
    ours = receipt.read_bytes().split() if receipt.exists() else []
    found = _checksums(folder)
    for path, checksum in found.items():
        if checksum not in ours:
            raise InTheWayError(path)
    receipt.touch()  # a folder that cannot be written to fails now, not after the last round
    for path in found:
        path.unlink()
    try:
        yield
    finally:
        receipt.write_bytes(b"\n".join(_checksums(folder).values()))


def _checksums(folder: Path) -> dict[Path, bytes]:
    paths = (path for pattern in _PATTERNS for path in folder.glob(pattern))
    return {path: sha256(path.read_bytes()).hexdigest().encode() for path in paths}
