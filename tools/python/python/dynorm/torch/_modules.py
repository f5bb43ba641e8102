"""Which modules may be norms, before any input is known."""

import math
import re
from collections.abc import Iterator

from torch import nn

from ._probe import MAX_CHANNELS
from ._twin import tensors

BATCH_NORM = "it is a BatchNorm, which folds into the layer before it"
UNKNOWN = "it computes none of the library's layers"

_NORM_CLASS = re.compile(r"(Norm|Normalization|GRN)(Gated|Zero\w*|Act\w*|1P|[123]d|Fp32)*$")


def is_named_as_norm(module: nn.Module) -> bool:
    """Only ever a reason to name a module as unsupported."""
    # Weight norm and spectral norm act on weights.
    bases = (base for base in type(module).__mro__ if "parametriz" not in base.__module__)
    return any(_NORM_CLASS.search(base.__name__) for base in bases)


def is_batch_norm(module: nn.Module) -> bool:
    tracks = getattr(module, "running_mean", None) is not None
    return tracks or isinstance(module, nn.modules.batchnorm._BatchNorm)


def is_leaf_like(module: nn.Module) -> bool:
    """Small enough for a norm, and without the layers that mix channels."""
    mixing = (nn.Linear, nn.Embedding, nn.modules.conv._ConvNd, nn.ModuleList, nn.ModuleDict)
    lazy = nn.parameter.UninitializedTensorMixin
    parts = (m for m in module.modules() if "parametriz" not in type(m).__module__)
    return not any(isinstance(part, mixing) for part in parts) and all(
        not isinstance(t, lazy) and t.numel() <= MAX_CHANNELS for t in tensors(module)
    )


def likely_shapes(module: nn.Module) -> Iterator[tuple[int, ...]]:
    """Inputs that the module may take, by the shapes of its tensors."""
    largest = max(tensors(module), key=lambda tensor: tensor.numel(), default=None)
    own = tuple(n for n in largest.shape if n > 1) if largest is not None else ()
    for name in ("normalized_shape", "num_channels", "num_features", "hidden_size", "dim"):
        size = getattr(module, name, None)
        if not own and isinstance(size, tuple | list):
            own = tuple(size)
        elif not own and isinstance(size, int) and size > (0 if name == "num_channels" else 1):
            own = (size,)
    own = own or (64,)
    yield from ((2, 5, *own), (2, *own, 5), (2, *own, 5, 7), (2, 5, 7, *own), (2, *own, 3, 5, 7))
    if len(own) == 2:
        yield (2, own[0], 5, own[1])
    if isinstance(heads := getattr(module, "num_heads", None), int) and heads > 0:
        yield (2, 5, heads, math.prod(own) // heads)
