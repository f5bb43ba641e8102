"""Which layer a chain computes, and whether one operator can take its place."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from .._arrays import Words, layout_len
from .._formulas.checks import agrees, explains
from .._formulas.formula import Formula
from .._formulas.guesses import needs_its_groups, of_erf, of_root, of_tanh
from .._formulas.kinds import KINDS
from .._formulas.layout import Layout
from ._chain import Chain, Unfit, is_dynamic
from ._graph import example, kind, readers, written
from ._operator import is_channels_last
from ._region import FLOORS

# Probing takes some 70 bytes for each value.
_LARGEST_INPUT = 1 << 24
_ACTIVATIONS = [
    Formula(it, Layout(1), {}, np.ones(1), np.zeros(1)) for it in KINDS.values() if it.is_activation
]
# The two forms of GELU are a hundred times further apart.
_ACTIVATION_TOLERANCE = 2e-6


@dataclass(frozen=True, eq=False)
class Match:
    """A chain, and the float operator that does the same."""

    chain: Chain
    words: Words
    channels_last_start: int


def as_norm(chain: Chain) -> Match | None:
    """Nothing if the chain is no layer. Raises `Unfit` if it is one that must stay."""
    objections = []
    with np.errstate(all="ignore"):
        for guess in filter(needs_its_groups, _guesses(_checked_size(chain))):
            if agrees(guess, chain, chain.size):
                try:
                    return _match(chain, guess)
                except Unfit as unfit:
                    objections.append(unfit)
    if objections:
        raise objections[0]
    return None


def as_activation(chain: Chain) -> Match | None:
    """The same for GELU and SiLU."""
    noise = np.random.default_rng(0).standard_normal(_checked_size(chain).size)
    # A constant may touch a single value, so each value gets each magnitude, with both signs.
    rows = np.resize(noise, max(1, 256 // chain.size) * chain.size)
    probes = [(size * rows)[:, None] for size in (1, -1, 4, -4, 0.1, 1e6, -1e6)]
    for guess in _ACTIVATIONS:
        if all(explains(guess, x, chain(x)[:, None], _ACTIVATION_TOLERANCE) for x in probes):
            return _match(chain, guess)
    return None


def _checked_size(chain: Chain) -> Chain:
    if not 0 < chain.size <= _LARGEST_INPUT:
        raise Unfit(f"its input has {chain.size:,} values, not from 1 to {_LARGEST_INPUT:,}")
    return chain


def _guesses(chain: Chain) -> Iterator[Formula]:
    if of_curve := {"tanh": of_tanh, "erf": of_erf}.get(kind(chain.curve)):
        return of_curve(chain)
    return of_root(chain, chain.shape, any(kind(node) in FLOORS for node in chain.nodes))


def _match(chain: Chain, formula: Formula) -> Match:
    _check_neighbours(chain)
    _check_lengths(chain, formula)
    try:
        words = formula.words(None)
    except ValueError as error:
        raise Unfit(str(error)) from error
    layout, shape = formula.layout, chain.shape
    is_over_axis_1 = shape[1:2] == (layout.channels,) and _sample(layout) == math.prod(shape[1:])
    start = layout_len(words) if is_over_axis_1 else 0
    # Portable kernels refuse tensors of mixed memory formats, so the result must keep its own.
    formats = [is_channels_last(example(node)) for node in (chain.source, chain.result)]
    if any(formats) and not (all(formats) and start):
        raise Unfit("its tensors are channels last in memory, which only a norm over axis 1 keeps")
    return Match(chain, words, start)


def _sample(layout: Layout) -> int:
    return layout.channels * layout.positions * layout.columns


def _check_neighbours(chain: Chain) -> None:
    for node in chain.nodes[:-1]:
        if not set(chain.nodes).issuperset(readers(node)):
            raise Unfit(f"something else reads its inner value `{node.name}`")
    # The operator reads the input later than the chain's first node did.
    node = chain.nodes[0]
    while (node := node.next) < chain.result:
        if node not in chain.nodes and written(node):
            raise Unfit(f"`{node.name}` works in place in the middle of it")


def _check_lengths(chain: Chain, formula: Formula) -> None:
    """Only the number of rows or samples may change, and that must not change the layer."""
    fixed, lengths = 1, list(example(chain.source).shape)
    while lengths and not is_dynamic(lengths[-1]):
        fixed *= chain.shape[len(lengths) - 1]
        lengths.pop()
    if not lengths or formula.kind.is_activation:
        return
    resized = replace(chain, is_resized=True)
    if fixed % _sample(formula.layout) or not agrees(formula, resized, resized.size):
        raise Unfit("its channels or the positions of a sample have a dynamic length")
