"""From a file to the schema's objects, with every index checked."""

import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ._references import (
    Reference,
    indices,
    scale_tensors,
    used_buffers,
    used_codes,
    used_subgraphs,
    used_tensors,
)
from ._schema import Model, ModelError, schema, text

# A flatbuffer ends at 2 GiB, and one with unknown operators is written around a copy of itself.
LARGEST = 1 << 30
_FOREIGN = {
    b"version https://git-lfs": "a Git LFS pointer; fetch the model with `git lfs pull`",
    b"PK\x03\x04": "a zip archive, such as a Keras or PyTorch model; convert it first",
    b"\x89HDF": "an HDF5 file, such as a Keras model; convert it first",
    b"GGUF": "a GGUF model",
    b"\x93NUMPY": "a NumPy array",
}


@dataclass(frozen=True)
class ModelFile:
    path: Path
    data: bytearray
    model: Model
    # Where the last name or constant ends.
    content_end: int


class _StrictBytes(bytearray):
    """The schema's reader takes names as slices, which would hide a cut through one."""

    names_end = 0

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice) and key.stop:
            if key.stop >= len(self):
                raise IndexError("a name has no end")
            self.names_end = max(self.names_end, key.stop + 1)
        return super().__getitem__(key)


def read(path: Path) -> ModelFile:
    size = path.stat().st_size
    if size > LARGEST:
        raise ModelError(f"{path}: the file has {size:,} bytes, and the limit is 1 GiB")
    data = _StrictBytes(size)
    with path.open("rb") as file:
        file.readinto(data)
    if not data.startswith(b"TFL3", 4):
        raise ModelError(f"{path}: {_what_else(data)}")
    try:
        model = schema.ModelT.InitFromPackedBuf(data, 0)
        _normalize(model, data)
        _check_indices(model)
    except (struct.error, IndexError, ValueError, TypeError, OverflowError) as error:
        raise ModelError(f"{path}: the model is truncated or damaged") from error
    if model.version != 3:
        raise ModelError(f"{path}: the model has version {model.version} of the schema, not 3")
    return ModelFile(path, data, model, max(data.names_end, _data_end(model, data)))


def metadata_names(model: Model) -> list[str]:
    return [text(entry.name) for entry in model.metadata or []]


def _what_else(data: bytearray) -> str:
    if len(data) < 8:
        return "the file is truncated" if data else "the file is empty"
    found = next((name for start, name in _FOREIGN.items() if data.startswith(start)), None)
    if data.startswith(b'{"', 8):
        found = "a safetensors file, which `dynorm export` reads"
    return "this is not a .tflite model" + (f" but {found}" if found else "")


def _normalize(model: Model, data: bytearray) -> None:
    """Makes absent lists empty, and takes in the data that large models keep after the graph."""
    model.buffers, model.operatorCodes = model.buffers or [], model.operatorCodes or []
    for buffer in model.buffers:
        if buffer.offset > 1:
            buffer.data = np.frombuffer(data, np.uint8, buffer.size, buffer.offset)
            buffer.offset = buffer.size = 0
    for subgraph in model.subgraphs:
        subgraph.tensors, subgraph.operators = subgraph.tensors or [], subgraph.operators or []
        for holder in (subgraph, *subgraph.operators):
            holder.inputs, holder.outputs = _list(holder.inputs), _list(holder.outputs)
        for operator in subgraph.operators:
            if operator.largeCustomOptionsOffset > 1:
                place = operator.largeCustomOptionsSize, operator.largeCustomOptionsOffset
                operator.customOptions = np.frombuffer(data, np.uint8, *place)
                operator.largeCustomOptionsOffset = operator.largeCustomOptionsSize = 0


def _data_end(model: Model, data: bytearray) -> int:
    operators = [each for subgraph in model.subgraphs for each in subgraph.operators]
    arrays = [each.data for each in model.buffers] + [each.customOptions for each in operators]
    # They are all views of the file.
    start = np.frombuffer(data, np.uint8).ctypes.data
    return max((it.ctypes.data + len(it) - start for it in arrays if it is not None), default=0)


def _list(tensors: Any) -> list[int]:
    return [] if tensors is None else list(tensors.tolist())


def _check_indices(model: Model) -> None:
    def check(references: list[Reference], among: list[Any], least: int = 0) -> None:
        if not all(least <= index < len(among) for index in indices(references)):
            raise IndexError("an index is out of range")

    if not model.subgraphs:
        raise IndexError("there is no subgraph")
    check(used_subgraphs(model), model.subgraphs)
    check(used_buffers(model), model.buffers)
    check(used_codes(model), model.operatorCodes)
    for subgraph, references in zip(model.subgraphs, used_tensors(model), strict=True):
        check([(subgraph, "inputs"), (subgraph, "outputs")], subgraph.tensors)
        scales = [each for tensor in subgraph.tensors for each in scale_tensors(tensor)]
        check(references + scales, subgraph.tensors, least=-1)
