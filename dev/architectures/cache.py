"""Keeping each model type's result on disk, so that a run can be resumed."""

import gzip
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any


def cached(folder: Path, model_type: str, work: Callable[[str], Any]) -> Any:
    path = folder / f"{model_type}.json.gz"
    if not path.exists():
        start = time.process_time()
        folder.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_bytes(gzip.compress(json.dumps(work(model_type)).encode(), 1))
        draft.replace(path)
        print(f"{model_type}: {time.process_time() - start:.1f} s", file=sys.stderr)
    return json.loads(gzip.decompress(path.read_bytes()))
