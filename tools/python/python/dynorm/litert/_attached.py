"""What follows a model in its file: as a rule a zip archive, with labels or a vocabulary."""

import io
import lzma
import struct
import zipfile
import zlib
from typing import BinaryIO

from ._schema import ModelError

_END_MARK = b"PK\x05\x06"
# The record that ends an archive. Its last field is the length of a comment that follows.
_END_RECORD = struct.Struct("<20xH")
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


def write_attached(tail: bytes, output: BinaryIO) -> None:
    """Copies every byte, but an archive is written anew, since it has offsets into the file."""
    mark = len(tail)
    while (mark := tail.rfind(_END_MARK, 0, mark)) >= 0:
        end = mark + _END_RECORD.size
        try:
            archive = zipfile.ZipFile(io.BytesIO(tail[:end]))
        except _DAMAGE:
            continue
        if entries := archive.infolist():
            comment_end = end + _END_RECORD.unpack_from(tail, mark)[0]
            output.write(tail[: max(min(entry.header_offset for entry in entries), 0)])
            _copy(archive, tail[end:comment_end], output)
            tail = tail[comment_end:]
            break
    output.write(tail)


def _copy(old: zipfile.ZipFile, comment: bytes, output: BinaryIO) -> None:
    with zipfile.ZipFile(output, "w") as new:
        new.comment = comment
        for entry in old.infolist():
            try:
                content = old.read(entry)
            except (*_DAMAGE, OSError) as error:
                raise ModelError(
                    f"its attached file {entry.filename!r} cannot be read: {error}"
                ) from error
            new.writestr(entry, content)
