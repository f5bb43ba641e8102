"""Hugging Face's own classes, small and with random weights."""

from dataclasses import dataclass

import diffusers
import torch
import transformers
from flow import noise, trained
from torch import nn

SMALL = {
    "hidden_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 64,
}
TEXT = {**SMALL, "vocab_size": 50, "max_position_embeddings": 16}
DECODER = {**TEXT, "num_key_value_heads": 2, "head_dim": 16, "use_cache": False}


class FirstOutput(nn.Module):
    def __init__(self, model, **others):
        super().__init__()
        self.model, self.others = model, others

    def forward(self, x):
        return self.model(x, **self.others)[0]


@dataclass
class Architecture:
    name: str
    """What `Config` and `Model` follow in transformers."""
    options: dict
    norms: dict[str, int]
    image: tuple[int, ...] = ()

    def build(self):
        torch.manual_seed(0)
        if self.name == "UNet":
            return trained(FirstOutput(diffusers.UNet2DModel(**self.options), timestep=3))
        config = getattr(transformers, f"{self.name}Config")(**self.options)
        return trained(FirstOutput(transformers.AutoModel.from_config(config)))

    def input(self, seed, tokens=12):
        if self.image:
            return noise(1, *self.image, seed=seed)
        return torch.randint(50, (1, tokens), generator=torch.Generator().manual_seed(seed))

    @property
    def shapes(self):
        return None if self.image else ({1: torch.export.Dim("tokens", min=2, max=15)},)


UNET = {
    "block_out_channels": (8, 16),
    "down_block_types": ("DownBlock2D",) * 2,
    "up_block_types": ("UpBlock2D",) * 2,
    "layers_per_block": 1,
    "norm_num_groups": 4,
}
CONVNEXT = {
    "num_stages": 2,
    "hidden_sizes": [8, 16],
    "depths": [1, 1],
    "layer_scale_init_value": 1.0,
}
ARCHITECTURES = {
    it.name: it
    for it in (
        Architecture("Bert", TEXT, {"layernorm": 3}),
        Architecture(
            "ViT", {**SMALL, "image_size": 16, "patch_size": 4}, {"layernorm": 3}, (3, 16, 16)
        ),
        Architecture("Llama", DECODER, {"rmsnorm": 3}),
        Architecture("UNet", UNET, {"groupnorm": 18}, (3, 8, 8)),
        Architecture("ConvNext", CONVNEXT, {"layernorm": 5}, (3, 16, 16)),
        Architecture("Gemma2", DECODER, {"rmsnorm": 5}),
        Architecture("Qwen3", DECODER, {"rmsnorm": 5}),
    )
}
