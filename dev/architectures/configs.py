"""Configs as nested dictionaries. A dot in a key leads into a sub-config."""

import copy
import re
from collections.abc import Iterator
from typing import Any

Config = dict[str, Any]

_EPS = re.compile(r"(^|_)(eps|epsilon)($|_)")
_DEPTH = re.compile(r"(^|_)(n|num|encoder|decoder)_(\w+_)?(layers?|blocks)$|(^|_)depth$")


def items(config: Config, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in config.items():
        if isinstance(value, dict) and value and all(isinstance(inner, str) for inner in value):
            yield from items(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def changed(config: Config, changes: Config) -> Config:
    config = copy.deepcopy(config)
    for key, value in changes.items():
        *path, last = key.split(".")
        section = config
        for part in path:
            section[part] = section.get(part) or {}
            section = section[part]
        section[last] = copy.deepcopy(value)
    return config


def last(key: str) -> str:
    return key.rpartition(".")[2]


def is_eps(key: str, value: Any) -> bool:
    return bool(_EPS.search(last(key))) and (value is None or isinstance(value, float))


def shallower(config: Config, depth: int) -> Config:
    """The changes that leave at most `depth` blocks in each stack."""
    changes: Config = {}
    flat = dict(items(config))
    for key, value in flat.items():
        if type(value) is int and value > depth and _DEPTH.search(last(key)):
            changes[key] = depth
            for other, each in flat.items():
                is_beside = other.rpartition(".")[0] == key.rpartition(".")[0]
                if is_beside and isinstance(each, list) and len(each) == value:
                    changes[other] = each[:depth]
        elif last(key) == "depths" and isinstance(value, list | tuple):
            changes[key] = [min(n, depth) if type(n) is int else n for n in value]
    return changes
