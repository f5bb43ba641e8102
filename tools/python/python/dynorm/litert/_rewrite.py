"""A rewrite from end to end."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _edit, _precision, _stored
from ._evaluate import curves
from ._graph import Graph
from ._header import header as header_text
from ._inputs import batches
from ._match import Norm, Unfit, match
from ._pack import Packer
from ._read import ModelFile, metadata_names, read
from ._report import Left, Replaced, Report
from ._schema import OPERATOR, Model, ModelError, Operator, operator_name, text
from ._write import write_all

_MEMORY_PLAN = "OfflineMemoryAllocation"
_PARAMETERS = {"rmsnorm": "eps", "layernorm": "eps", "dyt": "alpha", "dyisru": "beta"}


def rewrite(
    model: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    samples: ArrayLike | tuple[ArrayLike, ...] | None = None,
    header: str | os.PathLike[str] | None = None,
    version: int = 2,
) -> Report:
    """Writes `model` to `output`, with one DYNORM operator for each of its norms.

    With `samples`, the report has each norm's error before and after. They are an array for the
    model's input, or a tuple with one for each input.

    It also writes a C++ header that registers what the new model needs: to `header`, or else beside
    `output`, as `fast_dynorm.h` for `fast.tflite`.

    `version` is that of the integer layers' format. Give 1 for firmware that knows no other.

    Raises `ModelError` or `OSError`, and has then written nothing.
    """
    if version not in (1, 2):
        raise ModelError(f"the format's version is 1 or 2, not {version}")
    source, output = Path(model), Path(output)
    header = Path(header or output.parent / f"{output.stem}_dynorm.h")
    if header.resolve() in (source.resolve(), output.resolve()):
        raise ModelError(f"{header}: the header would replace a model")
    file = read(source)
    try:
        report, pieces = _rewritten(file, samples, version)
    except ModelError as error:
        raise ModelError(f"{source}: {error}") from error
    report.header = str(header)
    code = header_text(output.stem, report.kernels, report.operators)
    write_all({output: pieces, header: [code.encode()]})
    return report


def _rewritten(
    file: ModelFile, samples: ArrayLike | tuple[ArrayLike, ...] | None, version: int
) -> tuple[Report, list[bytes | memoryview]]:
    model, report = file.model, Report()
    _refuse_compiled(model)
    arrays = samples if isinstance(samples, tuple) else [] if samples is None else [samples]
    runs = [] if samples is None else batches(Graph(model, 0), arrays)
    packer, decompositions = Packer(file), _edit.decompositions(model)
    norms = [
        norm
        for index in range(len(model.subgraphs))
        if index not in decompositions
        for norm in _replace_all(model, index, version, report.left)
    ]
    _describe(file, norms, runs, report)
    if norms:
        if _MEMORY_PLAN in metadata_names(model):
            model.metadata = [each for each in model.metadata if text(each.name) != _MEMORY_PLAN]
            report.notes.append(
                "the offline memory plan no longer fits, and is dropped. LiteRT Micro will plan "
                "the arena when it starts."
            )
        _edit.prune(model, decompositions)
        if packer.keeps_old_file:
            report.notes.append(
                "some operators have options from a newer schema, so the old graph stays in the "
                "file, unused. A newer ai-edge-litert gives a smaller file."
            )
    report.kernels = _stored.kernels(model)
    used = {each.opcodeIndex for subgraph in model.subgraphs for each in subgraph.operators}
    names = {operator_name(model.operatorCodes[index]) for index in used}
    report.operators = sorted(names - {f"custom:{OPERATOR}"})
    return report, packer.pack() if norms else [memoryview(file.data)]


def _refuse_compiled(model: Model) -> None:
    if "custom:ethos-u" in map(operator_name, model.operatorCodes):
        raise ModelError(
            "the model is compiled for an Ethos-U, which hides its norms; rewrite the model that "
            "you gave to Vela"
        )
    if "COMPRESSION_METADATA" in metadata_names(model):
        raise ModelError("the model's tensors are compressed; rewrite it first, then compress it")


def _replace_all(model: Model, index: int, version: int, left: list[Left]) -> list[Norm]:
    """Goes on until nothing changes, since one norm may be the last reader of another's inside."""
    graph = Graph(model, index)
    pending = [each for each in graph.operators if len(curves(graph, each)) == 1]
    norms: dict[Operator, Norm] = {}
    while True:
        count, reasons = len(norms), {}
        for curve in pending:
            try:
                found = match(graph, curve, version) if curve in graph.position else None
            except Unfit as unfit:
                reasons[curve] = Left(graph.name(curve.outputs[0]), index, str(unfit))
                continue
            if found:
                norms.update(zip(_edit.replace(graph, found), found.norms, strict=True))
                graph = Graph(model, index)
        if len(norms) == count:
            left.extend(reasons.values())
            return [norms[each] for each in graph.operators if each in norms]


def _describe(
    file: ModelFile, norms: list[Norm], runs: Sequence[tuple[NDArray[Any], ...]], report: Report
) -> None:
    measured: dict[Norm, _precision.Measured] = {}
    in_main = [norm for norm in norms if norm.graph.index == 0]
    if runs and in_main:
        try:
            measured.update(zip(in_main, _precision.measure(file.path, in_main, runs), strict=True))
        except (RuntimeError, ValueError) as error:
            cause = text(" ".join(str(error).split()).encode())
            report.notes.append(
                f"no errors are measured, since LiteRT cannot run the old model: {cause}"
            )
    for norm in norms:
        graph, formula, errors = norm.graph, norm.formula, measured.get(norm)
        report.replaced.append(
            Replaced(
                kind=formula.layer_kind,
                name=graph.name(norm.output),
                subgraph=graph.index,
                channels=formula.layout.channels,
                input_type=graph.dtype(norm.input),
                output_type=graph.dtype(norm.output),
                operators=len(norm.chain),
                parameters={_PARAMETERS[formula.kind]: float(str(np.float32(formula.parameter)))},
                error_before=errors.before if errors else None,
                error_after=errors.after if errors else None,
                groups=formula.layout.groups,
                positions=formula.layout.positions,
            )
        )
        if (warning := _precision.lost_precision(norm, errors)) and warning not in report.warnings:
            report.warnings.append(warning)
