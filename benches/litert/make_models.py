"""Converts the benchmark's pretrained models to .tflite files, in float32 and in int8.

Each has a short input and a long one, since attention grows faster than the norms do.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import litert_torch
import numpy as np
import torch
import transformers
from ai_edge_quantizer import quantizer, recipe

SAMPLES = 4
TEXT = Path(__file__).parents[2] / "LICENSE-APACHE"


class Encoder(torch.nn.Module):
    """Gives one named input to a model, and returns its hidden states."""

    def __init__(self, model: Any, input: str) -> None:
        super().__init__()
        self.model, self.input = model, input

    def forward(self, x: torch.Tensor) -> Any:
        return self.model(**{self.input: x}).last_hidden_state


def pretrained(name: str) -> Any:
    return transformers.AutoModel.from_pretrained(name, attn_implementation="eager").float()


def whisper(seconds: int) -> tuple[Encoder, torch.Tensor]:
    """The encoder, on gliding tones in noise."""
    name, random = "openai/whisper-tiny", np.random.default_rng(0)
    time = np.arange(seconds * 16000) / 16000
    sounds = [
        np.sin(2 * np.pi * pitch * (time + np.sin(5 * time) / 20)) * np.sin(7 * time) ** 2
        + random.normal(0, 0.02, time.size)
        for pitch in random.uniform(100, 400, SAMPLES)
    ]
    extract = transformers.AutoFeatureExtractor.from_pretrained(name)
    x = extract(sounds, sampling_rate=16000, return_tensors="pt").input_features
    # A second has 100 frames, and a position has two.
    model, positions = pretrained(name).encoder, 50 * seconds
    table = model.embed_positions.weight[:positions]
    model.embed_positions = torch.nn.Embedding.from_pretrained(table)
    model.config.max_source_positions = positions
    return Encoder(model, "input_features"), x[..., : 2 * positions].contiguous()


def minilm(length: int) -> tuple[Encoder, torch.Tensor]:
    """All six blocks, on the embeddings of this project's licence."""
    name = "sentence-transformers/all-MiniLM-L6-v2"
    tokenize, model = transformers.AutoTokenizer.from_pretrained(name), pretrained(name)
    tokens = tokenize(
        TEXT.read_text(), truncation=True, max_length=length, return_overflowing_tokens=True
    ).input_ids[:SAMPLES]
    return Encoder(model, "inputs_embeds"), model.embeddings.word_embeddings(torch.tensor(tokens))


def dinov2(pixels: int) -> tuple[Encoder, torch.Tensor]:
    """All twelve blocks, on smooth random squares."""
    model = pretrained("facebook/dinov2-small")
    coarse = torch.randn(SAMPLES, 3, 14, 14, generator=torch.Generator().manual_seed(0))
    x = torch.nn.functional.interpolate(coarse, size=pixels, mode="bicubic")
    # The position embeddings are resized once here, since LiteRT has no bicubic operator.
    embeddings = model.embeddings
    patches = torch.zeros(1, 1 + (pixels // 14) ** 2, 384)
    positions = embeddings.interpolate_pos_encoding(patches, pixels, pixels).detach()
    embeddings.interpolate_pos_encoding = lambda *_: positions
    return Encoder(model, "pixel_values"), x


MODELS: dict[str, Callable[[], tuple[Encoder, torch.Tensor]]] = {
    **{f"whisper-tiny-{it}-seconds": partial(whisper, it) for it in (2, 30)},
    **{f"minilm-{it}-tokens": partial(minilm, it) for it in (32, 128)},
    **{f"dinov2-small-{it}-pixels": partial(dinov2, it) for it in (112, 224)},
}


def convert(name: str, folder: Path) -> None:
    with torch.no_grad():
        model, x = MODELS[name]()
        np.savez(folder / f"{name}.npz", x=x.numpy(), y=model.eval()(x).numpy())
    floats = str(folder / f"{name}-f32.tflite")
    litert_torch.convert(model, (x[:1],)).export(floats)
    integers = quantizer.Quantizer(floats, recipe.static_wi8_ai8())
    ranges = integers.calibrate({"serving_default": [{"args_0": it[None].numpy()} for it in x]})
    integers.quantize(ranges).export_model(str(folder / f"{name}-i8.tflite"), overwrite=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    destination = parser.parse_args().folder
    destination.mkdir(parents=True, exist_ok=True)
    for each in MODELS:
        if not (destination / f"{each}-i8.tflite").exists():
            convert(each, destination)
