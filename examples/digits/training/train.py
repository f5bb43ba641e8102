"""Trains one small transformer on handwritten digits with RMSNorm, DyT and DyISRU.

Every run has the same data, steps and settings, and for one seed the same first matrices and
batches. The first seed's models go to the data folder, however they score.
"""

import argparse
import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from torch import Tensor, nn
from torch.nn import functional

from dynorm.torch import DyISRU, DyT

# ../model/src/transformer.rs has the same shape.
SIDE, PATCH, BRIGHTEST, CLASSES = 8, 4, 16, 10
TOKENS = (SIDE // PATCH) ** 2
WIDTH, HEADS, HIDDEN, BLOCKS = 32, 2, 64, 2
EPS = 1e-5

SEEDS = (0, 1, 2)
EPOCHS, BATCH = 60, 64
LEARNING_RATE, WEIGHT_DECAY, LABEL_SMOOTHING = 1e-2, 0.1, 0.1

MakeNorm = Callable[[], nn.Module]
NORMS: dict[str, MakeNorm] = {
    "rmsnorm": lambda: nn.RMSNorm(WIDTH, eps=EPS),
    "dyt": lambda: DyT(WIDTH),
    "dyisru": lambda: DyISRU(WIDTH),
}


class Block(nn.Module):
    """Attention and a perceptron, each behind a norm."""

    def __init__(self, make_norm: MakeNorm) -> None:
        super().__init__()
        self.attention_norm = make_norm()
        self.query, self.key, self.value, self.output = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.mlp_norm = make_norm()
        self.up, self.down = nn.Linear(WIDTH, HIDDEN), nn.Linear(HIDDEN, WIDTH)

    def attend(self, x: Tensor) -> Tensor:
        query, key, value = (
            project(x).unflatten(-1, (HEADS, -1)).transpose(1, 2)
            for project in (self.query, self.key, self.value)
        )
        return functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.output(self.attend(self.attention_norm(x)))
        x = x + self.down(functional.relu(self.up(self.mlp_norm(x))))
        return x


class Transformer(nn.Module):
    """From images of 64 pixels to logits. Each quarter of an image is a token."""

    def __init__(self, make_norm: MakeNorm) -> None:
        super().__init__()
        self.embed = nn.Linear(PATCH * PATCH, WIDTH)
        self.position = nn.Parameter(0.2 * torch.randn(TOKENS, WIDTH))
        self.blocks = nn.Sequential(*(Block(make_norm) for _ in range(BLOCKS)))
        self.final_norm = make_norm()
        self.head = nn.Linear(WIDTH, CLASSES)

    def forward(self, images: Tensor) -> Tensor:
        # CMSIS-NN transposes at most four axes.
        grid = images.reshape(-1, PATCH, SIDE // PATCH, PATCH) / BRIGHTEST
        patches = grid.transpose(1, 2).reshape(-1, TOKENS, PATCH * PATCH)
        tokens = self.blocks(self.embed(patches) + self.position)
        logits: Tensor = self.head(self.final_norm(tokens).mean(dim=1))
        return logits


class Digits(NamedTuple):
    images: Tensor
    labels: Tensor

    def split(self) -> tuple["Digits", "Digits"]:
        """Four fifths and one fifth of each class, the same on every call."""
        large, small = train_test_split(
            range(len(self.labels)), test_size=0.2, random_state=0, stratify=self.labels.numpy()
        )
        return self.take(large), self.take(small)

    def take(self, indices: list[int] | Tensor) -> "Digits":
        return Digits(self.images[indices], self.labels[indices])


def load_split() -> tuple[Digits, Digits]:
    """The training set and the test set."""
    arrays = load_digits(return_X_y=True)
    return Digits(*(torch.tensor(array).to(torch.uint8) for array in arrays)).split()


def train(make_norm: MakeNorm, seed: int, digits: Digits) -> Transformer:
    torch.manual_seed(seed)
    model = Transformer(make_norm)
    matrices = [parameter for parameter in model.parameters() if parameter.ndim > 1]
    others = [parameter for parameter in model.parameters() if parameter.ndim <= 1]
    optimizer = torch.optim.AdamW(
        [{"params": matrices}, {"params": others, "weight_decay": 0.0}], weight_decay=WEIGHT_DECAY
    )
    steps = EPOCHS * math.ceil(len(digits.labels) / BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=steps)
    for _ in range(EPOCHS):
        for indices in torch.randperm(len(digits.labels)).split(BATCH):
            images, labels = digits.take(indices)
            loss = functional.cross_entropy(
                model(images), labels.long(), label_smoothing=LABEL_SMOOTHING
            )
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
    model.eval().requires_grad_(False)
    return model


def record_samples(model: Transformer, images: Tensor) -> dict[str, Tensor]:
    """For each norm, the four rows with its least and greatest input and output.

    Calibration looks only at ranges, so they give the scales that all the rows would.
    """
    names = {module: name for name, module in model.named_modules() if name.endswith("norm")}
    samples = {}

    def record(module: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> None:
        extremes = [at for x in (inputs[0], output) for at in (x.argmin(), x.argmax())]
        rows = inputs[0].reshape(-1, WIDTH)
        samples[f"{names[module]}.input"] = rows[torch.stack(extremes) // WIDTH]

    hooks = [module.register_forward_hook(record) for module in names]
    model(images)
    for hook in hooks:
        hook.remove()
    return samples


def checkpoint(model: Transformer) -> dict[str, Tensor]:
    """The state dict, with DyISRU's beta itself, which ../model/build.rs reads."""
    state: dict[str, Tensor] = model.state_dict()
    for name, module in model.named_modules():
        if isinstance(module, DyISRU):
            del state[f"{name}.log_beta_ratio"]
            state[f"{name}.beta"] = module.beta
    return state


def as_json(value: object) -> bytes:
    return f"{json.dumps(value)}\n".encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--validate",
        action="store_true",
        help="to try settings: score one seed on a fifth of the training images, and write nothing",
    )
    validate = parser.parse_args().validate
    torch.set_num_threads(1)
    torch.use_deterministic_algorithms(True)

    training, test = load_split()
    if validate:
        training, test = training.split()

    files = {"test-set.safetensors": save(test._asdict())}
    files["config.json"] = as_json({"rms_norm_eps": EPS})
    correct: dict[str, list[int]] = {name: [] for name in NORMS}
    for seed in SEEDS[:1] if validate else SEEDS:
        for name, make_norm in NORMS.items():
            model = train(make_norm, seed, training)
            logits = model(test.images)
            correct[name].append(int((logits.argmax(dim=1) == test.labels).sum()))
            print(f"{name}, seed {seed}: {correct[name][-1]} of {len(test.labels)}", flush=True)
            if seed == SEEDS[0]:
                files[f"{name}.safetensors"] = save(checkpoint(model))
                files[f"{name}-logits.safetensors"] = save({"logits": logits})
                files[f"{name}-samples.safetensors"] = save(record_samples(model, training.images))
    files["accuracy.json"] = as_json({"images": len(test.labels), "correct": correct})

    # Only now, so that an interrupted run leaves the old files, which belong together.
    if not validate:
        for name, content in files.items():
            (Path(__file__).resolve().parents[1] / "data" / name).write_bytes(content)


if __name__ == "__main__":
    main()
