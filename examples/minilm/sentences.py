"""The model, its texts as batches, and their embeddings."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file
from torch import Tensor, nn

from dynorm.torch import load_norms

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
KINDS = ("dyt", "dyisru", "derf")
MAX_TOKENS = 64


def pretrained(name: str | Path = MODEL) -> nn.Module:
    """In evaluation mode, which also keeps dropout out of the distillation."""
    transformers.logging.set_verbosity_error()
    return transformers.AutoModel.from_pretrained(name, add_pooling_layer=False).eval()


class LastStates(nn.Module):
    """From a batch of tokens to the model's last hidden states."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, batch: Tensor) -> Tensor:
        return self.model(batch).last_hidden_state


def student(folder: Path) -> LastStates:
    """transformers builds it with LayerNorm, so the new layers are loaded afterwards."""
    state, model = load_file(folder / "model.safetensors"), pretrained(folder)
    load_norms(model, state)
    return LastStates(model)


def batches(path: Path, tokens: int, limit: int | None = None) -> list[Tensor]:
    """The first `limit` lines, about `tokens` at a time.

    A batch has texts of one length, so no time goes to padding, and no fit sees any.
    """
    texts = [line for line in path.read_text("utf-8").splitlines() if line.strip()][:limit]
    if not texts:
        raise SystemExit(f"error: {path} has no text")
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    full, by_length = [], defaultdict(list)
    for ids in tokenizer(texts, truncation=True, max_length=MAX_TOKENS)["input_ids"]:
        by_length[len(ids)].append(ids)
        if len(by_length[len(ids)]) * len(ids) >= tokens:
            full.append(by_length.pop(len(ids)))
    return [torch.tensor(batch) for batch in (*full, *by_length.values())]


def pooled(states: Tensor) -> Tensor:
    """A text's embedding is the direction of the mean of its last hidden states."""
    return nn.functional.normalize(states.mean(1), dim=-1)


@torch.no_grad()
def embeddings(last_states: Callable[[Tensor], Tensor], texts: Iterable[Tensor]) -> Tensor:
    return torch.cat([pooled(last_states(batch)) for batch in texts])
