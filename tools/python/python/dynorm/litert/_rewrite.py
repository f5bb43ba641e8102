"""A rewrite from end to end."""

import errno
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._write import are_one_file, write_all
from . import _header, _precision, _stored
from ._edit import Editor
from ._graph import Graph
from ._inputs import batches
from ._match import Norm, Unfit, match
from ._operators import curves
from ._pack import Packer
from ._process import RuntimeFailure
from ._prune import decompositions, prune
from ._read import ModelFile, metadata_names, read
from ._report import Left, Replaced, Report
from ._schema import OPERATOR, ModelError, Operator, operator_name, text

# Metadata that counts tensors or operators, and what a runtime does without it.
_PLANS = {
    "OfflineMemoryAllocation": ("offline memory plan", "LiteRT Micro will plan the arena itself"),
    "model_control_dependencies": (
        "list of control dependencies",
        "LiteRT will keep the order of all operators that have effects",
    ),
}
# Operators that hide the model, and the compilers that write them.
_COMPILED = {"custom:ethos-u": ("an Ethos-U", "Vela"), "custom:DISPATCH_OP": ("an NPU", "LiteRT")}


def rewrite(
    model: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    samples: ArrayLike | tuple[ArrayLike, ...] | None = None,
    header: str | os.PathLike[str] | None = None,
) -> Report:
    """Writes `model` to `output`, with one DYNORM operator for each of its norms.

    With `samples`, the report has each norm's error before and after. They are an array for the
    model's input, or a tuple with one for each input.

    It also writes a C++ header that registers what the new model needs: to `header`, or else beside
    `output`, as `fast_dynorm.h` for `fast.tflite`. That replaces only a header that it wrote.

    Raises `ModelError` or `OSError`, and has then written nothing.
    """
    source, output = Path(model), Path(output)
    header = header_path(output, header)
    if are_one_file(header, source) or are_one_file(header, output):
        raise ModelError(f"{header}: the header would replace a model")
    if not _header.may_replace(header):
        raise ModelError(
            f"{header}: this is not a header as dynorm wrote it, and would be lost; move it, or "
            "give the header another path"
        )
    for path in (output, header):
        if path.is_file() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "the file is read-only", str(path))
    file = read(source)
    try:
        report, write_model = _rewritten(file, samples)
        report.header, report.namespace = str(header), _header.namespace_of(output.stem)
        code = _header.header(output.stem, report.kernels, report.operators)
        write_all({output: write_model, header: lambda it: it.write(code.encode())})
    except ModelError as error:
        raise ModelError(f"{source}: {error}") from error
    return report


def header_path(output: Path, given: str | os.PathLike[str] | None) -> Path:
    return Path(given or output.parent / f"{output.stem}_dynorm.h")


def _rewritten(
    file: ModelFile, samples: ArrayLike | tuple[ArrayLike, ...] | None
) -> tuple[Report, Callable[[BinaryIO], object]]:
    model, report = file.model, Report()
    _refuse_fixed(file)
    arrays = samples if isinstance(samples, tuple) else [] if samples is None else [samples]
    runs = [] if samples is None else batches(Graph(model, 0), arrays, can_resize=True)
    packer, editor, composites = Packer(file), Editor(model), decompositions(model)
    norms = [
        norm
        for index in range(len(model.subgraphs))
        if index not in composites
        for norm in _replace_all(Graph(model, index), editor, report.left)
    ]
    _describe(file, norms, runs, report)
    if norms:
        for name in filter(_PLANS.__contains__, metadata_names(model)):
            model.metadata = [each for each in model.metadata if text(each.name) != name]
            report.notes.append("the {} no longer fits, and is dropped. {}.".format(*_PLANS[name]))
        prune(model, composites)
        if packer.keeps_old_file:
            report.notes.append(
                "some operators have options from a newer schema, so the old graph stays in the "
                "file, unused. A newer ai-edge-litert gives a smaller file."
            )
    report.kernels = _stored.kernels(model)
    used = {each.opcodeIndex for subgraph in model.subgraphs for each in subgraph.operators}
    names = {operator_name(model.operatorCodes[index]) for index in used}
    report.operators = sorted(names - {f"custom:{OPERATOR}"})
    return report, packer.write if norms else lambda it: it.write(file.data)


def _refuse_fixed(file: ModelFile) -> None:
    """Refuses a model that is past the point where its graph can change."""
    model = file.model
    for name in filter(_COMPILED.__contains__, map(operator_name, model.operatorCodes)):
        raise ModelError(
            "the model is compiled for {}, which hides its norms; rewrite the model that you gave "
            "to {}".format(*_COMPILED[name])
        )
    holders = {Path(text(group.name)).name for group in model.externalBufferGroups or []}
    if not holders.isdisjoint(["", file.path.name]):
        raise ModelError(
            "the model finds its weights by their places in its own file, which would change; "
            "convert it with the weights in its buffers, or in another file"
        )
    if "COMPRESSION_METADATA" in metadata_names(model):
        raise ModelError("the model's tensors are compressed; rewrite it first, then compress it")


def _replace_all(graph: Graph, editor: Editor, left: list[Left]) -> list[Norm]:
    """Goes on until nothing changes, since one norm may be the last reader of another's inside."""
    pending = [each for each in graph.operators if len(curves(graph, each)) == 1]
    norms: dict[Operator, Norm] = {}
    while True:
        count, reasons = len(norms), {}
        for curve in filter(graph.position.__contains__, pending):
            try:
                if found := match(graph, curve):
                    norms.update(zip(editor.replace(graph, found), found.norms, strict=True))
            except Unfit as unfit:
                reasons[curve] = Left(graph.name(curve.outputs[0]), graph.index, str(unfit))
        if len(norms) == count:
            break
        # Readers come later, so going backwards frees a whole row of norms in one pass.
        pending = graph.in_order(filter(graph.position.__contains__, reasons))[::-1]
    graph.save()
    left.extend(reasons[each] for each in graph.in_order(reasons))
    return [norms[each] for each in graph.in_order(norms)]


def _describe(
    file: ModelFile, norms: list[Norm], runs: Sequence[tuple[NDArray[Any], ...]], report: Report
) -> None:
    measured: dict[Norm, _precision.Measured] = {}
    in_main = [norm for norm in norms if norm.graph.index == 0]
    if runs and in_main:
        try:
            measured.update(zip(in_main, _precision.measure(file.path, in_main, runs), strict=True))
        except RuntimeFailure as cause:
            report.notes.append(
                f"no errors are measured, since LiteRT cannot run the old model: {cause}"
            )
    for norm in norms:
        graph, formula, errors = norm.graph, norm.formula, measured.get(norm)
        report.replaced.append(
            Replaced(
                kind=formula.layer_kind.name,
                name=graph.name(norm.output),
                subgraph=graph.index,
                channels=formula.layout.channels,
                input_type=graph.dtype(norm.input),
                output_type=graph.dtype(norm.output),
                operators=len(norm.operators),
                parameters={
                    name: float(str(np.float32(it))) for name, it in formula.scalars.items()
                },
                error_before=errors.before if errors else None,
                error_after=errors.after if errors else None,
                groups=formula.layout.groups,
                positions=formula.layout.positions,
            )
        )
        if (warning := _precision.lost_precision(norm, errors)) and warning not in report.warnings:
            report.warnings.append(warning)
