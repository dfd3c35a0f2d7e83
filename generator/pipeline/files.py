"""Writing files so that neither a failure nor an interruption loses or damages one."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from generator.core.errors import BuildError
from generator.core.words import agree, some

_MOST_NAMED = 40  # files in one message
_CHUNK = 2**18  # bytes


class Locked(BuildError):
    """Another program holds a file open, as PDF viewers do on Windows."""


@contextmanager
def _unless_locked(path: Path) -> Iterator[None]:
    """Turn the errors by which systems report a lock into `Locked`."""
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) or error.errno in (errno.EBUSY, errno.ETXTBSY):
            raise Locked(f"{path} is locked, most likely by a viewer; close it there") from None
        raise


def contents(path: Path) -> bytes:
    """May raise `Locked`, as may the other functions here."""
    with _unless_locked(path):
        return path.read_bytes()


def outdated(files: Mapping[Path, bytes]) -> dict[Path, bytes]:
    """Those that do not have these contents yet."""
    return {
        path: data for path, data in files.items() if not path.is_file() or contents(path) != data
    }


def digest_of_file(path: Path) -> str:
    """The hash of its contents. A whole class's PDF is too large to read at once."""
    combined = hashlib.sha256()
    with _unless_locked(path), path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            combined.update(chunk)
    return combined.hexdigest()


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A scratch file to fill, which then takes the place of `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".answersheet-{os.getpid()}.part")
    try:
        yield scratch
        move_over(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def replace_file(path: Path, data: bytes) -> None:
    """All at once, so that a reader or an interruption finds either the old file or the new."""
    with _replacing(path) as scratch:
        scratch.write_bytes(data)


def copy_file(source: Path, path: Path) -> None:
    """As `replace_file`, with the contents of `source`."""
    with _replacing(path) as scratch:
        shutil.copyfile(source, scratch)


def replace_together(files: Mapping[Path, bytes]) -> None:
    """If one cannot be replaced, the others go back to what they were."""
    with replaced_together(files):
        pass


@contextmanager
def replaced_together(files: Mapping[Path, bytes]) -> Iterator[None]:
    """Replace them in order. They go back, the last first, if that or the block inside fails."""
    replaced: dict[Path, bytes | None] = {}
    try:
        for path, data in files.items():
            before = contents(path) if path.exists() else None
            replace_file(path, data)
            replaced[path] = before
        yield
    except BaseException:
        for path, before in reversed(replaced.items()):
            if before is None:
                path.unlink(missing_ok=True)
            else:
                replace_file(path, before)
        raise


def move_over(source: Path, path: Path) -> None:
    """All at once, so that `source` is gone exactly when `path` has its contents."""
    with _unless_locked(path):
        source.replace(path)


def move_aside(path: Path) -> Path:
    """Give `a.pdf` a name that no build uses: `a.yours.pdf`, or `a.yours-2.pdf` and so on."""
    new_path = path.with_name(f"{path.stem}.yours{path.suffix}")
    number = 1
    while os.path.lexists(new_path):
        number += 1
        new_path = path.with_name(f"{path.stem}.yours-{number}{path.suffix}")
    with _unless_locked(path):
        path.rename(new_path)
    return new_path


def write_new(files: Mapping[Path, bytes]) -> None:
    """Write all of these files or none. One that exists may stay only if it is the same.

    No record is kept, since these files are the user's from now on.
    """
    taken = [str(path) for path, data in files.items() if _holds_other_than(path, data)]
    if taken:
        exist = agree(len(taken), "already exists", "already exist")
        remedy = f"move {agree(len(taken), 'it', 'them')}, or choose another place"
        raise BuildError(f"{some(taken, _MOST_NAMED)} {exist}, so nothing was written; {remedy}")
    for path, data in files.items():
        if not path.exists():
            replace_file(path, data)


def _holds_other_than(path: Path, data: bytes) -> bool:
    if path.is_symlink():
        return True
    if path.is_file():
        return path.read_bytes() != data
    return path.exists()
