"""Keys that are made on first use and kept in the data folder."""

import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def new_secret() -> str:
    return secrets.token_urlsafe(48)


def kept(path: Path, make: Callable[[], str]) -> str:
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(make())
            draft.flush()
            os.fsync(draft.fileno())
            # Of processes that start together, one link wins and all read that whole file.
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
