"""Each layer in each type, from PyTorch to ExecuTorch's runtime."""

import re

import pytest
import torch
from flow import LAYERS, ROWS, TYPES, error_of_layer, lowered, noise, rewritten, run, trained

import dynorm.executorch


def check(name, types, order=torch.contiguous_format):
    """Returns the kernel's name, without its arithmetic."""
    model, shape = trained(LAYERS[name][0]), LAYERS[name][1]

    def batch(rows):
        return noise(rows, *shape, seed=rows).contiguous(memory_format=order)

    module, report = rewritten(model, batch(4), TYPES[types], ROWS, activations=True)
    (found,) = report.replaced + report.activations
    assert (found.kind, found.why_float) == (name.removesuffix("_channels_first"), None)
    assert not report.left
    program = lowered(module, batch(4), ROWS)
    for x in map(batch, (8, 1, 3)):
        y = run(program, x)
        error, bound = error_of_layer(model, module, x, y)
        assert error <= bound
        # ExecuTorch rounds a tie to another step than PyTorch does, and no input here is one.
        torch.testing.assert_close(module(x), y, rtol=1e-6, atol=1e-6)
    (kernel,) = dynorm.executorch.kernels(program)
    return re.sub(r"_a\d$", "", kernel)


@pytest.mark.parametrize("types", TYPES)
@pytest.mark.parametrize("name", LAYERS)
def test_a_layer_keeps_its_bound_at_any_number_of_rows(name, types):
    layer, *layout = name.partition("_channels_first")
    assert check(name, types) == f"dynorm_operator_{layer}_{types}{''.join(layout)}"


@pytest.mark.parametrize("types", ["f32", "i8"])
@pytest.mark.parametrize("name", ["groupnorm", "rmsnorm", "layernorm"])
def test_a_tensor_that_is_channels_last_in_memory_needs_no_copy(name, types):
    kernel = check(f"{name}_channels_first", types, torch.channels_last)
    assert kernel == f"dynorm_operator_{name}_{types}"
