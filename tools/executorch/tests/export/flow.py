"""ExecuTorch's usual flow, with and without dynorm, and the layers to send through it."""

import copy
import math

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

import dynorm.executorch
from dynorm.torch import Derf, DyISRU, DyT

I8, I16 = torch.int8, torch.int16
TYPES = {"f32": None, "i8": (I8, I8), "i16": (I16, I16), "i16_i8": (I16, I8)}
ROWS = ({0: torch.export.Dim("rows", max=8)},)


class Function(nn.Module):
    """`function(x, *parameters)`, with a parameter of each shape."""

    def __init__(self, function, *shapes):
        super().__init__()
        self.function = function
        self.values = nn.ParameterList(torch.ones(shape) for shape in shapes)

    def forward(self, x):
        return self.function(x, *self.values)


def rms(x, axis=-1):
    return x * torch.rsqrt(x.pow(2).mean(axis, keepdim=True) + 1e-3)


def centered(x, axis=-1):
    return x - x.mean(axis, keepdim=True)


def in_heads(norm):
    return Function(lambda x, w: norm(x.unflatten(-1, (3, 8))).flatten(-2) * w, 24)


def over_axis_1(norm):
    return Function(lambda x, w, b: norm(x) * w[:, None, None] + b[:, None, None], 12, 12)


# For each kernel's name: a module, and the shape of a sample.
LAYERS = {
    "rmsnorm": (nn.RMSNorm(24), (5, 24)),
    "layernorm": (nn.LayerNorm(24), (5, 24)),
    "dyt": (DyT(24), (5, 24)),
    "dyisru": (DyISRU(24), (5, 24)),
    "derf": (Derf(24, shift=0.2), (5, 24)),
    "grouped_rmsnorm": (in_heads(rms), (5, 24)),
    "grouped_layernorm": (in_heads(lambda x: rms(centered(x))), (5, 24)),
    "groupnorm_channels_first": (nn.GroupNorm(3, 12), (12, 2, 5)),
    "rmsnorm_channels_first": (over_axis_1(lambda x: rms(x, 1)), (12, 2, 5)),
    "layernorm_channels_first": (over_axis_1(lambda x: rms(centered(x, 1), 1)), (12, 2, 5)),
    "gelu": (nn.GELU(), (5, 24)),
    "gelu_tanh": (nn.GELU("tanh"), (5, 24)),
    "silu": (nn.SiLU(), (5, 24)),
}


def noise(*shape, seed=0):
    return 2 * torch.randn(shape, generator=torch.Generator().manual_seed(seed)) + 0.5


def trained(model):
    """A copy whose vectors have left their start, so that a lost weight or bias shows."""
    model = copy.deepcopy(model).eval().requires_grad_(False)
    for seed, parameter in enumerate(it for it in model.parameters() if it.ndim == 1):
        parameter += 0.05 * noise(len(parameter), seed=seed)
    return model


def exported(model, x, shapes=None):
    return torch.export.export(model, (x,), dynamic_shapes=shapes).module(check_guards=False)


def xnnpack(**options):
    config = xnnpack_quantizer.get_symmetric_quantization_config(is_per_channel=True, **options)
    return xnnpack_quantizer.XNNPACKQuantizer().set_global(config)


def quantized(module, quantizer, *batches):
    module = prepare_pt2e(module, quantizer)
    for x in batches:
        module(x)
    return convert_pt2e(module)


def rewritten(model, x, types=None, shapes=None, activations=False):
    """The module and the report, with only the norms quantized."""
    module = exported(model, x, shapes)
    if types:
        quantizer = dynorm.executorch.Quantizer(None, *types, activations=activations)
        module = quantized(module, quantizer, x)
    return module, dynorm.executorch.rewrite(module, activations=activations and not types)


def lowered(module, x, shapes=None, on_xnnpack=False):
    """The bytes of its program."""
    program = torch.export.export(module, (x,), dynamic_shapes=shapes)
    partitioners = [XnnpackPartitioner()] if on_xnnpack else []
    return to_edge_transform_and_lower(program, partitioner=partitioners).to_executorch().buffer


def run(program, x):
    dynorm.executorch.register()
    loaded = Runtime.get().load_program(program)
    return loaded.load_method("forward").execute([x])[0]


def operators(module):
    return list(module.graph.find_nodes(op="call_function", target=torch.ops.dynorm.norm.default))


def error_of_layer(model, module, x, y):
    """How far `y` is from the model in float64 on what the one operator got, and the bound."""
    (node,) = operators(module)
    _, _, _, in_scale, in_zero, out_scale, out_zero, dtype = node.args
    exact = copy.deepcopy(model).double()
    if dtype == torch.float32:
        right = exact(x.double())
        return float((y - right).abs().max()), 4e-6 * float(right.abs().max())
    least, most = node.args[0].args[3:5]
    steps = (torch.round(x * (1 / in_scale)) + in_zero).clamp(least, most)
    right = exact((steps.double() - in_zero) * in_scale) / out_scale + out_zero
    right = right.clamp(torch.iinfo(dtype).min, torch.iinfo(dtype).max)
    return float((torch.round(y.double() / out_scale) + out_zero - right).abs().max()), 1.0


def decibels(y, right):
    return 10 * math.log10(float(right.pow(2).sum() / (y - right).pow(2).sum().clamp_min(1e-30)))
