"""For PyTorch: DyT, DyISRU and Derf to train with, and tools that record or replace any norms."""

from ._layers import Derf, DyISRU, DyT
from ._load import load_norms
from ._record import Recording, record
from ._replace import Swap, replace_norms

__all__ = ["Derf", "DyISRU", "DyT", "Recording", "Swap", "load_norms", "record", "replace_norms"]
