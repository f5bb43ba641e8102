"""Norms to train with in Keras, which convert to float32, int8 and int16x8 models.

Keras's own RMSNormalization and LayerNormalization use SQUARE, which has no 16-bit form. These
multiply instead. There is no Derf, since LiteRT has no builtin erf.
"""

from ._layers import DyISRU, DyT
from ._layers import LayerNormalization as LayerNorm
from ._layers import RMSNormalization as RMSNorm

__all__ = ["DyISRU", "DyT", "LayerNorm", "RMSNorm"]
