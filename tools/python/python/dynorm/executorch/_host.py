"""The operator in ExecuTorch's Python runtime."""

import ctypes
import functools
import sys
from importlib import metadata
from pathlib import Path

from .. import _native

# `src/executorch.rs` repeats the memory layout of this release's headers.
_RELEASE = "1.6."
_FUNCTIONS = (
    "_ZN10executorch7runtime16register_kernelsENS0_4SpanIKNS0_6KernelEEE",
    "_ZN10executorch7runtime8internal18resize_tensor_implEPNS0_7etensor10TensorImplENS0_8ArrayRefIiEE",
)


@functools.cache
def register() -> None:
    """Lets `executorch.runtime` load and run programs that have the operator, in this process.

    It needs ExecuTorch 1.6 on Linux or macOS, and raises `RuntimeError` anywhere else.
    """
    version = metadata.version("executorch")
    if not version.startswith(_RELEASE) or sys.platform not in ("linux", "darwin"):
        raise RuntimeError(
            f"dynorm can register its kernel with ExecuTorch {_RELEASE}x on Linux or macOS, not "
            f"with {version} on {sys.platform}; build tools/executorch into a C++ program instead"
        )
    from executorch.extension.pybindings import portable_lib

    if "dynorm::norm.out" in portable_lib._get_operator_names():
        return
    folder = Path(portable_lib.__file__).parents[2] / "lib"
    runtime = ctypes.CDLL(str(next(folder.glob("libexecutorch.*"))))
    functions = (getattr(runtime, name) for name in _FUNCTIONS)
    if error := ctypes.CDLL(_native.__file__).dynorm_register_with_executorch(*functions):
        raise RuntimeError(f"ExecuTorch refused dynorm's kernel with the error {error:#x}")
