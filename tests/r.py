"""Running real R, as the oracle."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

needs_r = pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")


def run_r(code, folder=None):
    """What R prints."""
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch) / "script.R"
        script.write_text(code, encoding="utf-8")
        done = subprocess.run(
            ["Rscript", "--vanilla", str(script)],
            cwd=folder or scratch,
            capture_output=True,
            encoding="utf-8",
        )
    assert done.returncode == 0, done.stderr
    return done.stdout
