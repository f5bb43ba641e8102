"""Which keys of a `config.json` set a value, found by parsing configs."""

from contextlib import suppress
from typing import Any

import configs
import models
from configs import Config


def sources(model_type: str, defaults: Config, key: str) -> list[str]:
    """The strongest first. The key itself is among them."""
    prefix, name = key.removesuffix(configs.last(key)), configs.last(key)
    default = defaults.get(key)
    marks: tuple[Any, Any]
    if configs.is_eps(key, default):
        marks, like = (1.5e-4, 2.5e-4), [k for k, v in defaults.items() if configs.is_eps(k, v)]
    elif type(default) is int:
        # The heads of the keys are those of the queries, unless a config gives them.
        marks, like = (2 * default, default), [k for k, v in defaults.items() if v == default]
    elif isinstance(default, bool):
        marks, like = (not default, default), []
    else:
        marks, like = ("other", default), []

    def section(changes: Config) -> Any:
        with suppress(Exception):
            return dict(models.sections(models.parse(model_type, configs.changed({}, changes))))[
                prefix
            ]

    def takes(other: str, beside: Config) -> bool:
        return bool(getattr(section({other: marks[0]} | beside), name, None) == marks[0])

    aliases = [a for a, to in getattr(section({}), "attribute_map", {}).items() if to == name]
    # Older configs are flat, or have a second dictionary.
    older = [name, *aliases, f"{prefix[:-1]}_dict.{name}"] if prefix else []
    others = dict.fromkeys([*(prefix + alias for alias in aliases), *older, *like])
    found = [other for other in others if other != key and takes(other, {})]
    stronger = [other for other in found if takes(other, {key: marks[1]})]
    return [*stronger, key, *(other for other in found if other not in stronger)]
