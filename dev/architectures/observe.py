"""Building one model type under many configs, and noting what its norms compute."""

import re
from contextlib import suppress
from typing import Any

import configs
import models
from configs import Config
from readings import own_tensors, readings

_NAMES_A_NORM = re.compile(r"norm|(^|_)ln(_|$)|rms")
_NAMES_GROUPS = re.compile(r"group")


def general(name: str) -> str:
    return re.sub(r"(?<![^.])\d+(?![^.])", "*", name)


class _Observer:
    def __init__(self, model_type: str) -> None:
        self.type = model_type
        self.config = models.parse(model_type, {})
        self.whole = models.completed(model_type, {})
        self.flat = dict(configs.items(self.whole))
        self.towers = [key for key in models.tower_keys(self.config) if self._has_section(key)]
        self.common: Config = {}
        self.runs: list[dict[str, Any]] = []
        self.stored: dict[str, dict[str, str]] = {}
        self.tower_modules: dict[str, set[str]] = {}

    def _has_section(self, key: str) -> bool:
        return f"{key}.model_type" in self.flat

    def is_own(self, key: str) -> bool:
        return not any(key.startswith(tower + ".") for tower in self.towers)

    def look(self, cls: Any, changes: Config) -> dict[str, Any] | None:
        """Each layer's fact, and whether it has tensors."""
        model = models.build(cls, self.type, configs.changed(self.whole, self.common | changes))
        if model is None:
            return None
        layers, new = {}, {}
        stored = self.stored.setdefault(cls.__name__, {})
        for name, module, reading in readings(model):
            tensor = next(iter(own_tensors(module)), None)
            layers[name] = [reading.fact, tensor is not None]
            if tensor is not None and name not in stored:
                new[f"{name}.{tensor}".lstrip(".")] = name
        if new:
            found = models.stored_names(model, list(new))
            stored |= {name: found.get(key, key).rpartition(".")[0] for key, name in new.items()}
        if not changes:
            self._note_towers(model)
        return layers

    def _note_towers(self, model: Any) -> None:
        sections = dict(models.sections(model.config))
        parts = [(n, m.config) for n, m in model.named_modules() if n and hasattr(m, "post_init")]
        for key in self.towers:
            own = sections.get(key + ".")
            names = [name for name, config in parts if config is own]
            if not names:
                names = [name for name, config in parts if type(config) is type(own)]
            outer = {n for n in names if not any(n.startswith(other + ".") for other in names)}
            self.tower_modules.setdefault(key, set()).update(outer)

    def run(self, classes: list[Any], changes: Config, role: str = "option") -> set[str]:
        """Returns a summary of the facts, to tell whether the changes mattered."""
        summary = set()
        for cls in classes:
            if (layers := self.look(cls, changes)) is not None:
                run = {"class": cls.__name__, "role": role, "changes": changes, "layers": layers}
                self.runs.append(run)
                summary |= _summary(layers)
        return summary

    def choose_depth(self, cls: Any, full: dict[str, Any]) -> None:
        """The least depth that still has every kind of layer."""
        for depth in (2, 4, 8):
            changes = configs.shallower(self.whole, depth)
            layers = self.look(cls, changes) if changes else None
            if layers is not None and _summary(layers) == _summary(full):
                self.common = changes
                return

    def tower(self, key: str) -> dict[str, Any]:
        model_type = self.flat[f"{key}.model_type"]

        def section(changes: Config) -> Config:
            with suppress(Exception):
                whole = models.completed(self.type, configs.changed({}, changes))
                below = ((k, v) for k, v in configs.items(whole) if k.startswith(key + "."))
                return {k.removeprefix(key + "."): v for k, v in below}
            return {}

        return {
            "key": key,
            "type": model_type,
            "modules": sorted(self.tower_modules.get(key, ())),
            "absent": section({}),
            "present": section({key: {"model_type": model_type}}),
        }


