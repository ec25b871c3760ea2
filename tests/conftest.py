import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares the garbage collector from walking through every imported module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def shared_data():
    """The outside test material beside the checkout. CI must have it; elsewhere it is optional."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("../shared/data is not here")
    return folder


@pytest.fixture
def caipan(tmp_path):
    """Runs the command line in an empty folder, as a user would."""

    def run(*args, stdin=None, env=None):
        return subprocess.run(
            [sys.executable, "-m", "bot", *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT), "DISCORD_TOKEN": "", **(env or {})},
        )

    return run
