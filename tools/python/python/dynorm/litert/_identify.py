"""Which layer a chain computes, found from its results alone.

A few probes give the parameters that it must have if it is a layer. Random rows then show whether
it is one. Two smooth functions that agree on those are the same, and a clamp shows at the largest
or the smallest of them. A constant may touch a single value, so every row gets every magnitude.
"""

import math
from collections.abc import Iterator

import numpy as np

from ._chain import Chain
from ._formula import Formula, normalized
from ._layout import Layout, layouts, trailing_sizes
from ._operators import Reals

# The float layers' own bound. Constants that were rounded to float32 stay well inside it.
TOLERANCE = 2e-6
# The rows' magnitudes, as powers of ten times the knee. The first rejects most wrong guesses.
_DECADES = (0, -1.5, -3, -30, 1.5, 30)
# A small tensor is probed repeatedly, until each magnitude has had this many rows.
_PROBE_ROWS = 16
# Probes run together up to this many values.
_BATCH_VALUES = 1 << 16
_LONGEST_ROW = 1 << 16
# At this magnitude eps or beta no longer counts.
LARGE = 2.0**40


def centered_row(channels: int) -> Reals:
    """Its mean is 0, so it is the same to both norms, and none of its values is 0."""
    return np.append(np.ones(channels - 1), 1 - channels)


def identify(chain: Chain, is_tanh: bool) -> Formula | None:
    with np.errstate(all="ignore"):
        guesses = _guesses(chain, is_tanh)
        return next((it for it in guesses if _needs_its_groups(it) and _agrees(chain, it)), None)


def holds_at_any_length(chain: Chain, formula: Formula) -> bool:
    """An axis with a placeholder of 1 can be summed over or moved without any effect."""
    resized = chain.resized()
    try:
        with np.errstate(all="ignore"):
            return resized is None or _agrees(resized, formula)
    except ValueError:
        return False


def _guesses(chain: Chain, is_tanh: bool) -> Iterator[Formula]:
    size, last_axis = chain.size, math.prod(chain.shape[-1:])
    sizes = trailing_sizes(chain.shape, chain.graph.shape(chain.result.tensor))

    def formulas(
        kinds: tuple[str, ...], layout: Layout, parameter: float, group: Reals
    ) -> Iterator[Formula]:
        # Every layer is odd but for its bias.
        probe = layout.fill(group, size)
        up, down = layout.gather(chain(probe)), layout.gather(chain(-probe))
        parts = (
            (up[0] - down[0]) / 2 / normalized(kinds[0], parameter, group),
            (up[0] + down[0]) / 2,
        )
        weight, bias = (layout.of_channels(part).astype(np.float32) for part in parts)
        return (Formula(it, layout, float(np.float32(parameter)), weight, bias) for it in kinds)

    ones = np.ones(last_axis)
    if is_tanh:
        alpha = float(chain.argument(np.ones(size))[0])
        if 0 < abs(np.float32(alpha)) < math.inf:
            yield from formulas(("dyt",), Layout(last_axis), alpha, ones / alpha)
        return

    at_zero = chain.argument(np.zeros(size))
    probes: list[tuple[tuple[str, ...], Layout, Reals]]
    probes = [(("dyisru",), Layout(last_axis), ones)] if at_zero.size == size else []
    # A group may span several axes, and a chain may spread its statistics before the root.
    for group_len in sorted({size // at_zero.size, last_axis} - {0, 1}):
        for layout in layouts(group_len, sizes):
            kinds = ("rmsnorm", "layernorm")[layout.positions > 1 :]
            probes.append((kinds, layout, centered_row(group_len)))
    for kinds, layout, group in probes:
        # The root's argument is a multiple of the mean square plus eps.
        group = LARGE * group
        grown = chain.argument(layout.fill(group, size))[0] - at_zero[0]
        parameter = float(at_zero[0] / (grown / np.mean(group * group)))
        if 0 <= np.float32(parameter) < math.inf and (
            np.float32(parameter) or "layernorm" in kinds
        ):
            yield from formulas(kinds, layout, parameter, group)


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


def _agrees(chain: Chain, formula: Formula) -> bool:
    layout = formula.layout
    weight, bias = layout.spread(formula.weight), layout.spread(formula.bias)
    for rows in _probes(chain.size, layout.group_len):
        rows = (formula.knee or 1) * rows.reshape(-1, layout.groups, layout.group_len)
        n = normalized(formula.kind, formula.parameter, rows)
        error = np.abs(layout.gather(chain(layout.scatter(rows))) - (weight * n + bias))
        # Taking the mean away makes an error relative to the row, not to one value.
        scale = np.abs(n).max(-1, keepdims=True) if formula.kind == "layernorm" else np.abs(n)
        bound = TOLERANCE * (np.abs(weight) * (scale + 1e-6) + np.abs(bias))
        if not np.all((error <= bound) & np.isfinite(bound)):
            return False
    return True


def _probes(size: int, length: int) -> Iterator[Reals]:
    """Batches of inputs, in rows of this length with an offset and sometimes an outlier."""
    random, batch = np.random.default_rng(0), []
    count = math.ceil(_PROBE_ROWS * length / size) * size // length
    for decade in _DECADES:
        rows = random.standard_normal((count, length))
        rows[np.arange(count), random.integers(length, size=count)] *= random.choice(
            [1, 100], count
        )
        rows += random.uniform(-3, 3, (count, 1))
        rows *= 10 ** (decade + random.uniform(-0.5, 0.5, (count, 1)))
        batch.append(rows)
        if len(batch) * rows.size >= _BATCH_VALUES:
            yield np.concatenate(batch)
            batch = []
    # Each value has then been huge with both signs.
    yield np.concatenate([*batch, -rows])
