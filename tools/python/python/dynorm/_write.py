"""Files that appear whole or not at all."""

import contextlib
import errno
import os
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO


def write_all(files: dict[Path, Callable[[BinaryIO], object]]) -> None:
    """Nothing is replaced until all of the files are on the disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, write in files.items():
            # Through a link, the file is replaced and the link stays.
            target = Path(os.path.realpath(path))
            draft = target.with_name(f".dynorm-{secrets.token_hex(8)}")
            try:
                drafts[draft] = target
                with draft.open("xb") as file:
                    _inherit(target, draft)
                    write(file)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from error
        for draft, target in drafts.items():
            draft.replace(target)
    finally:
        for draft in filter(os.path.exists, drafts):
            draft.unlink()


def _inherit(old: Path, draft: Path) -> None:
    """Gives the empty draft the old file's permissions, so that a private file stays private."""
    try:
        status = old.stat()
    except FileNotFoundError:
        return
    if not old.is_file():
        raise OSError(errno.EINVAL, "this is not a regular file")
    if hasattr(os, "chown"):
        # Only root may give a file away, and others only to their own groups.
        for owner in (-1, status.st_gid), (status.st_uid, -1):
            with contextlib.suppress(PermissionError):
                os.chown(draft, *owner)
    shutil.copystat(old, draft)


def are_one_file(first: Path, second: Path) -> bool:
    if first.exists() and second.exists():
        return first.samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)
