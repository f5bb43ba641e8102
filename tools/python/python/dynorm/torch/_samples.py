"""Keeping a bounded share of what a layer sees."""

import torch
from torch import Tensor

# A GroupNorm keeps samples of this many lengths, beside those that hold an extreme.
_LENGTHS = 4


class Samples:
    """A uniform draw of rows, and the rows with the least and greatest input and output.

    For a GroupNorm, a whole sample stands in place of a row.
    """

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._generator = torch.Generator().manual_seed(0)
        # By a row's shape: the rows' lots, inputs and outputs. The lowest lots stay.
        self._drawn: dict[tuple[int, ...], tuple[Tensor, Tensor, Tensor]] = {}
        # The record, and the row's lot, input and output.
        self._extremes: dict[int, tuple[float, Tensor, Tensor, Tensor]] = {}

    def add(self, x: Tensor, y: Tensor) -> None:
        finite = x.flatten(1).isfinite().all(1) & y.flatten(1).isfinite().all(1)
        if not finite.all():
            x, y = x[finite], y[finite]
        if not len(x):
            return
        lots = torch.rand(len(x), generator=self._generator, dtype=torch.float64, device="cpu")
        peaks = [p for v in (x.flatten(1), y.flatten(1)) for p in (v.amax(1), -v.amin(1))]
        for which, peak in enumerate(peaks):
            row = [int(peak.argmax())]
            if which not in self._extremes or peak.max() > self._extremes[which][0]:
                self._extremes[which] = (float(peak.max()), lots[row], x[row], y[row])

        shape = tuple(x.shape[1:])
        if shape in self._drawn:
            lots, x, y = map(torch.cat, zip(self._drawn[shape], (lots, x, y), strict=True))
        elif len(self._drawn) == _LENGTHS:
            return
        self._drawn[shape] = (lots, x, y)
        share = self._limit // len(self._drawn)
        for shape, (lots, x, y) in self._drawn.items():
            kept = lots.argsort()[: max(1, share // x[0].numel())].sort().values
            self._drawn[shape] = (lots[kept], x[kept], y[kept])

    def pairs(self) -> list[tuple[Tensor, Tensor]]:
        """The inputs and outputs of each shape."""
        kept = dict(self._drawn)
        for _, lot, x, y in self._extremes.values():
            shape = tuple(x.shape[1:])
            if shape not in kept:
                kept[shape] = (lot, x, y)
            elif lot not in kept[shape][0]:
                lot, x, y = map(torch.cat, zip(kept[shape], (lot, x, y), strict=True))
                kept[shape] = (lot, x, y)
        return [(x, y) for _, x, y in kept.values()]
