"""Running a model to write down its norms."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from . import _file
from ._survey import survey


@dataclass(frozen=True)
class Recording:
    """What `record` found, by the modules' names."""

    layers: dict[str, dict[str, Any]]
    """Each norm's `kind`, `channels`, `groups` and scalars."""
    unsupported: dict[str, str]
    """Why each other norm is left out."""


def record(
    model: nn.Module,
    batches: Iterable[Any],
    path: str | os.PathLike[str],
    *,
    max_values: int = 2**18,
) -> Recording:
    """Finds the model's norms by what they compute, and writes a file for `dynorm export`.

    The model runs in evaluation mode, and is left as it was. A batch is a tensor, a tuple or list
    of arguments, or a mapping of keyword arguments. Use data like the device's, since the samples
    set the integer scales.

    Each layer keeps a uniform draw of rows with up to `max_values` values, and the rows with its
    extreme inputs and outputs. A GroupNorm keeps whole samples, and at least one.
    """
    _file.check_target(Path(path))
    watches = survey(model, batches, max_values)
    recording = Recording({}, {})
    tensors: dict[str, Tensor] = {}
    for name, watch in watches.items():
        if watch.reason is not None:
            recording.unsupported[name] = watch.reason
        if (formula := watch.formula) is None:
            continue
        layout, weight, bias = formula.layout, formula.weight, formula.bias
        shape = {"kind": formula.kind.name, "channels": layout.channels, "groups": layout.groups}
        recording.layers[name] = shape | formula.scalars
        parts = {"weight": torch.from_numpy(weight)} if (weight != 1).any() else {}
        parts |= {"bias": torch.from_numpy(bias)} if bias.any() else {}
        for count, (x, y) in enumerate(watch.samples.pairs(), 1):
            ending = f"_{count}" if count > 1 else ""
            parts |= {f"input{ending}": x, f"output{ending}": y}
        tensors |= {f"{name}.{part}" if name else part: value for part, value in parts.items()}
    description = {"version": 1, "layers": recording.layers, "unsupported": recording.unsupported}
    _file.write(Path(path), tensors, {"dynorm": json.dumps(description, allow_nan=False)})
    return recording
