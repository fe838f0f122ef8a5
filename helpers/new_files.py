"""Writing a file without ever replacing one."""

from pathlib import Path


def write_new(path: Path, content: bytes) -> bool:
    """Write a file unless it exists. Returns whether it was written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # Half a file would never be replaced.
        raise
    return True