def _summary(layers: dict[str, Any]) -> set[str]:
    return {f"{general(name)} {layer}" for name, layer in layers.items()}


def _resized(value: Any) -> list[Any]:
    if type(value) is int and value > 0:
        return [2 * value, value // 2]
    if isinstance(value, list) and value and all(type(n) is int for n in value):
        return [[2 * n for n in value], [n // 2 for n in value]]
    return []


def observe(model_type: str) -> dict[str, Any] | None:
    """`None` if no model of this type builds."""
    try:
        observer, classes = _Observer(model_type), models.classes(model_type)
    except Exception:
        return None
    flat = observer.flat
    first = next(((c, found) for c in classes if (found := observer.look(c, {})) is not None), None)
    if first is None:
        return None
    observer.runs.append(
        {"class": first[0].__name__, "role": "default", "changes": {}, "layers": first[1]}
    )
    observer.choose_depth(*first)

    # Each eps gets a value of its own, which shows where it ends up.
    read = models.keys_read(observer.config)
    keys = sorted(key for key in {*flat, *read} if configs.is_eps(key, flat.get(key)))
    tags = {key: float(f"{1.07e-4 + 1.3e-5 * index:.4g}") for index, key in enumerate(keys)}
    if observer.look(first[0], tags) is None:
        tags = {key: tag for key, tag in tags.items() if observer.look(first[0], {key: tag})}
    observer.common |= tags

    # Most heads add nothing. The options are tried on those that do.
    def unprefixed(cls: Any) -> set[str]:
        return {line.removeprefix(cls.base_model_prefix + ".") for line in observer.run([cls], {})}

    shown, chosen, base = {cls: unprefixed(cls) for cls in classes}, [], set[str]()
    for cls in sorted(classes, key=lambda cls: -len(shown[cls])):
        if not shown[cls] <= base:
            chosen.append(cls)
            base |= shown[cls]
    chosen = chosen or [first[0]]
    base = set().union(*(_summary(run["layers"]) for run in observer.runs[1:]))
    for key in tags:
        if flat.get(key) is None:
            observer.run(chosen, {key: None}, "no eps")

    def options() -> dict[str, list[Any]]:
        found = models.options(observer.config, observer.whole)
        return {key: values for key, values in found.items() if observer.is_own(key)}

    effective = []
    tried = options()
    for key, values in tried.items():
        effective += [{key: v} for v in values if observer.run(chosen, {key: v}) - base]
    # Some options count only beside another.
    observer.run(chosen, {key: True for key, values in options().items() if True in values})
    for change in effective:
        for key, values in options().items():
            is_likely = key not in tried or _NAMES_A_NORM.search(configs.last(key))
            for value in values if is_likely and key not in change else ():
                observer.run(chosen, change | {key: value})

    def is_grouped(run: dict[str, Any]) -> bool:
        own = (layer[0] for layer in run["layers"].values() if layer[0] and layer[1])
        return any(f.get("op") == "group" or f.get("groups", 1) > 1 or "scale" in f for f in own)

    read = models.keys_read(observer.config)
    sizes = [k for k in sorted(read) if observer.is_own(k) and _resized(flat.get(k))]
    grouped = [run["changes"] for run in observer.runs if is_grouped(run)]
    start: Config = min(grouped, key=len, default={})
    for key in sizes:
        names_groups = _NAMES_GROUPS.search(configs.last(key))
        if names_groups or (grouped and key not in observer.common):
            starts = [start, *effective] if names_groups else [start]
            for change in starts:
                any(observer.run(chosen, change | {key: v}, "size") for v in _resized(flat[key]))

    return {
        "type": model_type,
        "defaults": flat,
        "tags": tags,
        "read": sorted(read),
        "prefixes": {cls.__name__: cls.base_model_prefix for cls in classes},
        "stored": observer.stored,
        "towers": [observer.tower(key) for key in observer.towers],
        "runs": observer.runs,
    }
