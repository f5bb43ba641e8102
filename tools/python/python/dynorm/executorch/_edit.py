"""Changes to a module's graph."""

import itertools

import torch
from torch.fx import GraphModule, Node

from .._arrays import Words
from ._chain import Unfit
from ._graph import example, is_idle, kind, may_be_view, readers, written
from ._identify import Match
from ._operator import NORM, Arguments, as_tensor, empty_result

# What the operator inherits, for the report, for filters by module, and for tracebacks.
_ORIGIN = ("nn_module_stack", "stack_trace")


def put_operator(module: GraphModule, match: Match) -> None:
    """Gives the chain's place to a float operator. It raises `Unfit` before it changes anything."""
    chain = match.chain
    call = Arguments(chain.source, None, match.channels_last_start)
    strides = empty_result(*call._replace(input=example(chain.source))).stride()
    is_moved = str(strides) != str(example(chain.result).stride())
    views = _views_behind(chain.result) if is_moved else []
    add_operator(module, call, match.words, chain.curve, [chain.result])
    for view in views:
        view.target = torch.ops.aten.reshape.default
    for node in reversed(chain.nodes):
        erase(node)


def add_operator(
    module: GraphModule, call: Arguments, words: Words, origin: Node, results: list[Node]
) -> None:
    """Adds the words and the call, whose output then serves the readers of `results`."""
    name = next(it for n in itertools.count() if not hasattr(module, it := f"dynorm_words_{n}"))
    module.register_buffer(name, as_tensor(words))
    with module.graph.inserting_before(min(results)):
        stored = module.graph.get_attr(name)
        node = module.graph.call_function(NORM, tuple(call._replace(words=stored)))
    x = example(call.input)
    stored.meta["val"] = x.fake_mode.from_tensor(getattr(module, name), static_shapes=True)
    node.meta = {key: origin.meta[key] for key in _ORIGIN if key in origin.meta}
    node.meta["val"] = empty_result(*call._replace(input=x))
    for result in results:
        result.replace_all_uses_with(node)


def erase(node: Node) -> None:
    """Removes a node that nothing reads, and the constants and roundings that only it read."""
    if node._erased:
        return
    for user in list(filter(is_idle, node.users)):
        node.graph.erase_node(user)
    inputs = node.all_input_nodes
    node.graph.erase_node(node)
    for each in inputs:
        if not readers(each) and (each.op == "get_attr" or (kind(each) and not written(each))):
            erase(each)


def _views_behind(result: Node) -> list[Node]:
    """The views that may rely on its strides, and that a reshape can stand for."""
    reached = [result]
    for node in reached:
        for user in readers(node):
            is_pointwise = torch.Tag.pointwise in getattr(user.target, "tags", ())
            if user not in reached and (may_be_view(user) or is_pointwise):
                reached.append(user)
    views = [it for it in reached[1:] if it.target is torch.ops.aten.view.default]
    # A reshape may copy, and a write through it would then be lost.
    if any(kind(it) == "as_strided" or (views and written(it)) for it in reached[1:]):
        raise Unfit("later operators rely on the order of its result in memory")
    return views
