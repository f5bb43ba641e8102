"""Gives each norm of a PyTorch model one fast operator, on the model's way to ExecuTorch.

```python
module = torch.export.export(model, example).module()
module = prepare_pt2e(module, dynorm.executorch.Quantizer(backend_quantizer))  # not for float32
...                                                                            # calibrate, convert
report = dynorm.executorch.rewrite(module)
program = to_edge(torch.export.export(module, example)).to_executorch()

dynorm.executorch.register()  # ExecuTorch's Python runtime can now run that program
```
"""

from ._host import register
from ._program import header, kernels
from ._quantizer import Quantizer
from ._report import Left, Replaced, Report
from ._rewrite import rewrite

__all__ = ["Left", "Quantizer", "Replaced", "Report", "header", "kernels", "register", "rewrite"]
