"""Writing a safetensors file whole or not at all."""

import json
import struct
from pathlib import Path
from typing import BinaryIO

from torch import Tensor

from .._write import write_all


def write(path: Path, tensors: dict[str, Tensor], metadata: dict[str, str]) -> None:
    """All tensors are stored as float32."""
    header: dict[str, object] = {"__metadata__": metadata}
    end = 0
    for name, tensor in tensors.items():
        start, end = end, end + 4 * tensor.numel()
        header[name] = {"dtype": "F32", "shape": list(tensor.shape), "data_offsets": [start, end]}
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)

    def write_to(file: BinaryIO) -> None:
        file.write(struct.pack("<Q", len(text)) + text)
        for tensor in tensors.values():
            file.write(tensor.float().numpy().astype("<f4", copy=False).tobytes())

    write_all({path: write_to})


def check_target(path: Path) -> None:
    """Fails before the work that would be lost."""
    if not path.resolve().parent.is_dir():
        raise FileNotFoundError(f"{path}: its folder does not exist")
    if path.exists() and not path.is_file():
        raise OSError(f"{path}: it exists, and is no regular file")
