@ sum_band(band, state): adds each of up to four columns to the sums of its lane, as `bands.rs` does.
@
@   for each group of 8 rows:
@       group = lost + the sums of x * scale - pivot
@       sum, lost = sum + group, what that rounding lost

values .req q4; squares .req q5; group_values .req q6; group_squares .req q7

.macro dynorm_absorb sum, group
    vadd.f32 z, \sum, \group
    vsub.f32 value, \sum, z
    vmov \sum, z
    vadd.f32 \group, \group, value
.endm

.macro dynorm_sums transfer
    \transfer values, [state, #96]
    \transfer squares, [state, #112]
    \transfer group_values, [state, #128]
    \transfer group_squares, [state, #144]
.endm

.macro dynorm_rows is_rescaled
.Lgroup\@:
    sub lr, rows, #1
    and lr, #7
    add lr, #1
    subs rows, lr
    dls lr, lr
.Lrow\@:
    dynorm_load_rescaled \is_rescaled
    vadd.f32 group_values, group_values, z
    vfma.f32 group_squares, z, z
    le lr, .Lrow\@
    dynorm_absorb values, group_values
    dynorm_absorb squares, group_squares
    bne .Lgroup\@
    vpstttt
    dynorm_sums vstrwt.32
    vpop {{d8-d15}}
    pop {{pc}}
.endm

.macro dynorm_function
    push {{lr}}
    dynorm_read_band
    dynorm_sums vldrw.u32
    dynorm_run
    dynorm_forget_band
.endm

dynorm_assemble "values, squares, group_values, group_squares", "absorb, sums"
