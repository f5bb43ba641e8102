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
VERDICTS = ("right", "named as unsupported", "assumed", "needs a flag", "silently wrong")
RIGHT, NAMED, ASSUMED, FLAG, WRONG = VERDICTS


def _gives_the_results(command: Path, folder: Path, name: str, case: int) -> bool:
    files = ["--input", folder / f"x{case}.npy", "--output", folder / "result.npy"]
    line = [command, "run", "--weights", folder, "--layer", name, *files]
    if subprocess.run(list(map(str, line)), capture_output=True).returncode:
        return False
    found, real = np.load(folder / "result.npy"), np.load(folder / f"y{case}.npy")
    return bool(np.allclose(found, real, rtol=1e-4, atol=1e-4))


def judge(command: Path, folder: Path, truth: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each layer's verdict and name."""
    done = subprocess.run([command, "inspect", "--json", folder], capture_output=True, text=True)
    if done.returncode:
        yield FLAG, done.stderr.strip()
        return
    listed = {entry.pop("name"): entry for entry in json.loads(done.stdout)["layers"]}
    notes = "".join(line for line in done.stderr.splitlines() if "left out" in line)
    left_out = set(re.findall("`([^`]*)`", notes))
    checked: dict[str, bool] = {}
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
        # Layers with the same values and the same reading give the same results.
        key = json.dumps([layer.get("case"), entry])
        if key not in checked:
            case = layer.get("case")
            checked[key] = case is not None and _gives_the_results(command, folder, name, case)
        if entry["kind"] is None or entry["assumed"]:
            yield ASSUMED if checked[key] else FLAG, name
        else:
            yield RIGHT if checked[key] else WRONG, name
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
