"""Looking at a database's files as someone who found the disk would."""

import os
import subprocess
import sys

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")

# Closing a file drops its process's SQLite locks, so another process does the reading.
_CAT = "import sys; [sys.stdout.buffer.write(open(p, 'rb').read()) for p in sys.argv[1:]]"


def all_bytes(database):
    files = database.parent.glob(f"{database.name}*")
    return subprocess.run([sys.executable, "-c", _CAT, *files], capture_output=True).stdout


def traces(database, secrets):
    """Those of the texts and Discord ids that can be found."""
    data = all_bytes(database)
    return [each for each in secrets if any(form in data for form in _forms(each))]


def _forms(secret):
    yield str(secret).encode()
    if isinstance(secret, int):
        yield secret.to_bytes(8)
        # As a row's key: seven bits a byte, and all eight in the last.
        yield bytes(128 | secret >> shift & 127 for shift in range(57, 7, -7)) + bytes(
            [secret & 255]
        )
