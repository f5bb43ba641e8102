"""Gives the norms and activations of a .tflite model one fast operator each, and runs the result.

```python
report = dynorm.litert.rewrite("model.tflite", "fast.tflite")  # for LiteRT Micro
outputs = dynorm.litert.invoke("fast.tflite", x)

dynorm.litert.rewrite("model.tflite", "fast.tflite", target="ethos-u", samples=x)  # before Vela

dynorm.litert.rewrite("model.tflite", "fast.tflite", target="litert")  # for ordinary LiteRT
Interpreter("fast.tflite", experimental_delegates=[dynorm.litert.load_delegate()])
```
"""

from ._micro.run import invoke
from ._ordinary import load_delegate
from ._report import Distance, Left, Replaced, Report
from ._rewrite import rewrite
from ._schema import ModelError

__all__ = [
    "Distance",
    "Left",
    "ModelError",
    "Replaced",
    "Report",
    "invoke",
    "load_delegate",
    "rewrite",
]
