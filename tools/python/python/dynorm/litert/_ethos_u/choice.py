"""Which chains are worth taking from the NPU. Each operator of ours splits its work in two."""

from .._precision import Measured
from .._replacement import Match, Replacement, Unfit
from .._schema import Operator

# Rounding a bell-shaped result to int8 leaves about 40 dB. An int8 chain below this has three times
# that noise, and an int16 chain has lost the 8 bits that it was converted for.
_LEAST_DECIBELS = {"int8": 30, "int16": 40}
# A new operator must at least halve the noise.
_LEAST_GAIN = 6
_ON_THE_NPU = "the NPU runs all of it"
_UNMEASURED = (
    "a norm's chain may lose most of its accuracy on the NPU. Give samples, so that such chains "
    "are found and replaced."
)


def _place(norm: Replacement) -> tuple[int, int, int]:
    """It is the same in two readings of one file."""
    return norm.graph.index, norm.curve.outputs[0], norm.output


class Choice:
    """`on_cpu` is nothing if Vela fails on the old model, which a norm's chain may cause.

    `measured` has the errors of the norms in another reading of the model's file.
    """

    def __init__(self, on_cpu: set[Operator] | None, measured: dict[Replacement, Measured]) -> None:
        self._on_cpu = on_cpu
        self._measured = {_place(norm): errors for norm, errors in measured.items()}
        self.reasons: dict[Replacement, str] = {}
        self.warnings: list[str] = []

    def takes(self, match: Match, is_norm: bool) -> bool:
        """Notes why it takes a match. For a norm that it does not take, it raises `Unfit`."""
        graph, input = match.replacements[0].graph, match.replacements[0].input
        if self._on_cpu is None:
            if not is_norm and graph.quantization(input):
                return False
            reason = "Vela fails on the old model"
        elif on_cpu := graph.in_order(match.unneeded & self._on_cpu):
            kinds = ", ".join(dict.fromkeys(map(graph.kind, on_cpu)))
            reason = f"Vela would leave its {kinds} to the CPU"
        elif is_norm:
            reason = self._inaccuracy(match.replacements)
        else:
            return False
        self.reasons |= dict.fromkeys(match.replacements, reason)
        return True

    def _inaccuracy(self, norms: list[Replacement]) -> str:
        """Norms that share their statistics go together, so one of them is reason enough."""
        for norm in norms:
            if (errors := self._measured.get(_place(norm))) is None:
                self.warnings = [_UNMEASURED]
                raise Unfit(f"{_ON_THE_NPU}, and its accuracy is not measured")
            before, after = errors.decibels
            figures = f"{before:.0f} dB on the samples, where one operator has {after:.0f}"
            least = _LEAST_DECIBELS.get(norm.graph.dtype(norm.output), 0)
            if before < least and after > before + _LEAST_GAIN:
                return f"its chain has only {figures}"
        raise Unfit(f"{_ON_THE_NPU}, with {figures}")
