"""The PyTorch modules are saved, loaded and averaged, by PyTorch, timm and transformers."""

import copy
import functools
import math
import pickle
from pathlib import Path

import pytest
import timm
import torch
import transformers
from safetensors.torch import load_file
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.testing import assert_close
from torch_helpers import every_module, trained

from dynorm.torch import Derf, DyISRU, DyT

X = 3 * torch.randn(2, 8, generator=torch.Generator().manual_seed(0))
STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("device", ["cpu", "meta"])
def test_the_stored_state_dicts_give_their_results(device):
    kinds = {"dyt": DyT, "dyisru": DyISRU, "derf": Derf}
    model = nn.ModuleDict({name: module(8, device=device) for name, module in kinds.items()})
    state = load_file(STORED / "torch.safetensors")
    model.load_state_dict(state, assign=device == "meta")
    results = load_file(STORED / "torch-results.safetensors")
    for name, norm in model.items():
        assert_close(norm(results["x"]), results[name], rtol=1e-6, atol=1e-6)
    assert_close(model["dyisru"].beta, state["dyisru.beta"])


@pytest.mark.parametrize("beta", [[0.0], [-1.0], [math.nan], [1.0] * 8])
def test_a_bad_stored_beta_is_refused(beta):
    with pytest.raises(ValueError, match="beta must be one positive"):
        DyISRU(8).load_state_dict({"beta": torch.tensor(beta)}, strict=False)


@every_module
def test_every_kind_of_copy_gives_the_same_bits(module):
    norm = trained(module(8))
    loaded, assigned = module(8), module(8, device="meta")
    loaded.load_state_dict(norm.state_dict())
    assigned.load_state_dict(norm.state_dict(), assign=True)
    for other in (loaded, assigned, copy.deepcopy(norm), pickle.loads(pickle.dumps(norm))):
        assert torch.equal(other(X), norm(X))
    y = torch.func.functional_call(module(8), norm.state_dict(), X, strict=True)
    assert torch.equal(y, norm(X))


def halfway_by_timm(average, start, end):
    ema = average(start, decay=0.5)
    ema.update(end)
    return ema.ema if average is timm.utils.ModelEma else ema.module


def halfway_by_torch(start, end):
    ema = AveragedModel(start, multi_avg_fn=get_ema_multi_avg_fn(0.5))
    ema.update_parameters(start)
    ema.update_parameters(end)
    return ema.module


@every_module
@pytest.mark.parametrize(
    "halfway",
    [
        functools.partial(halfway_by_timm, timm.utils.ModelEma),
        functools.partial(halfway_by_timm, timm.utils.ModelEmaV2),
        functools.partial(halfway_by_timm, timm.utils.ModelEmaV3),
        halfway_by_torch,
    ],
)
def test_every_parameter_follows_an_average(module, halfway):
    start, end = module(8), trained(module(8))
    right = [(a + b) / 2 for a, b in zip(start.parameters(), end.parameters(), strict=True)]
    assert_close(list(halfway(start, end).parameters()), right)


@every_module
def test_timm_builds_a_model_with_it(module):
    layer = functools.partial(module, eps=1e-6)
    model = timm.models.VisionTransformer(8, 4, embed_dim=8, depth=1, num_heads=2, norm_layer=layer)
    model(torch.randn(1, 3, 8, 8)).square().sum().backward()
    assert isinstance(model.blocks[0].norm1, module)
    assert all(parameter.grad.any() for parameter in model.norm.parameters())


SIZES = {"vocab_size": 9, "hidden_size": 8, "intermediate_size": 8}
SIZES |= {"num_hidden_layers": 1, "num_attention_heads": 2}
TOKENS = torch.tensor([[1, 5, 2]])
every_architecture = pytest.mark.parametrize(
    "base", [transformers.LlamaModel, transformers.BertModel]
)


def with_norms(base, module):
    class Swapped(base):
        def __init__(self, config):
            super().__init__(config)
            for name, part in list(self.named_modules()):
                if type(part).__name__.endswith("Norm"):
                    self.set_submodule(name, module(8))

    return Swapped


@every_module
@every_architecture
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_transformers_saves_and_loads_it(module, base, dtype, tmp_path):
    swapped = with_norms(base, module)
    model = trained(swapped(base.config_class(**SIZES))).eval()
    model.save_pretrained(tmp_path / "first")
    swapped.from_pretrained(tmp_path / "first").save_pretrained(tmp_path / "again")
    loaded = swapped.from_pretrained(tmp_path / "again", dtype=dtype)
    assert_close(loaded.state_dict(), model.to(dtype).state_dict(), rtol=0, atol=0)
    assert_close(loaded(TOKENS)[0], model(TOKENS)[0])


def test_transformers_does_not_drop_a_stored_beta(tmp_path):
    swapped = with_norms(transformers.LlamaModel, DyISRU)
    model = trained(swapped(transformers.LlamaConfig(**SIZES)))
    state = model.state_dict() | {"norm.beta": model.norm.beta.detach()}
    del state["norm.log_beta_ratio"]
    model.save_pretrained(tmp_path, state_dict=state)
    with pytest.raises(ValueError, match="load_state_dict"):
        swapped.from_pretrained(tmp_path)
    loaded = swapped(swapped.config_class.from_pretrained(tmp_path))
    loaded.load_state_dict(load_file(tmp_path / "model.safetensors"))
    assert_close(loaded(TOKENS)[0], model(TOKENS)[0])


@pytest.mark.parametrize("module", [DyT, Derf])
@every_architecture
def test_what_a_pretrained_model_lacks_starts_as_new(module, base, tmp_path):
    model = trained(base(base.config_class(**SIZES)))
    model.save_pretrained(tmp_path)
    loaded = with_norms(base, module).from_pretrained(tmp_path)
    norms = {name: part for name, part in loaded.named_modules() if isinstance(part, module)}
    assert len(norms) == 3
    for name, norm in norms.items():
        right = module(8).state_dict() | model.get_submodule(name).state_dict()
        assert_close(norm.state_dict(), right, rtol=0, atol=0)
