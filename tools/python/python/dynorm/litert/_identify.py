"""Which layer a chain computes, found from its results alone."""

import numpy as np

from .._formulas.checks import agrees
from .._formulas.formula import Formula
from .._formulas.guesses import needs_its_groups, of_root, of_tanh
from ._chain import Chain


def identify(chain: Chain, is_tanh: bool, spares_a_reshape: bool = False) -> Formula | None:
    def is_wanted(guess: Formula) -> bool:
        fills_a_row = (guess.layout.channels,) == chain.shape[-1:] and guess.layout.positions == 1
        return needs_its_groups(guess) or (spares_a_reshape and fills_a_row)

    result_shape = chain.graph.shape(chain.result.tensor)
    may_have_floor = any(step.kind in ("MAXIMUM", "L2_NORMALIZATION") for step in chain.steps)
    guesses = of_tanh(chain) if is_tanh else of_root(chain, result_shape, may_have_floor)
    with np.errstate(all="ignore"):
        wanted = filter(is_wanted, guesses)
        return next((it for it in wanted if agrees(it, chain, chain.size)), None)


def holds_at_any_length(chain: Chain, formula: Formula) -> bool:
    """An axis with a placeholder of 1 can be summed over or moved without any effect."""
    resized = chain.resized()
    try:
        with np.errstate(all="ignore"):
            return resized is None or agrees(formula, resized, resized.size)
    except ValueError:
        return False
