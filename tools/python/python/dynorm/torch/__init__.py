"""For PyTorch: DyT, DyISRU and Derf to train with, and `record`, which finds a model's norms."""

from ._layers import Derf, DyISRU, DyT
from ._record import Recording, record

__all__ = ["Derf", "DyISRU", "DyT", "Recording", "record"]
