@ What every function in Arm's assembly starts with.

@ Frees the names of registers, and of macros, for the next function in the object file.
.macro dynorm_forget registers, macros
  .irp register, \registers
    .ifnb \register
    .unreq \register
    .endif
  .endr
  .irp name, \macros
    .ifnb \name
    .purgem dynorm_\name
    .endif
  .endr
.endm

@ Assembles the macro dynorm_function, inside which each label can be made unique.
.macro dynorm_assemble registers, macros
    dynorm_function
    dynorm_forget "\registers", "\macros function assemble forget"
.endm
