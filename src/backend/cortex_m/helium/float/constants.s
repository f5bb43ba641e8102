@ A loop with more constants than registers takes them from its table in order, two ahead of their use.
@ The loads start between float instructions, and so cost no cycle. A loop has an even number.

even .req r6; odd .req r7; table .req r12

.macro dynorm_first_constants count
    .set .Lconstants, \count
    .set .Lconstant, 0
    ldrd even, odd, [table]
.endm

@ An instruction whose last operand is the next constant.
.macro dynorm_with_next operation, operands:vararg
  .if .Lconstant % 2 == 0
    \operation \operands, even
    ldr even, [table, #4 * ((.Lconstant + 2) % .Lconstants)]
  .else
    \operation \operands, odd
    ldr odd, [table, #4 * ((.Lconstant + 2) % .Lconstants)]
  .endif
    .set .Lconstant, (.Lconstant + 1) % .Lconstants
.endm

.macro dynorm_forget_constants
    dynorm_forget "even, odd, table", "first_constants, with_next, forget_constants"
.endm
