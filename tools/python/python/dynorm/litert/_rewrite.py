"""A rewrite from end to end."""

import errno
import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import BinaryIO, Literal, get_args

from .._write import are_one_file, write_all
from . import _stored
from ._edit import Editor
from ._ethos_u import cpu_part, vela
from ._ethos_u.accuracy import measure_all
from ._ethos_u.choice import Choice
from ._graph import Graph, graphs_of
from ._inputs import Samples, runs_of, signatures
from ._micro import header as _header
from ._micro import promise
from ._micro.lower import lower
from ._micro.run import has_wheel
from ._micro.settle import Settler, Shapes
from ._pack import Packer
from ._prune import decompositions, prune
from ._read import ModelFile, metadata_names, read
from ._report import Report
from ._schema import OPERATOR, Model, ModelError, operator_name, text
from ._search import Search
from ._trial import Trial

Target = Literal["micro", "litert", "ethos-u"]

# Metadata that counts tensors or operators, and what a runtime does without it.
_PLANS = {
    "OfflineMemoryAllocation": ("offline memory plan", "LiteRT Micro will plan the arena itself"),
    "model_control_dependencies": (
        "list of control dependencies",
        "LiteRT will keep the order of all operators that have effects",
    ),
}
# Operators that hide the model, and the compilers that write them.
_COMPILED = {vela.PART: ("an Ethos-U", "Vela"), "custom:DISPATCH_OP": ("an NPU", "LiteRT")}


def rewrite(
    model: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    target: Target = "micro",
    samples: Samples | None = None,
    header: str | os.PathLike[str] | None = None,
    shapes: Shapes | None = None,
    has_kernels: Collection[str] = (),
    accelerator: str | None = None,
) -> Report:
    """Writes `model` to `output`, with one DYNORM operator for each of its norms.

    With `samples`, the report has each new operator's error, and how far the outputs have moved.
    They are an array for the model's input, a tuple with one for each input, or a dictionary with
    either for each signature.

    For the target "litert" that is all, and `load_delegate` runs the result. For "micro" it also
    replaces activations, and refuses a model that LiteRT Micro could not run. These apply then:

    - `header` names the C++ header that registers what the new model needs. By default that is
      `fast_dynorm.h` beside `fast.tflite`. It replaces only a header that it wrote.
    - `shapes` gives the inputs with dynamic axes one shape, or in a dictionary one for each name.
      Without it a dynamic batch becomes 1.
    - `has_kernels` names operators that Micro lacks and your firmware adds, such as `["TILE"]`.

    The target "ethos-u" is "micro" for a model that Vela compiles next, for `accelerator`, by
    default "ethos-u55-128". It replaces only what Vela would leave to the CPU, and norms whose
    chains are inaccurate on the samples. Its header registers what Vela's output needs.

    Raises `ModelError` or `OSError`, and has then written nothing.
    """
    source, output = Path(model), Path(output)
    if target not in get_args(Target):
        raise ModelError(f"the target must be 'micro', 'litert' or 'ethos-u', not {target!r}")
    if target == "litert" and (header or shapes or has_kernels):
        raise ModelError("a header, shapes and kernels are only for the target micro or ethos-u")
    if target != "ethos-u" and accelerator:
        raise ModelError("an accelerator is only for the target ethos-u")
    header = header_path(output, header) if target != "litert" else None
    _check_outputs(source, output, header)
    file, report = read(source), Report(target)
    if target == "ethos-u":
        report.accelerator = accelerator or vela.DEFAULT_ACCELERATOR
    own = [has_kernels] if isinstance(has_kernels, str) else has_kernels
    try:
        files = {output: _rewritten(file, report, samples, shapes, own)}
        if header:
            report.header, report.namespace = str(header), _header.namespace_of(output.stem)
            is_modulated = _stored.has_further_inputs(graphs_of(file.model))
            code = _header.header(output.stem, report.kernels, report.operators, is_modulated)
            files[header] = lambda it: it.write(code.encode())
        write_all(files)
    except ModelError as error:
        raise ModelError(f"{source}: {error}") from error
    return report


def header_path(output: Path, given: str | os.PathLike[str] | None) -> Path:
    return Path(given or output.parent / f"{output.stem}_dynorm.h")


def _check_outputs(source: Path, output: Path, header: Path | None) -> None:
    if header and (are_one_file(header, source) or are_one_file(header, output)):
        raise ModelError(f"{header}: the header would replace a model")
    if header and not _header.may_replace(header):
        raise ModelError(
            f"{header}: this is not a header as dynorm wrote it, and would be lost; move it, or "
            "give the header another path"
        )
    for path in filter(None, (output, header)):
        if path.is_file() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "the file is read-only", str(path))


