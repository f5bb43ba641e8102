"""The part that `prepare_pt2e` runs."""

from typing import Any

import torch
from torch.fx import GraphModule
from torchao.quantization.pt2e import HistogramObserver, MinMaxObserver, quantizer

from ._integers import INTEGERS, fills_its_type
from ._operator import NORM
from ._search import replace_chains

# Under this key a module's `meta` has the norms that the quantizer left, for the report.
LEFT = "dynorm_left"
_ANNOTATION = quantizer.quantizer.Q_ANNOTATION_KEY
_SPECS = {
    torch.int8: quantizer.QuantizationSpec(
        torch.int8, HistogramObserver, -128, 127, torch.per_tensor_affine
    ),
    torch.int16: quantizer.QuantizationSpec(
        torch.int16, MinMaxObserver, -32767, 32767, torch.per_tensor_symmetric
    ),
}


class Quantizer(quantizer.Quantizer):
    """Quantizes each norm as a whole, and leaves the rest of the model to `backend`.

    `dtype` is that of the norms' inputs, `torch.int8` or `torch.int16`. It is also that of their
    outputs, unless `output_dtype` narrows int16 to int8. With `activations`, GELU and SiLU count
    as norms. Call `rewrite` after `convert_pt2e`.
    """

    def __init__(
        self,
        backend: quantizer.Quantizer | None = None,
        dtype: torch.dtype = torch.int8,
        output_dtype: torch.dtype | None = None,
        *,
        activations: bool = False,
    ) -> None:
        super().__init__()
        if not isinstance(backend, quantizer.Quantizer | None):
            raise TypeError(
                f"the backend must be an instance of torchao's Quantizer, not {backend}"
            )
        self._types = dtype, output_dtype or dtype
        if dtype not in INTEGERS or self._types[1] not in (dtype, torch.int8):
            raise ValueError(
                "a norm goes from torch.int8 to torch.int8, or from torch.int16 to either, "
                "not from {} to {}".format(*self._types)
            )
        self._backend = backend or quantizer.ComposableQuantizer([])
        self._activations = activations

    def transform_for_annotation(self, model: GraphModule) -> GraphModule:
        """Makes each norm one node, so that the backend cannot quantize its inner values."""
        model.meta[LEFT] = replace_chains(model, self._activations)
        return self._backend.transform_for_annotation(model)

    def annotate(self, model: GraphModule) -> GraphModule:
        """Asks for an observer at each norm's input and output."""
        self._backend.annotate(model)
        input, output = (_spec(model, dtype) for dtype in self._types)
        for node in model.graph.find_nodes(op="call_function", target=NORM):
            node.meta[_ANNOTATION] = quantizer.QuantizationAnnotation(
                {node.args[0]: input}, output, _annotated=True
            )
        return model

    def validate(self, model: GraphModule) -> None:
        """As the backend does."""
        self._backend.validate(model)

    def prepare_obs_or_fq_callback(self, model: GraphModule, observers: Any) -> None:
        """As the backend does."""
        self._backend.prepare_obs_or_fq_callback(model, observers)


def _spec(model: GraphModule, dtype: torch.dtype) -> Any:
    """The backend's own if that suits, since neighbours share one rounding only if theirs agree."""
    schemes = (_SPECS[dtype].qscheme, torch.per_tensor_symmetric)
    for node in model.graph.nodes:
        spec = getattr(node.meta.get(_ANNOTATION), "output_qspec", None)
        is_static = isinstance(spec, quantizer.QuantizationSpec) and not spec.is_dynamic
        if node.op != "call_function" or spec is None or not is_static or spec.dtype != dtype:
            continue
        if spec.qscheme in schemes and fills_its_type(dtype, spec.quant_min, spec.quant_max):
            return spec
    return _SPECS[dtype]
