"""What Vela leaves to the CPU, as a model that LiteRT Micro can try with no NPU."""

import tempfile
from pathlib import Path

from .._edit import Editor
from .._graph import graphs_of
from .._micro import promise
from .._pack import Packer
from .._prune import prune
from .._read import ModelFile
from .vela import PART


def check_by_running(compiled: ModelFile) -> bool:
    """Made-up constants take the place of the NPU's results. Tells if Micro finished in time."""
    packer, editor, model = Packer(compiled), Editor(compiled.model), compiled.model
    for graph in graphs_of(model):
        for part in [each for each in graph.operators if graph.kind(each) == PART]:
            graph.remove(part)
            for tensor in part.outputs:
                # Positive values suit a division or a root.
                editor.store(graph.subgraph.tensors[tensor], promise.made_up(graph, tensor, 0.5))
        graph.save()
    if not any(subgraph.operators for subgraph in model.subgraphs):
        return True
    # Vela's memory plan counts the tensors that are about to go.
    model.metadata = []
    prune(model, set())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "cpu.tflite"
        with path.open("wb") as file:
            packer.write(file)
        return promise.check_by_running(path, graphs_of(model)) is not None
