@ function(x, y, count, coefficients): `tanh` and `erf` from Q3.12 to Q0.15, with the bits of `unit.rs`.
@
@   for each element q:
@       y = round(polynomial(|q| / span)), with the sign of q

sign .req q1; per_span .req q3

.macro dynorm_function
    push {{r6, r7, lr}}
    vpush {{d12-d13}}
    lctp
    mov table, r3
    dynorm_set_limit r3
    movw r3, #{per_span} & 0xffff
    movt r3, #{per_span} >> 16
    vdup.32 per_span, r3
    wlstp.32 count, r2, .Ldone\@
.Lvector\@:
    dynorm_load
    vshr.s32 sign, value, #31
    vabs.s32 value, value
    vshl.i32 value, value, #15
    vmulh.s32 value, value, per_span
    dynorm_polynomial
    vrshr.s32 value, sum, #15
    veor value, value, sign
    vsub.i32 value, value, sign
    dynorm_store
    letp count, .Lvector\@
.Ldone\@:
    vpop {{d12-d13}}
    pop {{r6, r7, pc}}
    dynorm_forget_polynomial
    dynorm_forget_stage
.endm

dynorm_assemble "sign, per_span"
