"""Every field of the schema that holds the index of a tensor, a buffer, a code or a subgraph."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from ._schema import Model

# An object and its field, which holds an index, a list of them, or nothing.
Reference: TypeAlias = tuple[Any, str]

_NAMES_SUBGRAPHS = re.compile("[Ss]ubgraph|calledComputations")


def indices(references: Iterable[Reference]) -> Iterator[int]:
    for holder, field in references:
        if isinstance(value := getattr(holder, field), int):
            yield value
        elif value is not None:
            yield from map(int, value)


def used_tensors(model: Model) -> list[list[Reference]]:
    """For each subgraph. An index of -1 stands for an operand that is left out."""
    found = [
        [(each, end) for each in (subgraph, *subgraph.operators) for end in ("inputs", "outputs")]
        + [(each, "intermediates") for each in subgraph.operators]
        for subgraph in model.subgraphs
    ]
    for signature in model.signatureDefs or []:
        ends = (signature.inputs or []) + (signature.outputs or [])
        found[signature.subgraphIndex] += [(end, "tensorIndex") for end in ends]
    return found


def scale_tensors(tensor: Any) -> list[Reference]:
    """A tensor that is quantized in blocks keeps its scales and zero points in other tensors."""
    details = tensor.quantization and tensor.quantization.details
    return [(details, field) for field in ("scales", "zeroPoints") if hasattr(details, field)]


def used_buffers(model: Model) -> list[Reference]:
    tensors = [tensor for subgraph in model.subgraphs for tensor in subgraph.tensors]
    holders = (*tensors, *(model.metadata or []))
    return [*((each, "buffer") for each in holders), (model, "metadataBuffer")]


def used_codes(model: Model) -> list[Reference]:
    return [(each, "opcodeIndex") for subgraph in model.subgraphs for each in subgraph.operators]


def used_subgraphs(model: Model) -> list[Reference]:
    operators = [each for subgraph in model.subgraphs for each in subgraph.operators]
    options = [it for each in operators for it in (each.builtinOptions, each.builtinOptions2) if it]
    return [
        (holder, field)
        for holder in (*options, *(model.signatureDefs or []))
        for field in vars(holder)
        if _NAMES_SUBGRAPHS.search(field)
    ]
