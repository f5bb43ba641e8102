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
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._write import are_one_file
from . import ModelError, rewrite
from ._rewrite import header_path


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program,
        description="Gives each RMSNorm, LayerNorm, DyT and DyISRU of a model one DYNORM operator.",
    )
    parser.add_argument("model", type=Path, help="a .tflite file of at most 1 GiB")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the new .tflite file")
    parser.add_argument(
        "--header",
        type=Path,
        help="the C++ header that registers its operators; by default NAME_dynorm.h beside it",
    )
    parser.add_argument(
        "--samples",
        type=Path,
        action="append",
        metavar="FILE",
        help="inputs on which to measure each norm's error: an .npy, or an .npz with one array or "
        "one called x; give it once for each of the model's inputs",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    return parser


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
        outputs = options.output, header_path(options.output, options.header)
        for output, samples_file in itertools.product(outputs, options.samples or []):
            if are_one_file(output, samples_file):
                raise ModelError(f"{output}: the output would replace the samples")
        samples = tuple(map(_array, options.samples)) if options.samples else None
        report = rewrite(options.model, options.output, samples=samples, header=options.header)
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
