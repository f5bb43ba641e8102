@ The numbers by which a function knows its types, curve and arithmetic.

.set .LF32, {F32}
.set .LF16, {F16}
.set .LSCALE, {SCALE}
.set .LRESCALED, {RESCALED}
.set .LERF, {ERF}
.set .LGELU_TANH, {GELU_TANH}
.set .LISRU, {ISRU}
.set .LRSQRT, {RSQRT}
.set .LSHORT, {SHORT}
.set .LMEDIUM, {MEDIUM}
.set .LFULL, {FULL}
