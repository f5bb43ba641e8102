"""Compares the command's reading of each architecture with its real modules."""

import argparse
import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import models
import specimens
from cache import cached
from dynorm.torch._modules import BATCH_NORM

# From the best to the worst. An architecture has the worst verdict of its layers.
VERDICTS = ("right", "gated", "named as unsupported", "needs a flag", "silently wrong")
RIGHT, GATED, NAMED, FLAG, WRONG = VERDICTS


def _run(command: Path, folder: Path, name: str, case: int, *flags: str) -> bool:
    """Whether the command takes the layer."""
    files = ["--input", folder / f"x{case}.npy", "--output", folder / "result.npy"]
    line = [command, "run", "--weights", folder, "--layer", name, *files, *flags]
    return subprocess.run(list(map(str, line)), capture_output=True).returncode == 0


def _verdict(command: Path, folder: Path, name: str, layer: dict[str, Any]) -> str:
    """For a layer that the command does not call a guess. A gated one must need its flag."""
    case = layer.get("case")
    if case is None:
        return WRONG
    flags = ["--without-gate"] if layer["fact"].get("gated") else []
    if flags and _run(command, folder, name, case):
        return WRONG
    if not _run(command, folder, name, case, *flags):
        return WRONG
    found, real = np.load(folder / "result.npy"), np.load(folder / f"y{case}.npy")
    if not np.allclose(found, real, rtol=1e-4, atol=1e-4):
        return WRONG
    return GATED if flags else RIGHT


def judge(command: Path, folder: Path, truth: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each layer's verdict and name."""
    line = [str(command), "inspect", "--json", "--without-gate", str(folder)]
    done = subprocess.run(line, capture_output=True, text=True)
    if done.returncode:
        yield FLAG, done.stderr.strip()
        return
    listed = {entry.pop("name"): entry for entry in json.loads(done.stdout)["layers"]}
    notes = "".join(line for line in done.stderr.splitlines() if "left out" in line)
    left_out = set(re.findall("`([^`]*)`", notes))
    checked: dict[str, str] = {}
    for name in sorted({*listed, *truth["layers"]}):
        layer, entry = truth["layers"].get(name, {"fact": False}), listed.get(name)
        if entry is None or entry["unsupported"]:
            is_named = entry is not None or name in left_out
            if layer["fact"] == {"unsupported": BATCH_NORM}:
                yield RIGHT if is_named else WRONG, name
            elif layer["fact"]:
                yield NAMED if is_named else WRONG, name
            elif entry is not None:
                yield WRONG, name
            continue
        if entry["assumed"]:
            yield FLAG, name
            continue
        # Layers with the same values and the same reading give the same results.
        key = json.dumps([layer.get("case"), entry])
        if key not in checked:
            checked[key] = _verdict(command, folder, name, layer)
        yield checked[key], name
    for name in truth["bare"]:
        is_named = any(fnmatchcase(f".{name}", f"*.{pattern}") for pattern in left_out)
        yield NAMED if is_named else WRONG, name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder that keeps the checkpoints")
    parser.add_argument("command", type=Path, help="the dynorm binary")
    parser.add_argument("types", nargs="*", help="model types [default: all]")
    parser.add_argument("--seed", type=int, default=0, help="picks the changes to the configs")
    options = parser.parse_args()
    models.prepare()
    root = options.cache / f"specimens-{options.seed}"
    architectures, layers, changed = Counter[str](), Counter[str](), Counter[str]()
    unbuilt = []
    for model_type in options.types or models.model_types():
        folder = root / model_type
        truth = cached(root, model_type, partial(specimens.make, folder=folder, seed=options.seed))
        if truth is None:
            unbuilt.append(model_type)
            continue
        if truth["unsaved"]:
            print(f"{model_type}: not in the checkpoint, so not judged: {truth['unsaved'][0]}")
        found = list(judge(options.command, folder, truth))
        worst = max((verdict for verdict, _ in found), key=VERDICTS.index, default=RIGHT)
        architectures[worst] += 1
        layers.update(verdict for verdict, _ in found)
        changed.update(truth["changed"])
        if worst != RIGHT:
            names = [name for verdict, name in found if verdict == worst]
            print(f"{model_type}: {worst}: {names[0]}, of {len(names)}", flush=True)

    print(f"\n{len(unbuilt)} types do not build: {' '.join(unbuilt)}")
    print("\n| Verdict | Architectures | Layers |\n|---|--:|--:|")
    for verdict in VERDICTS:
        print(f"| {verdict} | {architectures[verdict]:,} | {layers[verdict]:,} |")
    print(f"| all | {architectures.total():,} | {layers.total():,} |\n\nchanged: {dict(changed)}")
    if architectures[WRONG] or architectures[FLAG] > 0.05 * architectures.total():
        raise SystemExit("none may be silently wrong, and at most 5% may need a flag")


if __name__ == "__main__":
    main()
