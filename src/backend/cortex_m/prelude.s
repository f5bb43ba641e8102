@ What every function starts with.

.set .LF32, {F32}
.set .LF16, {F16}
.set .LSCALE, {SCALE}
.set .LRESCALED, {RESCALED}
.set .LERF, {ERF}
.set .LISRU, {ISRU}
.set .LSHORT, {SHORT}
.set .LMEDIUM, {MEDIUM}

@ Frees the names of registers, and of macros, for the next function in the object file.
.macro dynorm_forget registers, macros
  .irp register, \registers
    .unreq \register
  .endr
  .irp name, \macros
    .purgem dynorm_\name
  .endr
.endm

@ Assembles the macro dynorm_function, inside which each label can be made unique.
.macro dynorm_assemble registers, macros
    dynorm_function
    dynorm_forget "\registers", "\macros function assemble forget"
.endm
