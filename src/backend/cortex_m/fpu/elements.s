@ Loading, computing and storing four elements at a time, or one.
@
@ Each instruction goes to all four in turn, so that none waits for the result before it. Nothing is
@ fused: `vfma` holds a Cortex-M4's FPU longer than `vmul` and `vadd` together, by some sources.

temp .req lr; other_temp .req r4
@ A bank has a register for each element.
value0 .req s0; value1 .req s1; value2 .req s2; value3 .req s3
first0 .req s4; first1 .req s5; first2 .req s6; first3 .req s7
second0 .req s8; second1 .req s9; second2 .req s10; second3 .req s11
square0 .req s12; square1 .req s13; square2 .req s14; square3 .req s15
.set .Lelements, 4

@ An instruction on two banks, or three.
.macro dynorm_each operation, into, left, right
  .irp n, 0, 1, 2, 3
    .if \n < .Lelements
      .ifb \right
        \operation \into\n, \left\n
      .else
        \operation \into\n, \left\n, \right\n
      .endif
    .endif
  .endr
.endm

@ An instruction on two banks and one register.
.macro dynorm_with operation, into, left, constant
  .irp n, 0, 1, 2, 3
    .if \n < .Lelements
      \operation \into\n, \left\n, \constant
    .endif
  .endr
.endm

.macro dynorm_load_half into, from, format
    ldrh \into, [\from], #2
  .if \format != .LF16
    lsls \into, \into, #16
  .endif
.endm

@ The next element as an f32.
.macro dynorm_load_one into, from, format
  .if \format == .LF32
    vldmia \from!, {{\into}}
  .else
    dynorm_load_half temp, \from, \format
    vmov \into, temp
    .if \format == .LF16
      vcvtb.f32.f16 \into, \into
    .endif
  .endif
.endm

.macro dynorm_load bank, from, format
  .if .Lelements == 1
    dynorm_load_one \bank\()0, \from, \format
  .elseif \format == .LF32
    vldmia \from!, {{\bank\()0-\bank\()3}}
  .else
    dynorm_load_half temp, \from, \format
    dynorm_load_half other_temp, \from, \format
    vmov \bank\()0, \bank\()1, temp, other_temp
    dynorm_load_half temp, \from, \format
    dynorm_load_half other_temp, \from, \format
    vmov \bank\()2, \bank\()3, temp, other_temp
    .if \format == .LF16
      dynorm_each vcvtb.f32.f16, \bank, \bank
    .endif
  .endif
.endm

@ Stores the values. Only an f32 operand can bring a NaN whose low bits carry into a bf16.
.macro dynorm_store to, format, has_f32_operand=0
  .if \format == .LF32 && .Lelements == 1
    vstmia \to!, {{value0}}
  .elseif \format == .LF32
    vstmia \to!, {{value0-value3}}
  .else
    .if \format == .LF16
      dynorm_each vcvtb.f16.f32, value, value
    .endif
    .irp n, 0, 1, 2, 3
      .if \n < .Lelements
        vmov temp, value\n
        .if \format != .LF16
          @ Adds half a last place, less one if the last bit is even.
          tst temp, temp, lsr #17
          sbc temp, temp, #0
          add temp, temp, #0x8000
          lsr temp, temp, #16
          .if \has_f32_operand
            vcmp.f32 value\n, value\n
            vmrs APSR_nzcv, fpscr
            it vs
            movwvs temp, #0x7fc0
          .endif
        .endif
        strh temp, [\to], #2
      .endif
    .endr
  .endif
.endm

@ Runs the macro `body` over `count` elements: by fours, and then singly. It gets the label that
@ is named for each of the two.
.macro dynorm_by_fours count, body, label
    .set .Lelements, 4
    subs \count, #4
    blo .Lrest\@
.Lfour\@:
    \body \label\()_four
    subs \count, #4
    bhs .Lfour\@
.Lrest\@:
    adds \count, #4
    beq .Ldone\@
    .set .Lelements, 1
.Lone\@:
    \body \label\()_one
    subs \count, #1
    bne .Lone\@
.Ldone\@:
.endm

.macro dynorm_forget_elements
  .irp n, 0, 1, 2, 3
    dynorm_forget "value\n, first\n, second\n, square\n"
  .endr
    dynorm_forget "temp, other_temp", "each, with, load_half, load_one, load, store, by_fours, forget_elements"
.endm
