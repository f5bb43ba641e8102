"""Runs Vela, Arm's compiler for the Ethos-U, on a copy of a model."""

import csv
import importlib.metadata
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from .._graph import Graph, graphs_of
from .._pack import Packer
from .._read import ModelFile, read
from .._schema import Model, ModelError, Operator, text

DEFAULT_ACCELERATOR = "ethos-u55-128"
# The operator that stands for each run of the NPU.
PART = "custom:ethos-u"


class Failure(ModelError):
    """Vela has refused a model, or has died of it."""


class Compiled(NamedTuple):
    file: ModelFile
    cycles: int
    """Vela's estimate for the NPU in its default system, without the CPU's work."""

    @property
    def kinds(self) -> list[str]:
        """Those of all its operators."""
        return [it.kind(each) for it in graphs_of(self.file.model) for each in it.operators]


def _version() -> str:
    try:
        return importlib.metadata.version("ethos-u-vela")
    except importlib.metadata.PackageNotFoundError:
        raise ModelError("the target ethos-u needs Vela: pip install ethos-u-vela") from None


def compiled(write: Callable[[BinaryIO], object], accelerator: str) -> Compiled:
    name = f"Vela {_version()}"
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with (folder / "model.tflite").open("wb") as file:
            write(file)
        flags = [f"--accelerator-config={accelerator}", f"--output-dir={folder}"]
        line = [sys.executable, "-m", "ethosu.vela", file.name, *flags]
        run = subprocess.run(line, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        if run.returncode or not (folder / "model_vela.tflite").exists():
            *_, last = [b"", *filter(bytes.strip, run.stdout.splitlines())]
            raise Failure(f"{name} fails with status {run.returncode}: {text(last)}")
        with next(folder.glob("*.csv")).open(newline="") as summary:
            cycles = round(float(next(csv.DictReader(summary))["cycles_total"]))
        return Compiled(read(folder / "model_vela.tflite"), cycles)


def left_to_the_cpu(model: Model, packer: Packer, accelerator: str) -> set[Operator] | None:
    """The operators that Vela does not give to the NPU, or nothing if it fails on the model."""
    # Vela keeps the names of those operators' results, so each tensor gets one of its own.
    tensors = [tensor for subgraph in model.subgraphs for tensor in subgraph.tensors]
    names = [tensor.name for tensor in tensors]
    try:
        for index, tensor in enumerate(tensors):
            tensor.name = b"tensor/%d" % index
        after = graphs_of(compiled(packer.write, accelerator).file.model)
        kept = {name for it in after for each in it.operators for name in _cpu_results(it, each)}
        return {
            each
            for it in graphs_of(model)
            for each in it.operators
            if not kept.isdisjoint(_cpu_results(it, each))
        }
    except Failure:
        return None
    finally:
        for tensor, name in zip(tensors, names, strict=True):
            tensor.name = name


def _cpu_results(graph: Graph, operator: Operator) -> list[str]:
    outputs = [] if graph.kind(operator) == PART else operator.outputs
    return [graph.name(tensor) for tensor in outputs if tensor >= 0]
