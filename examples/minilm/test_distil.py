"""A few steps of the distillation, on the real model."""

import subprocess
import sys
from pathlib import Path

from sentences import LastStates, batches, embeddings, pretrained, student

from dynorm.torch import DyISRU

ANIMALS, PLACES = ("dog", "horse", "mouse", "bird"), ("river", "house", "forest", "road")


def test_the_saved_student_is_nearer_to_the_teacher_than_its_fit(tmp_path):
    path = tmp_path / "texts.txt"
    path.write_text("".join(f"a {it} sleeps by the {at}\n" for it in ANIMALS for at in PLACES))
    line = [sys.executable, Path(__file__).with_name("distil.py"), path, tmp_path]
    subprocess.run([*line, "--kinds", "dyisru", "--steps", "20"], check=True)

    texts = batches(path, 256)
    models = [student(tmp_path / name) for name in ("dyisru-untrained", "dyisru")]
    assert sum(isinstance(part, DyISRU) for part in models[1].modules()) == 13
    right = embeddings(LastStates(pretrained()), texts)
    fitted, distilled = (1 - (embeddings(it, texts) * right).sum(1).mean() for it in models)
    assert distilled < fitted / 2
