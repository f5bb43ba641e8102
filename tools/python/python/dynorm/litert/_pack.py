"""From the schema's objects to a file's bytes, without losing what the schema does not know."""

import functools
import struct
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any, BinaryIO

import flatbuffers

from ._attached import write_attached
from ._read import ModelFile
from ._schema import ModelError, schema

# What the schema asks of a buffer, and what kernels rely on.
_ALIGNMENT = 16


class Packer:
    """Make it before the model is edited, while its objects still match the file's tables.

    Options from a newer schema cannot be copied, since nothing tells which of their fields point
    elsewhere. A model that has some is written in front of its old file, and points into that.
    """

    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._end = len(file.data) + -len(file.data) % _ALIGNMENT
        self._old_data: dict[int, int] = {}
        self.keeps_old_file = False
        root = schema.Model.GetRootAs(file.data)
        # Too small a value would only carry a few unused bytes along.
        self._model_end = file.content_end
        for table in _tables(root):
            self._model_end = max(self._model_end, table._tab.Pos + _vtable(table._tab)[1])
            if _has_unknown_fields(table._tab, type(table).__name__):
                raise ModelError(
                    f"the model has a newer kind of {type(table).__name__} than ai-edge-litert "
                    "knows; upgrade that package"
                )
        for index, subgraph in enumerate(file.model.subgraphs):
            stored = root.Subgraphs(index)
            for place, operator in enumerate(subgraph.operators):
                old = stored.Operators(place)
                self._keep_if_unknown(operator, "builtinOptions", old.BuiltinOptions())
                self._keep_if_unknown(operator, "builtinOptions2", old.BuiltinOptions2())
        for index, buffer in enumerate(file.model.buffers if self.keeps_old_file else []):
            table = root.Buffers(index)._tab
            if field := table.Offset(4):
                self._old_data[id(buffer)] = self._end - table.Indirect(table.Pos + field)
        # These keep the identities above from being used again.
        self._old_buffers = list(file.model.buffers)

    def _keep_if_unknown(self, operator: Any, field: str, table: Any) -> None:
        options = getattr(operator, field)
        if table is None or (
            options and not _has_unknown_fields(table, type(options).__name__[:-1])
        ):
            return
        offset = self._end - table.Pos
        setattr(operator, field, SimpleNamespace(Pack=lambda _: offset))
        self.keeps_old_file = True

    def write(self, output: BinaryIO) -> None:
        """The edited model, and whatever followed the old one in its file."""
        data, model = self._file.data, self._file.model
        new = sum(len(b.data) for b in model.buffers if b.data is not None and not self._is_old(b))
        # A builder that has to grow doubles, so this leaves room for the tables too.
        tables_len = (1 << 16) + 1024 * sum(len(each.tensors) for each in model.subgraphs)
        builder = flatbuffers.Builder(new + self._end * self.keeps_old_file + tables_len)
        builder.Prep(_ALIGNMENT, 0)
        if self.keeps_old_file:
            builder.Pad(self._end - len(data))
            _byte_vector(builder, data)
        tables = [self._pack_buffer(builder, buffer) for buffer in model.buffers]
        packed = schema.ModelT()
        vars(packed).update(vars(model))
        packed.buffers = [SimpleNamespace(Pack=lambda _, table=table: table) for table in tables]
        builder.Finish(packed.Pack(builder), b"TFL3")
        output.write(memoryview(builder.Bytes)[builder.Head() :])
        tail = bytes(memoryview(data)[self._model_end :])
        if tail.strip(b"\0"):
            write_attached(tail, output)

    def _is_old(self, buffer: Any) -> bool:
        return id(buffer) in self._old_data

    def _pack_buffer(self, builder: Any, buffer: Any) -> Any:
        vector = self._old_data.get(id(buffer))
        if vector is None and buffer.data is not None and len(buffer.data):
            builder.Prep(_ALIGNMENT, len(buffer.data))
            vector = _byte_vector(builder, buffer.data)
        schema.BufferStart(builder)
        if vector is not None:
            schema.BufferAddData(builder, vector)
        return schema.BufferEnd(builder)


def _byte_vector(builder: Any, data: Any) -> Any:
    """The builder's own functions copy the data twice on its way."""
    builder.StartVector(1, len(data), 1)
    builder.head -= len(data)
    memoryview(builder.Bytes)[builder.head : builder.head + len(data)] = data
    return builder.EndVector()


def _tables(root: Any) -> Iterator[Any]:
    """All that is written anew, but for the operators' options."""

    def children(table: Any, *fields: str) -> Iterator[Any]:
        for field in fields:
            yield from map(getattr(table, field), range(getattr(table, f"{field}Length")()))

    yield root
    yield from children(root, "OperatorCodes", "Buffers", "Metadata", "SignatureDefs", "Subgraphs")
    yield from children(root, "ExternalBufferGroups", "ExternalBuffers")
    for subgraph in children(root, "Subgraphs"):
        yield from children(subgraph, "Operators")
        for tensor in children(subgraph, "Tensors"):
            yield from filter(None, (tensor, tensor.Quantization(), tensor.Sparsity()))


def _vtable(table: Any) -> tuple[int, ...]:
    """Its own length, the table's, and then the offset of each field, or 0."""
    try:
        start = table.Pos - struct.unpack_from("<i", table.Bytes, table.Pos)[0]
        (length,) = struct.unpack_from("<H", table.Bytes, start)
        return struct.unpack_from(f"<{max(length // 2, 2)}H", table.Bytes, start)
    except struct.error as error:
        raise ModelError("the model is truncated or damaged") from error


def _has_unknown_fields(table: Any, name: str) -> bool:
    return any(_vtable(table)[2 + _known_fields(name) :])


@functools.cache
def _known_fields(name: str) -> int:
    known: list[int] = []
    getattr(schema, f"{name}Start")(SimpleNamespace(StartObject=known.append))
    return known[0]
