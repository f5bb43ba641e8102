"""Clears away what is unused, and keeps every index in the model pointing at the same thing."""

from typing import Any

from ._references import (
    Reference,
    indices,
    scale_tensors,
    used_buffers,
    used_codes,
    used_subgraphs,
    used_tensors,
)
from ._schema import Model, schema


def decompositions(model: Model) -> set[int]:
    """The subgraphs that define composite operators."""
    options = [each.builtinOptions2 for subgraph in model.subgraphs for each in subgraph.operators]
    return {
        each.decompositionSubgraphIndex
        for each in options
        if isinstance(each, schema.StableHLOCompositeOptionsT)
    }


def prune(model: Model, old_decompositions: set[int]) -> None:
    """Drops the subgraphs of replaced composites, and all tensors, buffers and codes not in use."""
    dead = old_decompositions - {0, *indices(used_subgraphs(model))}
    # Options from a newer schema may name subgraphs too, so one in the middle is only emptied.
    for subgraph in (model.subgraphs[index] for index in dead):
        subgraph.operators, subgraph.inputs, subgraph.outputs = [], [], []
    while len(model.subgraphs) - 1 in dead:
        model.subgraphs.pop()

    for subgraph, references in zip(model.subgraphs, used_tensors(model), strict=True):
        subgraph.tensors = _compact(subgraph.tensors, _with_scales(subgraph.tensors, references))
    # Buffer 0 stands for "no data", and must stay first.
    model.buffers = _compact(model.buffers, [(schema.TensorT(), "buffer"), *used_buffers(model)])
    model.operatorCodes = _compact(model.operatorCodes, used_codes(model))


def _with_scales(tensors: list[Any], references: list[Reference]) -> list[Reference]:
    """Adds the references that the tensors in use make themselves."""
    pending = list(dict.fromkeys(indices(references)))
    seen = {-1, *pending}
    for index in pending:
        further = scale_tensors(tensors[index]) if index >= 0 else []
        references += further
        pending += (new := set(indices(further)) - seen)
        seen |= new
    return references


def _compact(items: list[Any], references: list[Reference]) -> list[Any]:
    """Keeps the items that are referred to, and renumbers the references."""
    used = sorted(set(indices(references)) - {-1})
    new = {-1: -1} | {old: place for place, old in enumerate(used)}
    for holder, field in references:
        if isinstance(old := getattr(holder, field), int):
            setattr(holder, field, new[old])
        elif old is not None:
            setattr(holder, field, [new[each] for each in old])
    return [items[index] for index in used]
