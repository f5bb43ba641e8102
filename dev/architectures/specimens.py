"""Checkpoints unlike those that made the table, with the real modules' results."""

import math
import random
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open
from safetensors.numpy import save_file

import configs
import models
from configs import Config
from readings import Reading, function_of, materialized, own_tensors, readings

_WIDTH = re.compile(r"hidden_size|d_model|n_embd|embed_dim|^dim$|head_dim|conv_dim|hidden_dim")
_COUNT = re.compile(r"heads?$|groups$")
_OTHER_TOWERS = {
    "text_config": ["gemma2", "qwen3", "cohere", "gemma3_text", "olmo2", "phi"],
    "vision_config": ["clip_vision_model", "siglip_vision_model", "dinov2", "pixtral"],
    "decoder": ["gpt2", "trocr"],
}


def _changes(model_type: str, whole: Config, chance: random.Random) -> Iterator[tuple[str, Config]]:
    """Sets of changes, of which a specimen takes those that still build."""
    config, flat = models.parse(model_type, whole), dict(configs.items(whole))
    eps = [key for key, value in flat.items() if configs.is_eps(key, value)]
    yield "eps", {key: float(f"{10 ** chance.uniform(-8, -2):.3g}") for key in eps}

    def tripled(names: re.Pattern[str]) -> Config:
        found = {key: value for key, value in flat.items() if names.search(configs.last(key))}
        return {key: 3 * value for key, value in found.items() if type(value) is int}

    yield "sizes", tripled(_WIDTH) | tripled(_COUNT)
    for key, values in models.options(config, whole).items():
        if chance.random() < (0.6 if re.search("norm|ln|rms", configs.last(key)) else 0.15):
            yield "options", {key: chance.choice(values)}


def _changed_model(model_type: str, chance: random.Random) -> tuple[Any, set[str]] | None:
    try:
        classes, whole = models.classes(model_type), models.completed(model_type, {})
    except Exception:
        return None
    chance.shuffle(classes)
    depths = (configs.changed(whole, configs.shallower(whole, 5)), whole)
    tries = ((c, config, models.build(c, model_type, config)) for c in classes for config in depths)
    # Some classes are shells without tensors, and cannot be saved.
    built = (each for each in tries if each[2] is not None and each[2].state_dict())
    cls, whole, model = next(built, (None, {}, None))
    if model is None:
        return None
    made = set()

    def take(name: str, changes: Config) -> bool:
        nonlocal model, whole
        config = configs.changed(whole, changes)
        other = models.build(cls, model_type, config) if changes else None
        if other is not None:
            model, whole = other, config
            made.add(name)
        return other is not None

    for key in models.tower_keys(model.config):
        if key in _OTHER_TOWERS and chance.random() < 0.5:
            tower = models.completed(chance.choice(_OTHER_TOWERS[key]), {})
            take("tower", {key: configs.changed(tower, configs.shallower(tower, 5))})
    sets = [(name, changes) for name, changes in _changes(model_type, whole, chance) if changes]
    if take("all", {key: value for _, changes in sets for key, value in changes.items()}):
        made = made - {"all"} | {name for name, _ in sets}
    else:
        for name, changes in sets:
            take(name, changes)
    return model, made


def _write_case(folder: Path, index: int, module: Any, reading: Reading) -> None:
    """One sample of ordinary size, and one so small that eps counts."""
    assert reading.formula is not None
    x = torch.randn(reading.shape, generator=torch.Generator().manual_seed(index)) + 0.7
    x[1] *= math.sqrt(max(reading.formula.scalars["eps"], 1e-16))
    with torch.no_grad():
        y = function_of(module, reading.gate)(x.clone())
    for name, values in (("x", x), ("y", y)):
        np.save(folder / f"{name}{index}.npy", reading.formula.axes.gather(values).numpy())


def make(model_type: str, folder: Path, seed: int) -> dict[str, Any] | None:
    """Saves a checkpoint's small tensors. Returns what each of its layers is."""
    found = _changed_model(model_type, random.Random(f"{model_type} {seed}"))
    if found is None:
        return None
    model, made = found
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    state = {n: torch.ones(t.shape, dtype=t.dtype) for n, t in models.small_tensors(model).items()}
    layers, bare, needed = {}, [], set()
    cases: dict[int, int] = {}
    for name, module, reading in readings(model):
        if not own_tensors(module):
            bare.append(name)
            continue
        layer = {"fact": reading.fact}
        own = [f"{name}.{tensor}".lstrip(".") for tensor in own_tensors(module)]
        needed |= set(own)
        if reading.fact:
            tensors = zip(own, own_tensors(module).values(), strict=True)
            state |= {full: torch.ones(t.shape, dtype=t.dtype) for full, t in tensors}
        if reading.fact and "op" in reading.fact:
            is_new = id(reading) not in cases
            layer["case"] = index = cases.setdefault(id(reading), len(cases))
            real = materialized(module, seed=1 + index)
            state |= {f"{name}.{part}": tensor for part, tensor in own_tensors(real).items()}
            if is_new:
                _write_case(folder, index, real, reading)
        layers[own[0]] = layer

    # Changed configs need not suit generation, which saving checks.
    model.can_generate = lambda: False
    try:
        model.save_pretrained(folder, state_dict=dict(state))
    except Exception:
        # A conversion that joins tensors fails on a part of them.
        model.save_pretrained(folder, state_dict={n: t for n, t in state.items() if n in needed})
    if not state:
        save_file({}, folder / "model.safetensors")
    with safe_open(folder / "model.safetensors", "np") as file:
        saved = set(file.keys())
    stored = models.stored_names(model, list(layers))
    names = {name: stored.get(name, name) for name in layers}
    return {
        "class": type(model).__name__,
        "changed": sorted(made),
        "layers": {new.rpartition(".")[0]: layers[n] for n, new in names.items() if new in saved},
        "unsaved": [
            name for name, new in names.items() if new not in saved and layers[name]["fact"]
        ],
        "bare": bare,
    }
