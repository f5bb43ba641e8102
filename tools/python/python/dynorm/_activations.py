"""GELU and SiLU."""

from typing import Any, ClassVar

from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_floats, prepare, run
from ._formulas.kinds import KINDS
from ._layers import Prepared
from ._quantization import Quantization


class Activation:
    """A function of each value, with no weights. It takes an array of any shape."""

    kind: ClassVar[str]

    def __init__(self) -> None:
        self._words = _native.encode(
            KINDS[self.kind].number, (1, 1, 1), (0, 0, 1, False), None, None
        )

    def __call__(self, x: ArrayLike, *, fast: bool = False) -> NDArray[Any]:
        """Takes float32, float16 or bfloat16, and gives the same. A list counts as float32."""
        x = as_floats(x)
        return run(self._words, x, x.dtype, fast)

    def prepare(self, input: Quantization, output: Quantization) -> Prepared:
        """The activation for integers: int8 to int8, or int16 to int16 or int8."""
        return Prepared(prepare(self._words, input, output))


class Gelu(Activation):
    """`x * (1 + erf(x / sqrt(2))) / 2`"""

    kind = "gelu"


class GeluTanh(Activation):
    """`x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x**3))) / 2`"""

    kind = "gelu_tanh"


class Silu(Activation):
    """`x / (1 + exp(-x))`"""

    kind = "silu"