def _rewritten(
    file: ModelFile,
    report: Report,
    samples: Samples | None,
    shapes: Shapes | None,
    own: Collection[str],
) -> Callable[[BinaryIO], object]:
    """Edits the model and fills the report. The result writes the model, and tries it out."""
    model, is_micro = file.model, report.target != "litert"
    _refuse_fixed(file)
    packer, editor, composites = Packer(file), Editor(model), decompositions(model)
    settled = Settler(editor, shapes) if is_micro else None
    report.notes += settled.notes if settled else []
    runs = [] if samples is None else runs_of(model, samples)
    choice = None
    if report.accelerator:
        on_cpu = vela.left_to_the_cpu(model, packer, report.accelerator)
        choice = Choice(on_cpu, measure_all(file.path, samples, shapes))
    graphs = graphs_of(model, without=composites)
    searches = [Search(it, editor, is_micro, choice.takes if choice else None) for it in graphs]
    norms = [each for search in searches for each in search.norms]
    activations = [each for search in searches for each in search.activations]
    report.left = [each for search in searches for each in search.left]
    for graph in graphs if is_micro else []:
        lower(graph, editor)

    trial = Trial(file.path, report)
    for signature, inputs in runs:
        trial.run_old(Graph(model, signature.subgraph), signature, inputs, norms + activations)
    tried = [signature for signature, _ in runs]
    for signature in (each for each in signatures(model) if tried and each not in tried):
        report.notes.append(
            f"the signature `{signature}` has no samples that fit, and was not run."
        )
    report.replaced, report.activations = (
        [trial.describe(new, choice.reasons[new] if choice else "") for new in it]
        for it in (norms, activations)
    )
    report.warnings += trial.warnings(norms)
    report.warnings += choice.warnings if choice and not runs else []
    if editor.has_changed:
        _tidy(model, composites, packer, report)
    report.kernels = _stored.kernels(model)

    def pack(draft: BinaryIO) -> None:
        packer.write(draft) if editor.has_changed else draft.write(file.data)

    compiled = vela.compiled(pack, report.accelerator) if choice else None
    report.npu_parts = compiled.kinds.count(vela.PART) if compiled else None
    deployed = compiled.file.model if compiled else model
    kinds = {it.kind(each) for it in graphs_of(deployed) for each in it.operators}
    report.operators = sorted(kinds - {f"custom:{OPERATOR}"})
    needs_own = False
    if settled:
        judged = graphs_of(deployed, without=decompositions(deployed))
        needs_own = promise.check_operators(judged, settled.obstacles, own, report.left)
        report.warnings += promise.warnings(judged)

    def write(draft: BinaryIO) -> None:
        pack(draft)
        draft.flush()
        graphs, has_run = graphs_of(model), False
        if is_micro and has_wheel() and not needs_own:
            if compiled:
                has_run = cpu_part.check_by_running(compiled.file)
            else:
                report.arena = promise.check_by_running(Path(draft.name), graphs)
                has_run = report.arena is not None
        if is_micro and not has_run:
            why = "is too slow on it" if has_wheel() else "has no wheel for this computer"
            why = "lacks your own kernels" if needs_own else why
            report.notes.append(
                f"only its operators and types were checked, since LiteRT Micro {why}."
            )
        trial.run_new(Path(draft.name), graphs, has_micro=report.arena is not None)

    return write


def _tidy(model: Model, composites: set[int], packer: Packer, report: Report) -> None:
    for name in filter(_PLANS.__contains__, metadata_names(model)):
        model.metadata = [each for each in model.metadata if text(each.name) != name]
        report.notes.append("the {} no longer fits, and is dropped. {}.".format(*_PLANS[name]))
    prune(model, composites)
    if packer.keeps_old_file:
        report.notes.append(
            "some operators have options from a newer schema, so the old graph stays in the "
            "file, unused. A newer ai-edge-litert gives a smaller file."
        )


def _refuse_fixed(file: ModelFile) -> None:
    """Refuses a model that is past the point where its graph can change."""
    model = file.model
    names = list(map(operator_name, model.operatorCodes))
    for name in filter(_COMPILED.__contains__, names):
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
    # Older releases of the compressor write the metadata, and newer ones the operator.
    if "COMPRESSION_METADATA" in metadata_names(model) or "custom:TFLM_DECODE" in names:
        raise ModelError("the model's tensors are compressed; rewrite it first, then compress it")
