@ f16_factor(x, count, eps) -> sqrt(count / (sum of x^2 + count * eps)), as an f16
@
@ The squares are summed in f32, with no compensation. Each lane adds 8,192 at most, which costs the
@ factor 2.5e-4.

x .req r0; count .req r1; eps .req r2
halves .req q0; widened .req q1; even_squares .req q2; odd_squares .req q3

.macro dynorm_function
    push {{lr}}
    lctp
    vmov.i32 even_squares, #0
    vmov.i32 odd_squares, #0
    lsr lr, count, #6
    wls lr, lr, .Lrest\@
.Lblock\@:
  .rept 8
    vldrh.u16 halves, [x], #16
    vcvtb.f32.f16 widened, halves
    vfma.f32 even_squares, widened, widened
    vcvtt.f32.f16 widened, halves
    vfma.f32 odd_squares, widened, widened
  .endr
    le lr, .Lblock\@
.Lrest\@:
    and lr, count, #63
    wlstp.32 lr, lr, .Ltotal\@
.Lvector\@:
    vldrh.u32 halves, [x], #8
    vcvtb.f32.f16 widened, halves
    vfma.f32 even_squares, widened, widened
    letp lr, .Lvector\@

.Ltotal\@:
    @ The lanes of q0 are s0 to s3.
    vadd.f32 q0, even_squares, odd_squares
    vadd.f32 s0, s0, s1
    vadd.f32 s2, s2, s3
    vadd.f32 s0, s0, s2
    vmov s2, s3, count, eps
    vcvt.f32.u32 s2, s2
    vfma.f32 s0, s2, s3
    vdiv.f32 s0, s2, s0
    vsqrt.f32 s0, s0
    vcvtb.f16.f32 s0, s0
    vmov.u16 r0, q0[0]
    pop {{pc}}
.endm

dynorm_assemble "x, count, eps, halves, widened, even_squares, odd_squares"
