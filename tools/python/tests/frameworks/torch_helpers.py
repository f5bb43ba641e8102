"""What the tests on PyTorch share."""

import pytest
import torch

from dynorm.torch import Derf, DyISRU, DyT

every_module = pytest.mark.parametrize("module", [DyT, DyISRU, Derf])


def trained(module):
    torch.manual_seed(1)
    with torch.no_grad():
        for parameter in module.parameters():
            parameter.add_(0.2 * torch.randn(parameter.shape))
    return module
