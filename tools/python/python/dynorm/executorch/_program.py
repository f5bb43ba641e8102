"""The kernels that finished programs need."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from executorch.exir import schema
from executorch.exir._serialize._program import deserialize_pte_binary
from executorch.exir.tensor import get_scalar_type

from ._operator import Arguments

Program: TypeAlias = bytes | str | os.PathLike[str]


def kernels(*programs: Program) -> list[str]:
    """The C functions that these programs need. Each is a `.pte` file's path, or its bytes.

    Every operator is checked as on the device, and `ValueError` names one that cannot run.
    """
    found: set[str] = set()
    for each in programs:
        is_path = isinstance(each, str | os.PathLike)
        if not is_path and not isinstance(each, bytes):
            raise TypeError(f"a program is a path or its `buffer`, not a {type(each).__name__}")
        data = each if isinstance(each, bytes) else Path(each).read_bytes()
        try:
            found.update(_kernels(_read(data)))
        except ValueError as error:
            raise ValueError(f"{each!s}: {error}" if is_path else str(error)) from error
    return sorted(found)


def header(*programs: Program) -> str:
    """The text of a C++ header, whose `dynorm::RegisterKernels()` links just those `kernels`."""
    names = ",".join(f"\n      {name}" for name in kernels(*programs))
    result = f"RegisterWithExecuTorch<{names}>()" if names else "executorch::runtime::Error::Ok"
    return f"""\
// Written by `dynorm.executorch.header`. Write it again whenever one of its programs changes.
#pragma once

#include "dynorm_executorch.h"

namespace dynorm {{

// Registers dynorm::norm, with just the kernels that the programs need.
ET_NODISCARD static inline executorch::runtime::Error RegisterKernels() {{
  return {result};
}}

}}  // namespace dynorm
"""


def _read(data: bytes) -> Any:
    if data[4:6] != b"ET":
        raise ValueError("this is no ExecuTorch program")
    try:
        return deserialize_pte_binary(data).program
    except Exception as error:  # The reader meets damage with errors of every type.
        raise ValueError("the program is truncated or damaged") from error


def _kernels(program: Any) -> Iterator[str]:
    for method in program.execution_plan:
        calls = (it.instr_args for chain in method.chains for it in chain.instructions)
        for place, call in enumerate(calls):
            is_kernel = isinstance(call, schema.KernelCall)
            if is_kernel and method.operators[call.op_index].name == "dynorm::norm":
                try:
                    yield _kernel(program, [method.values[index].val for index in call.args])
                except ValueError as error:
                    where = f"instruction {place} of `{method.name}`, a dynorm::norm"
                    raise ValueError(f"{where}, cannot run: {error}") from error


def _kernel(program: Any, values: list[Any]) -> str:
    input, stored, *scalars, _, output, _ = values
    numbers = (it.int_val if isinstance(it, schema.Int) else it.double_val for it in scalars)
    call = Arguments(None, None, *numbers)._replace(dtype=get_scalar_type(output.scalar_type))
    if not stored.data_buffer_idx:
        raise ValueError("its words are not in the program; keep them out of external constants")
    data = program.constant_buffer[stored.data_buffer_idx].storage
    words = np.frombuffer(data, "<u4", stored.sizes[0]).copy()
    axes = [axis for axis in input.dim_order if input.sizes[axis] != 1]
    if axes != sorted(axes):
        channels_last = sorted(axes, key=lambda axis: (axis == 1, axis))
        if not call.channels_last_start or axes != channels_last or len(input.sizes) < 3:
            raise ValueError("this layer does not take the tensors' dim order")
        words = words[call.channels_last_start :]
    shape = tuple(input.sizes[axis] for axis in axes)
    return call.kernel(words, get_scalar_type(input.scalar_type), shape)
