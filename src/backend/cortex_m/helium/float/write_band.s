@ write_band(band, state): the last pass of a norm over up to four columns, each with the constants of its lane.
@
@   y = weight * ((x * scale - pivot) * factor - offset) + bias

factor .req q4; minus_offset .req q5; weight .req q6; bias .req q7

.macro dynorm_rows is_rescaled
    dls lr, rows
.Lrow\@:
    dynorm_load_rescaled \is_rescaled
    vmov value, minus_offset
    vfma.f32 value, z, factor
    vmov z, bias
    vfma.f32 z, value, weight
    dynorm_store z, y, {format}, masked=t
    add y, gap
    le lr, .Lrow\@
    vpop {{d8-d15}}
    pop {{pc}}
.endm

.macro dynorm_function
    push {{lr}}
    dynorm_read_band
    vldrw.u32 minus_offset, [state, #16]
    vneg.f32 minus_offset, minus_offset
    vldrw.u32 factor, [state]
    vldrw.u32 weight, [state, #64]
    vldrw.u32 bias, [state, #80]
    dynorm_run
    dynorm_forget_band
.endm

dynorm_assemble "factor, minus_offset, weight, bias"
