"""Clips that a chain has in its tensors' ranges, and that one operator in its place would lose.

A converter folds RELU6 and fake quantizing into the range of an integer tensor. But every range
saturates somewhere, and where calibration set it, that is only the chain's error. The file does not
say which is which, so these rules ask whether calibration could have left such a range.
"""

import math
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from .._formulas.formula import Formula
from .._formulas.kinds import Reals
from ._chain import Chain, Step
from ._graph import Range
from ._operators import MOVES

# A calibrated range holds nearly all values of bell-shaped rows. One that loses more is a clip.
_MOST_CLIPPED = 0.02
# Calibration may have seen one small sample. The next then has a value or so outside its range,
_MISSED_VALUES = 1.25
# which is believed up to this share.
_MOST_IF_SMALL = 0.04
# Between the curve and the first end, a range follows the form of real rows, and nobody clips
# mildly there. Evenly spread values give a range that loses 8% of a bell.
_MOST_INSIDE = 0.1
# Enough values to know such a share within a tenth of itself.
_PROBE_VALUES = 1 << 13
# A bell fills a range with this many standard deviations.
_DEVIATIONS = 3
# The largest standard deviation of an element-wise layer's input, in knees.
_WIDEST_BELL = 2
# A value this many times a range's end passes any range that was calibrated beside it.
_PAST_THE_RANGE = 1.25

_Interval: TypeAlias = tuple[float, float]


def first_clip(chain: Chain, formula: Formula, ends: set[int]) -> Step | None:
    """The first step whose range clips. The layer could stop at any of the tensors `ends`."""
    if chain.unrounded and not _saturates_like_the_input(chain, formula):
        return chain.source
    inner = [step for step in chain.steps[:-1] if step.range]
    if not inner or (input := chain.source.range) is None:
        # Floats are unbounded, so any integer tensor clips them.
        return next(iter(inner), None)

    # No rows can tell how far the statistics of real ones spread.
    judged = set(inner) - chain.statistics()
    at_ends = {step for step in judged if step.graph is chain.graph and step.tensor in ends}
    most = min(max(_MOST_CLIPPED, _MISSED_VALUES / chain.size), _MOST_IF_SMALL)
    after = chain.after_the_curve()
    inside = {step: _MOST_INSIDE if step in after else most for step in judged - at_ends}
    with np.errstate(all="ignore"):
        means = _range_of_means(chain) if formula.kind.is_centered else (0, 0)
        spread = min(input.least - means[0], 0), max(input.most - means[1], 0)
        # A clip inside costs the whole norm, so rows of two forms must show it.
        inside = _cutting_bells(chain, inside, _narrower_side(spread), means)
        clips = {
            *_narrowing(chain),
            *_losing_extremes(chain, formula, judged & chain.before_the_curve(), spread),
            *_cutting_bells(chain, inside, spread, means),
            # At an end it costs only time, so the likeliest form decides.
            *_cutting_bells(
                chain, dict.fromkeys(at_ends, most), _likeliest(formula, input), (0, 0)
            ),
        }
    return next((step for step in inner if step in clips), None)


def _saturates_like_the_input(chain: Chain, formula: Formula) -> bool:
    """Whether the input can stand in for the floats before it.

    It can if those serve only the curve, and are cut on their way where the input's range ends.
    """
    before, input = chain.before_the_curve(), chain.source.range
    readers = [step for step in chain.steps if chain.unrounded in step.inputs]
    is_read = sum(chain.source in step.inputs for step in chain.steps) > 1
    if not (input and is_read and before.issuperset(readers)):
        return False
    probe = _spikes(chain, formula, _PAST_THE_RANGE * max(input.least, input.most, key=abs))
    judged = before - chain.statistics()
    with np.errstate(all="ignore"):
        values = chain.values(probe)
        return any(it in judged and it.range and _beyond(x, it.range).any() for it, x in values)


def _spikes(chain: Chain, formula: Formula, value: float) -> Reals:
    """An input that has this value once in each group, and else zeros."""
    group = np.zeros(formula.layout.group_len)
    group[0] = value
    return formula.layout.fill(group, chain.size)


