"""The command line of `dynorm rewrite` and `python -m dynorm.litert`."""

import argparse
import dataclasses
import itertools
import json
import os
import signal
import sys
import zipfile
import zlib
from pathlib import Path
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from .._write import are_one_file
from . import ModelError, rewrite
from ._ethos_u.vela import DEFAULT_ACCELERATOR
from ._inputs import Samples
from ._rewrite import Target, header_path


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program,
        description="Gives each norm of a model one DYNORM operator, and for LiteRT Micro each "
        "GELU and SiLU too.",
    )
    parser.add_argument("model", type=Path, help="a .tflite file of at most 1 GiB")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the new .tflite file")
    parser.add_argument(
        "--target",
        choices=get_args(Target),
        default="micro",
        help="the runtime: LiteRT Micro, which is the default, ordinary LiteRT, or LiteRT Micro "
        "with an Ethos-U",
    )
    parser.add_argument(
        "--samples",
        type=Path,
        action="append",
        metavar="FILE",
        help="inputs on which to run the old and the new model: an .npy, or an .npz with one array "
        "or one called x; give it once for each of the model's inputs",
    )
    parser.add_argument(
        "--signature-samples",
        nargs=2,
        action="append",
        default=[],
        metavar=("KEY", "FILE"),
        help="the same for one signature, in a model whose signatures take different inputs",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    micro = parser.add_argument_group("for LiteRT Micro, with or without an Ethos-U")
    micro.add_argument(
        "--header",
        type=Path,
        help="the C++ header that registers its operators; by default NAME_dynorm.h beside it",
    )
    micro.add_argument(
        "--shape",
        type=_shape,
        action="append",
        default=[],
        metavar="[INPUT=]N,N,...",
        help="the shape of the inputs with dynamic axes, or of one; by default a batch is 1",
    )
    micro.add_argument(
        "--has-kernel",
        action="append",
        default=[],
        metavar="OPERATOR",
        help="an operator that LiteRT Micro lacks and your firmware adds, such as TILE",
    )
    micro.add_argument(
        "--accelerator",
        metavar="NPU",
        help=f"for ethos-u, Vela's --accelerator-config; by default {DEFAULT_ACCELERATOR}",
    )
    return parser


def _shape(argument: str) -> tuple[str, tuple[int, ...]]:
    name, _, lengths = argument.rpartition("=")
    try:
        return name, tuple(map(int, lengths.split(",")))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{lengths!r} is no list of lengths, such as 1,16,32"
        ) from None


def _samples(options: argparse.Namespace) -> Samples | None:
    keyed = [(key, Path(path)) for key, path in options.signature_samples]
    if options.samples and keyed:
        raise ModelError("give either --samples or --signature-samples")
    outputs = options.output, header_path(options.output, options.header)
    for output, path in itertools.product(outputs, options.samples or [it for _, it in keyed]):
        if are_one_file(output, path):
            raise ModelError(f"{output}: the output would replace the samples")
    if options.samples:
        return tuple(map(_array, options.samples))
    return {key: tuple(_array(it) for each, it in keyed if each == key) for key, _ in keyed} or None


def _array(path: Path) -> NDArray[Any]:
    try:
        loaded = np.load(path)
        if isinstance(loaded, np.ndarray):
            return loaded
        with loaded:
            return np.asarray(loaded[loaded.files[0] if len(loaded.files) == 1 else "x"])
    except KeyError as error:
        raise ModelError(f"{path}: it needs one array, or one called x") from error
    except (ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise ModelError(f"{path}: this is not a whole .npy or .npz file of numbers") from error


def main(arguments: list[str] | None = None, program: str = "python -m dynorm.litert") -> None:
    options = _parser(program).parse_args(arguments)
    # As an exception it lets a half-written file be removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        report = rewrite(
            options.model,
            options.output,
            target=options.target,
            samples=_samples(options),
            header=options.header,
            shapes=dict(options.shape),
            has_kernels=options.has_kernel,
            accelerator=options.accelerator,
        )
    except ModelError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error.filename}: {error.strerror}")
    except MemoryError:
        sys.exit(f"error: {options.model}: there is not enough memory to rewrite it")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    _print(json.dumps(dataclasses.asdict(report), indent=2) if options.json else str(report))


def _print(report: str) -> None:
    try:
        sys.stdout.buffer.write(f"{report}\n".encode(sys.stdout.encoding, "backslashreplace"))
        sys.stdout.flush()
    except OSError as error:
        # Python would otherwise try once more as it ends, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            sys.exit(f"error: the model is written, but its report is not: {error.strerror}")


if __name__ == "__main__":
    main()
