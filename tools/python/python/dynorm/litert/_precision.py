"""How far each norm is from its formula, and whether its input still has the bits that it needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._arrays import run
from ._chain import Chain
from ._identify import LARGE, centered_row
from ._match import Norm
from ._operators import BOUNDS, curves
from ._process import run_apart
from ._report import short_name

# Normal values that fill an int8 have a spread of 32 steps. This is an eighth of that.
_FEW_STEPS = 4
_ADVICE = "No operator can restore that. Convert the model with 16-bit activations (int16x8)."


@dataclass
class Measured:
    before: float = 0
    after: float = 0
    # The sum over the runs of the magnitude, in steps, that nine in ten inputs stay below.
    usual_steps: float = 0


def measure(
    model: Path, norms: list[Norm], runs: Sequence[tuple[NDArray[Any], ...]]
) -> list[Measured]:
    """Runs the old model on LiteRT's reference kernels, and each layer on what its chain got."""
    results = [Measured() for _ in norms]

    def compare(tensors: dict[int, NDArray[Any]]) -> None:
        for norm, result in zip(norms, results, strict=True):
            x, old = tensors[norm.input], tensors[norm.output]
            result.before = max(result.before, _error(norm, x, old))
            result.after = max(result.after, _error(norm, x, run(norm.words, x, old.dtype)))
            if x.dtype != np.float32:
                steps = np.abs(x - norm.graph.zero_points(norm.input)[0])
                result.usual_steps += float(np.quantile(steps, 0.9)) / len(runs)

    wanted = {tensor for norm in norms for tensor in (norm.input, norm.output)}
    run_apart(compare, _on_litert, model.absolute(), runs, wanted)
    return results


def _on_litert(
    model: Path, runs: Sequence[tuple[NDArray[Any], ...]], wanted: set[int]
) -> Iterator[dict[int, NDArray[Any]]]:
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

    interpreter = Interpreter(
        model_content=model.read_bytes(),
        experimental_op_resolver_type=OpResolverType.BUILTIN_REF,
        experimental_preserve_all_tensors=True,
    )
    indices = [details["index"] for details in interpreter.get_input_details()]
    for index, array in zip(indices, runs[0], strict=True):
        interpreter.resize_tensor_input(index, array.shape)
    interpreter.allocate_tensors()
    for inputs in runs:
        for index, array in zip(indices, inputs, strict=True):
            interpreter.set_tensor(index, array)
        interpreter.invoke()
        yield {tensor: interpreter.get_tensor(tensor) for tensor in wanted}


def _error(norm: Norm, x: NDArray[Any], y: NDArray[Any]) -> float:
    graph, (least, most), step = norm.graph, BOUNDS[norm.activation], 1.0
    if output := graph.range(norm.output):
        least, most, step = max(least, output.least), min(most, output.most), output.step
    with np.errstate(all="ignore"):
        exact, got = norm.formula(graph.reals(norm.input, x)).ravel(), graph.reals(norm.output, y)
        errors = np.abs(np.clip(got.ravel(), least, most) - np.clip(exact, least, most))
    # A chain with an eps of 0 gives NaN for a row of zeros, and JSON has no infinity.
    return float(np.nan_to_num(errors / step, nan=float(np.finfo(np.float32).max)).max())


def lost_precision(norm: Norm, measured: Measured | None) -> str | None:
    """A warning if outliers have stretched an int8 input's scale far past its usual values."""
    graph = norm.graph
    if graph.dtype(norm.input) != "int8":
        return None
    if measured:
        # For normal values this quantile is 1.6 times their spread.
        steps = measured.usual_steps / 1.6
        finding = f"nine in ten of its values are within {measured.usual_steps:.1f} steps of zero"
    elif norm.formula.kind.is_element_wise:
        steps = norm.formula.knee / graph.scales(norm.input)[0]
        finding = f"the layer's whole slope lies within {steps:.1f} steps of zero"
    else:
        steps = _lowest_amplitude(norm) / graph.scales(norm.input)[0]
        finding = f"the smallest row seen in calibration has a spread of {steps:.1f} steps"
    if not steps < _FEW_STEPS:
        return None
    name = short_name(graph.name(norm.input))
    return (
        f"the int8 input `{name}` of the {norm.formula.layer_kind.name} has lost most of its "
        f"precision to outliers: {finding}. {_ADVICE}"
    )


def _lowest_amplitude(norm: Norm) -> float:
    """The reciprocal root's calibrated range ends at what the smallest row gave it."""
    holder, curve = curves(norm.graph, norm.curve)[0]
    root = holder.range(curve.outputs[0])
    if not root or (holder.kind(curve), holder.dtype(curve.outputs[0])) != ("RSQRT", "int8"):
        return np.inf
    graph, layout = norm.graph, norm.formula.layout
    # The root's argument may be a multiple of the mean square, which a row shows.
    row = LARGE * centered_row(layout.group_len)
    chain = Chain(graph, norm.input, norm.operators)
    with np.errstate(all="ignore"):
        argument = chain.argument(layout.fill(row, chain.size))[0]
        return float(np.sqrt(np.mean(row * row) / argument) / root.most)
