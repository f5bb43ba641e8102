"""Building transformers' models without their weights."""

import atexit
import copy
import functools
import gc
import importlib
import inspect
import json
import logging
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any

# A few default configs name a model on the hub, which would tie the table to the network.
os.environ["HF_HUB_OFFLINE"] = "1"

import torch
import transformers
from transformers import CONFIG_MAPPING, AutoConfig, PreTrainedConfig, PreTrainedModel
from transformers.core_model_loading import revert_weight_conversion
from transformers.models.auto import modeling_auto

from configs import Config, items
from seeds import SEEDS

VERSION = "5.27.1"


def prepare() -> None:
    if transformers.__version__ != VERSION:
        sys.exit(f"this needs transformers {VERSION}, not {transformers.__version__}")
    torch.set_num_threads(1)
    logging.disable(logging.CRITICAL)
    warnings.simplefilter("ignore")
    transformers.utils.logging.disable_progress_bar()
    # Collections that walk all of transformers would take a third of the time.
    gc.freeze()
    atexit.register(gc.unfreeze)
    gc.set_threshold(50_000, 10, 100)


def model_types() -> list[str]:
    return sorted(CONFIG_MAPPING.keys())


def parse(model_type: str, config: Config) -> Any:
    """As `from_pretrained` reads a `config.json`."""
    return CONFIG_MAPPING[model_type].from_dict(copy.deepcopy(SEEDS.get(model_type, {}) | config))


def completed(model_type: str, config: Config) -> Config:
    """With the defaults filled in."""
    whole: Config = json.loads(json.dumps(parse(model_type, config).to_dict(), default=str))
    return whole


def classes(model_type: str) -> list[Any]:
    """The bare model, and those with a task's head."""
    config_class, found = CONFIG_MAPPING[model_type], {}
    mappings = [v for k, v in vars(modeling_auto).items() if re.match("MODEL_.*NAMES$", k)]
    for names in (mapping.get(model_type, ()) for mapping in mappings):
        for name in [names] if isinstance(names, str) else names:
            with suppress(Exception):
                found[name] = getattr(transformers, name)
    with suppress(Exception):
        module = config_class.__module__.replace(".configuration_", ".modeling_")
        for name, value in vars(importlib.import_module(module)).items():
            is_model = inspect.isclass(value) and issubclass(value, PreTrainedModel)
            if is_model and value.config_class is config_class and "PreTrained" not in name:
                found.setdefault(name, value)
    return list(found.values())


def build(model_class: Any, model_type: str, config: Config) -> Any:
    """On the meta device. `None` if the config is not valid for this class."""
    try:
        parsed = parse(model_type, config)
        with torch.device("meta"), redirect_stdout(None), _reads.watching():
            return model_class(parsed).eval()
    except Exception:
        return None


class _Reads:
    """The attributes of configs that the models' constructors ask for."""

    def __init__(self) -> None:
        self.keys: set[tuple[type, str]] = set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        plain = PreTrainedConfig.__getattribute__

        def noting(config: Any, key: str) -> Any:
            if "/models/" in sys._getframe(1).f_code.co_filename.replace("\\", "/"):
                self.keys.add((type(config), type(config).attribute_map.get(key, key)))
            return plain(config, key)

        PreTrainedConfig.__getattribute__ = noting
        try:
            yield
        finally:
            PreTrainedConfig.__getattribute__ = plain


_reads = _Reads()


def sections(config: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The config and its sub-configs, each with the prefix of its keys."""
    yield prefix, config
    for key, value in vars(config).items():
        if isinstance(value, PreTrainedConfig):
            yield from sections(value, f"{prefix}{key}.")


def keys_read(config: Any) -> set[str]:
    """By any constructor so far."""
    return {p + key for p, own in sections(config) for cls, key in _reads.keys if cls is type(own)}


def tower_keys(config: Any) -> list[str]:
    """The sub-configs that may be of any model type."""
    keys: list[str] = []
    for prefix, section in sections(config):
        if not any(prefix.startswith(key + ".") for key in keys):
            chosen = (AutoConfig, PreTrainedConfig)
            keys += [prefix + key for key, cls in section.sub_configs.items() if cls in chosen]
    return keys


def small_tensors(model: Any) -> dict[str, Any]:
    """Those that a norm may have, or that may be taken for a norm's."""
    state = model.state_dict()
    is_norm = re.compile(r"norm|(^|[._])ln", re.IGNORECASE)
    return {
        name: tensor
        for name, tensor in state.items()
        if isinstance(tensor, torch.Tensor)
        and (sum(n > 1 for n in tensor.shape) <= 1 or is_norm.search(name))
        and tensor.numel() <= 2**17
    }


def stored_names(model: Any, names: list[str]) -> dict[str, str]:
    """What `save_pretrained` calls these tensors."""
    state = {name: torch.empty(2, device="meta") for name in names}
    by_id = {id(tensor): name for name, tensor in state.items()}
    try:
        stored = revert_weight_conversion(model, dict(state))
    except Exception:
        # A conversion that joins tensors fails on a part of them.
        if len(names) == 1:
            return {}
        half = len(names) // 2
        return stored_names(model, names[:half]) | stored_names(model, names[half:])
    return {by_id[id(tensor)]: name for name, tensor in stored.items() if id(tensor) in by_id}


@functools.cache
def _source(folder: Path) -> str:
    return "".join(path.read_text() for path in sorted(folder.glob("[cm]o*.py")))


def alternatives(config: Any, key: str, value: Any) -> list[Any]:
    """Other values of an option: for a string, those that the source names beside the key."""
    prefix, _, name = key.rpartition(".")
    section = dict(sections(config)).get(prefix + "." if prefix else "")
    if isinstance(value, bool):
        return [not value]
    if section is None or not (value is None or isinstance(value, str)):
        return []
    source = _source(Path(inspect.getfile(type(section))).parent)
    if value is None and re.search(rf"\b{name}: bool", source):
        return [True, False]
    compared = re.findall(rf"\b{name}\b\"?\)? (?:==|!=|in|not in) ([^:\n]*)", source)
    compared += re.findall(rf"\b{name}: Literal(\[.*?\])", source)
    # A dictionary of classes, as in `NORM2FN[config.normalization_type]`.
    for table in re.findall(rf"\b([A-Z0-9_]+)\[(?:self\.)?config\.{name}\]", source):
        compared += re.findall(rf"^{table} = \{{(.*?)\}}", source, re.MULTILINE | re.DOTALL)
    return sorted({word for text in compared for word in re.findall(r'"(\w+)"', text)} - {value})


def options(config: Any, whole: Config) -> dict[str, list[Any]]:
    """The other values of each option that a constructor has read, or that names a norm."""
    read = keys_read(config)
    keys = ((key, value) for key, value in items(whole) if key in read or "norm" in key)
    found = {key: alternatives(config, key, value) for key, value in keys}
    return {key: values for key, values in found.items() if values}
