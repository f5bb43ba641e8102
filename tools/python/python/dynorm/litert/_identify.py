"""Which layer a chain computes, found from its results alone.

A few probes give the parameters that it must have if it is a layer. Random rows then show whether
it is one.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .._formulas.checks import agrees
from .._formulas.formula import Formula
from .._formulas.kinds import GROUP_NORM, KINDS, L2_NORM, LAYER_NORM, RMS_NORM, Kind, Reals
from .._formulas.layout import Layout, layouts
from .._formulas.probe import odd_and_even
from ._chain import Chain

_LONGEST_ROW = 1 << 16
# At this magnitude eps or beta no longer counts.
LARGE = 2.0**40


def centered_row(channels: int) -> Reals:
    """Its mean is 0, so it is the same to both norms, and none of its values is 0."""
    return np.append(np.ones(channels - 1), 1 - channels)


def identify(chain: Chain, is_tanh: bool, spares_a_reshape: bool = False) -> Formula | None:
    def is_wanted(guess: Formula) -> bool:
        fills_a_row = (guess.layout.channels,) == chain.shape[-1:] and guess.layout.positions == 1
        return _needs_its_groups(guess) or (spares_a_reshape and fills_a_row)

    with np.errstate(all="ignore"):
        guesses = filter(is_wanted, _guesses(chain, is_tanh))
        return next((it for it in guesses if agrees(it, chain, chain.size)), None)


def holds_at_any_length(chain: Chain, formula: Formula) -> bool:
    """An axis with a placeholder of 1 can be summed over or moved without any effect."""
    resized = chain.resized()
    try:
        with np.errstate(all="ignore"):
            return resized is None or agrees(formula, resized, resized.size)
    except ValueError:
        return False


def _guesses(chain: Chain, is_tanh: bool) -> Iterator[Formula]:
    size, last_axis = chain.size, math.prod(chain.shape[-1:])
    shapes = chain.shape, chain.graph.shape(chain.result.tensor)

    def formula(kind: Kind, layout: Layout, parameter: float, group: Reals) -> Formula:
        probe = layout.fill(group, size)
        odd, even = odd_and_even(layout.gather(chain(probe))[0], layout.gather(chain(-probe))[0])
        parts = odd / kind.curve(group, parameter), even
        weight, bias = (layout.of_channels(part).astype(np.float32) for part in parts)
        return Formula(kind, layout, {kind.scalars[0]: float(np.float32(parameter))}, weight, bias)

    ones = np.ones(last_axis)
    if is_tanh:
        alpha = float(chain.argument(np.ones(size))[0])
        if 0 < abs(np.float32(alpha)) < math.inf:
            yield formula(KINDS["dyt"], Layout(last_axis), alpha, ones / alpha)
        return

    at_zero = chain.argument(np.zeros(size))
    probes: list[tuple[Kind, Layout, Reals]]
    probes = [(KINDS["dyisru"], Layout(last_axis), ones)] if at_zero.size == size else []
    # A group may span several axes, and a chain may spread its statistics before the root.
    for group_len in sorted({size // at_zero.size, last_axis} - {0, 1}):
        for layout in layouts(group_len, *shapes):
            kind = GROUP_NORM if layout.positions > 1 else RMS_NORM
            probes.append((kind, layout, centered_row(group_len)))
    may_have_floor = any(step.kind in ("MAXIMUM", "L2_NORMALIZATION") for step in chain.steps)
    for kind, layout, group in probes:
        group = LARGE * group
        if may_have_floor and kind is RMS_NORM and layout.groups == 1:
            yield from _with_floor(chain, formula(L2_NORM, layout, 0, group))
        # The root's argument is a multiple of the mean square plus eps.
        grown = chain.argument(layout.fill(group, size))[0] - at_zero[0]
        parameter = float(at_zero[0] / (grown / np.mean(group * group)))
        rounded = np.float32(parameter)
        if 0 <= rounded < math.inf and (rounded or not kind.is_element_wise):
            yield (guess := formula(kind, layout, parameter, group))
            if kind is RMS_NORM:
                yield replace(guess, kind=LAYER_NORM)


def _with_floor(chain: Chain, guess: Formula) -> Iterator[Formula]:
    """Rows under a floor come out smaller, by the ratio of their root mean square to its root."""
    row = centered_row(guess.layout.group_len)
    row /= np.sqrt(np.mean(row * row))
    bias, full = (guess(guess.layout.fill(it, chain.size)) for it in (0 * row, row))
    for size in 2.0 ** np.arange(20, -64, -6):
        shrunk = chain(guess.layout.fill(size * row, chain.size)) - bias
        ratio = shrunk @ (full - bias) / np.sum((full - bias) ** 2)
        if not ratio > 0.9:
            if 0 < (floor := np.float32((size / ratio) ** 2)) < math.inf:
                yield replace(guess, scalars={"floor": float(floor)})
            return


def _needs_its_groups(formula: Formula) -> bool:
    """Whether nothing plainer does as well."""
    layout, weight = formula.layout, formula.weight
    if layout.positions > 1:
        is_uniform = all(np.allclose(it, it[0], 1e-6, 0) for it in (weight, formula.bias))
        return layout.groups > 1 or not is_uniform or layout.group_len > _LONGEST_ROW
    # A factor or an offset for each token would make a layer too, as large as the whole tensor.
    weight = weight.reshape(layout.groups, -1)
    repeats = any(np.allclose(weight, it, 1e-6, 0) for it in (weight[:1], weight[:, :1]))
    return layout.groups == 1 or not repeats
