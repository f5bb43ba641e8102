"""How far each new operator is from its formula, and whether its input has bits enough."""

import itertools
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._arrays import run
from .._formulas.guesses import LARGE, centered_row
from .._formulas.kinds import Reals
from . import _ordinary
from ._chain import Chain
from ._inputs import Runs, Signature
from ._modulation import with_inputs
from ._operators import BOUNDS, curves
from ._process import run_apart
from ._replacement import Replacement
from ._report import short_name

# Normal values that fill an int8 have a spread of 32 steps. This is an eighth of that.
_FEW_STEPS = 4
_ADVICE = (
    "No operator can restore that. Try 16-bit activations (int16x8), with a scale for each channel "
    "of the weights where the runtime allows it, and compare both models with the float one."
)


@dataclass
class Measured:
    before: float = 0
    after: float = 0
    # The sum over the runs of the magnitude, in steps, that nine in ten inputs stay below.
    usual_steps: float = 0
    # The sums over the runs of the exact results' variance, and of both mean squared errors.
    signal: float = 0
    noise_before: float = 0
    noise_after: float = 0

    @property
    def decibels(self) -> tuple[float, float]:
        """The signal-to-noise ratios of the chain and of the new operator."""
        signal, before, after = (
            10 * math.log10(max(it, 1e-30))
            for it in (self.signal, self.noise_before, self.noise_after)
        )
        return signal - before, signal - after


def measure(
    model: Path, kernels: str, signature: Signature, runs: Runs, layers: list[Replacement]
) -> list[Measured]:
    """Runs the old model on these of LiteRT's kernels, and each layer on what its chain got."""
    results = [Measured() for _ in layers]

    def compare(tensors: list[NDArray[Any]]) -> None:
        taken = iter(tensors)
        for new, result in zip(layers, results, strict=True):
            old, x, *further = itertools.islice(taken, 1 + len(new.inputs))
            exact, y = _exact(new, x, further), run(new.words, x, old.dtype, further=further)
            exact, before, after = (
                _in_steps(new, it)
                for it in (exact, *(new.graph.reals(new.output, it) for it in (old, y)))
            )
            before, after = _errors(before, exact), _errors(after, exact)
            result.before = max(result.before, float(before.max()))
            result.after = max(result.after, float(after.max()))
            result.signal += float(np.nan_to_num(exact, posinf=0, neginf=0).var())
            result.noise_before += float(np.mean(before**2))
            result.noise_after += float(np.mean(after**2))
            if x.dtype != np.float32:
                steps = np.abs(x - new.graph.zero_points(new.input)[0])
                result.usual_steps += float(np.quantile(steps, 0.9)) / len(runs)

    wanted = [tensor for new in layers for tensor in (new.output, *new.inputs)]
    run_apart(compare, _ordinary.tensors, model.absolute(), kernels, signature, runs, wanted)
    return results


def _exact(norm: Replacement, x: NDArray[Any], further: list[NDArray[Any]]) -> Reals:
    pairs = zip(norm.further.items(), further, strict=True)
    values = {role: norm.graph.reals(tensor, it) for (role, tensor), it in pairs}
    with np.errstate(all="ignore"):
        return with_inputs(norm.formula, values, norm.graph.reals(norm.input, x))


def _in_steps(norm: Replacement, reals: Reals) -> Reals:
    """Clamped as the output is. Floats have steps of 1."""
    (least, most), step = BOUNDS[norm.clamp], 1.0
    if output := norm.graph.range(norm.output):
        least, most, step = max(least, output.least), min(most, output.most), output.step
    return np.clip(reals.ravel(), least, most) / step


def _errors(got: Reals, exact: Reals) -> Reals:
    # A chain with an eps of 0 gives NaN for a row of zeros, and JSON has no infinity.
    with np.errstate(all="ignore"):
        return np.asarray(np.fmin(np.abs(got - exact), float(np.finfo(np.float32).max)))


def lost_precision(norms: dict[Replacement, Measured | None]) -> list[str]:
    """One warning for all int8 inputs that outliers have stretched far past their usual values."""
    found = {}
    for norm, measured in norms.items():
        if (loss := _loss(norm, measured)) and loss[0] < _FEW_STEPS:
            found[norm.graph.index, norm.input] = *loss, norm
    if not found:
        return []
    _, finding, norm = min(found.values(), key=lambda it: it[0])
    name = short_name(norm.graph.name(norm.input))
    others = f" That is the worst of {len(found)} such inputs." * (len(found) > 1)
    return [
        f"the int8 input `{name}` of the {norm.formula.layer_kind.name} has lost most of its "
        f"precision to outliers: {finding}.{others} {_ADVICE}"
    ]


def _loss(norm: Replacement, measured: Measured | None) -> tuple[float, str] | None:
    """The spread of an int8 input's usual values in steps, and what shows it."""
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
    return steps, finding


def _lowest_amplitude(norm: Replacement) -> float:
    """The reciprocal root's calibrated range ends at what the smallest row gave it."""
    holder, curve = curves(norm.graph, norm.curve)[0]
    root = holder.range(curve.outputs[0])
    if not root or (holder.kind(curve), holder.dtype(curve.outputs[0])) != ("RSQRT", "int8"):
        return np.inf
    graph, layout = norm.graph, norm.formula.layout
    # The root's argument may be a multiple of the mean square, which a row shows.
    row = LARGE * centered_row(layout.group_len)
    given = {tensor: np.ones(graph.shape(tensor)) for tensor in norm.further.values()}
    chain = Chain(graph, norm.input, norm.operators, given)
    with np.errstate(all="ignore"):
        argument = chain.argument(layout.fill(row, chain.size))[0]
        return float(np.sqrt(np.mean(row * row) / argument) / root.most)
