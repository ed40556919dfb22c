"""The source tree, and the cache of what has been made from it."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from margins.problem import Problem

KEPT_OF_EACH_KIND = 30


def digest(files: Mapping[str, bytes]) -> str:
    hasher = hashlib.sha256()
    for name, content in sorted(files.items()):
        hasher.update(f"{name}\0{len(content)}\0".encode())
        hasher.update(content)
    return hasher.hexdigest()[:12]


def read_files(folder: Path, *patterns: str) -> dict[str, bytes]:
    """The files that match, by their paths within `folder`. Hidden files, such as an editor's, are not."""
    paths = sorted({path for pattern in patterns for path in folder.glob(pattern)})
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and not path.name.startswith(".")
    }


@dataclass(frozen=True)
class Checkout:
    root: Path
    cache: Path

    @classmethod
    def here(cls) -> "Checkout":
        root = Path(__file__).resolve().parents[2]
        return cls(root, root / ".build")

    def read(self, *patterns: str) -> dict[str, bytes]:
        return read_files(self.root, *patterns)

    def cached(self, kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], None]) -> Path:
        """The folder that `make` fills from these inputs.

        It appears by a rename, whole or not at all, so builds that run at once need no lock.
        """
        folder = self.cache / f"{kind}-{digest(inputs)}"
        if folder.is_dir():
            with suppress(OSError):
                os.utime(folder)
            return folder
        try:
            self.cache.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(prefix="draft-", dir=self.cache))
        except OSError as error:
            raise Problem(f"Cannot write to {self.cache}: {error.strerror}.") from error
        try:
            make(draft)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build got there first.
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        self._prune(kind)
        return folder

    def _prune(self, kind: str) -> None:
        with suppress(FileNotFoundError):
            by_last_use = sorted(self.cache.glob(f"{kind}-*"), key=lambda folder: folder.stat().st_mtime)
            for folder in by_last_use[:-KEPT_OF_EACH_KIND]:
                shutil.rmtree(folder, ignore_errors=True)