def _narrowing(chain: Chain) -> Iterator[Step]:
    """A QUANTIZE to a smaller range, or one from floats that is only undone again."""
    for step in chain.steps:
        if step.kind == "QUANTIZE" and step.range and (old := _origin(step).range):
            if _beyond(np.array([old.least, old.most]), step.range).any():
                yield step
        elif step.kind == "DEQUANTIZE":
            origin = _origin(step)
            if origin.kind == "QUANTIZE" and not _origin(origin).range:
                yield origin


def _origin(conversion: Step) -> Step:
    """The step that last computed or rounded its input."""
    step = conversion.inputs[0]
    while step.kind in (*MOVES, "DEQUANTIZE"):
        step = step.inputs[0]
    return step


def _range_of_means(chain: Chain) -> _Interval:
    """That of the first statistic that changes its sign with the input."""
    statistics, ones = chain.statistics(), np.ones(chain.size)
    for step, (up, down) in chain.values(np.stack([ones, -ones])):
        # A pool has the range of its input, which tells nothing.
        if step in statistics and step.range == chain.source.range:
            break
        if step in statistics and step.range and (factor := up.flat[0]) == -down.flat[0] != 0:
            least, most = sorted([step.range.least / factor, step.range.most / factor])
            return least, most
    return 0, 0


def _losing_extremes(
    chain: Chain, formula: Formula, steps: set[Step], spread: _Interval
) -> Iterator[Step]:
    """Calibration saw the input's extremes, however rare, and they reached the curve.

    A multiple of the input, such as alpha's product, has just their range. Of the others only half
    is asked, since some calibrators cut each tensor's tails on their own.
    """
    for extreme in spread:
        probe = _spikes(chain, formula, extreme)
        for step, (whole, half) in chain.values(np.stack([probe, probe / 2])):
            if step.is_curve:
                break
            if step in steps and step.range:
                is_multiple = formula.kind.is_element_wise and np.array_equal(whole, 2 * half)
                if _beyond(whole if is_multiple else half, step.range).any():
                    yield step


def _narrower_side(interval: _Interval) -> _Interval:
    """What the usual values fill, if the other side is wider only for its outliers."""
    reach = min(-interval[0], interval[1])
    return -reach, reach


def _likeliest(formula: Formula, input: Range) -> _Interval:
    if formula.kind.is_element_wise:
        # Only outliers lie further out, since a layer that is flat for most values learns nothing.
        reach = _DEVIATIONS * _WIDEST_BELL * formula.knee
        return max(input.least, -reach), min(input.most, reach)
    # A norm takes rows of any size to the same results, so only their symmetry counts.
    narrow = _narrower_side((input.least, input.most))
    return (input.least, input.most) if narrow[1] < input.step else narrow


def _cutting_bells(
    chain: Chain, allowed: dict[Step, float], interval: _Interval, means: _Interval
) -> dict[Step, float]:
    """Those that cut more than their share of a bell, wherever in `means` it stands.

    The bell's two halves fill `interval`.
    """
    if not allowed:
        return {}
    count = math.ceil(_PROBE_VALUES / chain.size) * chain.size
    bell = np.clip(np.random.default_rng(0).standard_normal(count) / _DEVIATIONS, -1, 1)
    bell *= np.where(bell < 0, -interval[0], interval[1])
    found = {}
    for step, values in chain.values(np.add.outer(means, bell)):
        if step in allowed and step.range:
            low, high = values.reshape(2, -1)
            # The best place for the bell puts the step's values nearest to its range's middle.
            shift, middle = high - low, (step.range.least + step.range.most) / 2
            place = np.clip(np.nan_to_num((middle - low) @ shift / (shift @ shift)), 0, 1)
            offset = means[0] + place * (means[1] - means[0])
            is_cut = _beyond(low + place * shift, step.range).mean() > allowed[step]
            if is_cut and _share_changed(chain, step, bell + offset) > allowed[step]:
                found[step] = allowed[step]
    return found


def _share_changed(chain: Chain, step: Step, probes: Reals) -> float:
    """The operator keeps as much of a clip as the result's own range repeats."""
    least, most, one_step = chain.result.range or (-np.inf, np.inf, 0)
    plain, clipped = (np.clip(chain(probes, it), least, most) for it in (None, step))
    return float(np.mean(np.abs(plain - clipped) > one_step))


def _beyond(values: Reals, limits: Range) -> Reals:
    """A step is allowed, since a range is moved until zero is one of its values."""
    return np.asarray((values < limits.least - limits.step) | (values > limits.most + limits.step))
