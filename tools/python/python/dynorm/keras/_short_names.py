"""Loading the files that know the norms' classes as `LayerNorm` and `RMSNorm`."""

import re
from typing import Any, TypeVar

import keras

_Class = TypeVar("_Class", bound=type)
_GROUP = re.compile(r"(.*/(?:layer|rms)_norm)alization(?:_(\d+))?")


def register_short_name(layer: _Class) -> _Class:
    """A `.keras` file that names the short class gets one, which then finds its own weights."""
    short = type(layer.__name__.removesuffix("alization"), (layer,), {"__module__": "dynorm.keras"})
    keras.saving.register_keras_serializable("dynorm")(short)
    return layer


class ShortNamed(keras.layers.Layer):
    """A layer that also looks for its weights under the short name."""

    def load_own_variables(self, store: Any) -> None:
        """A file numbers the layers of each class, and Keras's own norms have the long name."""
        found = _GROUP.fullmatch(getattr(store, "_h5_entry_path", None) or "")
        if found and not store.keys():
            short, place = found[1], int(found[2] or 0)
            earlier = (_numbered(f"{short}alization", number) for number in range(place))
            built_in = sum(bool(store.get(group).keys()) for group in earlier)
            store = store.get(_numbered(short, place - built_in))
        super().load_own_variables(store)


def _numbered(group: str, number: int) -> str:
    return f"{group}_{number}" if number else group
