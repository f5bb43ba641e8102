from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

_Words: TypeAlias = NDArray[np.uint32]
_Integer: TypeAlias = tuple[int, float, int]
_Operand: TypeAlias = tuple[_Integer | None, tuple[int, ...]]

BLOCK: int

def backend() -> str: ...
def command(arguments: list[str]) -> int: ...
def fit(is_dyt: bool, x: NDArray[np.float32], y: NDArray[np.float32], gain: float) -> float: ...
def encode(
    kind: int,
    shape: tuple[int, int, int],
    scalars: tuple[float, float, float, bool],
    weight: NDArray[np.float32] | None,
    bias: NDArray[np.float32] | None,
) -> _Words: ...
def prepare(words: _Words, input: _Integer, output: _Integer) -> _Words: ...
def further_input(words: _Words, is_bias: bool, scales: list[_Integer] | None) -> list[int]: ...
def describe(words: _Words) -> tuple[int, int, int, _Integer | None, _Integer | None]: ...
def format_of(words: _Words) -> tuple[int, int]: ...
def kernel_for(
    words: _Words, input: _Operand, further: list[_Operand], output: _Operand
) -> str: ...
def run(
    words: _Words,
    types: tuple[str, str],
    x: NDArray[Any],
    y: NDArray[Any],
    fast: bool,
    further: list[bytes],
) -> None: ...
def run_to_int8(
    words: _Words,
    dtype: str,
    inputs: tuple[NDArray[Any], NDArray[Any] | None],
    q: NDArray[np.int8],
    scaling: tuple[float, int] | tuple[bool, NDArray[np.float32]],
    fast: bool,
) -> None: ...
