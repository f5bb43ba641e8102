"""Swaps every norm of all-MiniLM-L6-v2, and trains the result to follow the original."""

import argparse
import copy
import itertools
import random
import time
from pathlib import Path

import torch
from sentences import KINDS, batches, pooled, pretrained
from torch import Tensor, nn

from dynorm.torch import replace_norms

BATCH_TOKENS = 256
FIT_BATCHES = 16
RATE = 1e-4
# An alpha may be 0.001 and a weight 20, so in the new layers a step is a share of each one's size.
SHARE = 3e-3


class Student:
    """A copy of the teacher with new norms, and its optimizer."""

    def __init__(self, teacher: nn.Module, kind: str, texts: list[Tensor], steps: int) -> None:
        self.model = copy.deepcopy(teacher)
        swap = replace_norms(self.model, kind, texts[:FIT_BATCHES])
        print(f"{kind}: replaced {len(swap.replaced)} norms, and left {len(swap.left)}")
        # A short run sees few of the words, and the others would fall out of step.
        self.model.embeddings.word_embeddings.requires_grad_(False)
        groups = [
            {"params": [parameter], "lr": rate(name, parameter, swap.replaced)}
            for name, parameter in self.model.named_parameters()
            if parameter.requires_grad
        ]
        self._optimizer = torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._optimizer, lambda step: min(1, (step + 1) / 20) * (1 - step / max(steps, 1))
        )

    def learn(self, batch: Tensor, right: tuple[Tensor, ...]) -> float:
        """One step toward the teacher's hidden states of every block, and its embeddings."""
        states = self.model(batch, output_hidden_states=True).hidden_states
        errors = [
            (got - wanted).square().mean() / wanted.square().mean()
            for got, wanted in zip(states, right, strict=True)
        ]
        similarity = (pooled(states[-1]) * pooled(right[-1])).sum(-1).mean()
        self._optimizer.zero_grad()
        (torch.stack(errors).mean() + 1 - similarity).backward()
        nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        self._optimizer.step()
        self._schedule.step()
        return float(similarity.detach())


def rate(name: str, parameter: Tensor, replaced: dict[str, dict[str, float]]) -> float:
    layer, _, part = name.rpartition(".")
    if layer not in replaced:
        return RATE
    if part == "log_beta_ratio":
        # The slope goes as the root of beta, so this moves it as far as an alpha's step does.
        return 2 * SHARE
    return RATE if part == "shift" else SHARE * float(parameter.detach().abs().mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, help="a file with one text a line")
    parser.add_argument("folder", type=Path, help="gets KIND and KIND-untrained for each kind")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--steps", type=int, default=800)
    options = parser.parse_args()

    teacher, texts = pretrained(), batches(options.texts, BATCH_TOKENS)
    random.Random(0).shuffle(texts)
    students = {kind: Student(teacher, kind, texts, options.steps) for kind in options.kinds}
    for kind, student in students.items():
        student.model.save_pretrained(options.folder / f"{kind}-untrained")

    start, tokens = time.process_time(), 0
    for step, batch in enumerate(itertools.islice(itertools.cycle(texts), options.steps), 1):
        with torch.no_grad():
            right = teacher(batch, output_hidden_states=True).hidden_states
        results = [f"{kind} {it.learn(batch, right):.4f}" for kind, it in students.items()]
        tokens += batch.numel()
        if step % 50 == 0 or step == options.steps:
            cost = f"{tokens:,} tokens, {time.process_time() - start:.0f} s of CPU time"
            print(f"step {step}, {cost}; cosine similarity: {', '.join(results)}", flush=True)
    for kind, student in students.items():
        student.model.save_pretrained(options.folder / kind)


if __name__ == "__main__":
    main()
