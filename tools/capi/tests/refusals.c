// Each wrong call gets its status, and writes nothing.
#include <math.h>
#include <string.h>

#include "check.h"

enum { CHANNELS = 4, WORDS = DYNORM_PREPARED_LEN(CHANNELS, 1) };

// All that a call could write.
static struct {
    float weight[CHANNELS], bias[CHANNELS], floats[3 * CHANNELS];
    int16_t steps[2 * CHANNELS];
    uint32_t words[WORDS];
    size_t count;
    float scales[2];
} memory, before;

static float *const x = memory.floats, *const y = memory.floats + CHANNELS;
static uint32_t *const words = memory.words;
static size_t *const count = &memory.count;
static const dynorm_quantization unit = {0.1f, 0};
static const dynorm_layer good = {
    .kind = DYNORM_DYT,
    .channels = CHANNELS,
    .weight = {memory.weight, DYNORM_F32, 0, 0},
    .bias = {memory.bias, DYNORM_F32, 0, 0},
    .alpha = 0.5f,
};

#define REFUSED(status, call)                                \
    do {                                                     \
        memcpy(&before, &memory, sizeof memory);             \
        GIVES(status, call);                                 \
        CHECK(memcmp(&before, &memory, sizeof memory) == 0); \
    } while (0)

// `call` sees a `layer` that is good but for `change`.
#define REFUSED_WITH(change, status, call) \
    do {                                   \
        dynorm_layer layer = good;         \
        change;                            \
        REFUSED(status, call);             \
    } while (0)

static void *odd(const void *pointer) { return (void *)((uintptr_t)pointer + 1); }

static dynorm_status run(const dynorm_layer *layer) { return dynorm_dyt_f32(layer, x, y, CHANNELS); }

static void float_layers(void) {
    uint16_t *halves = (uint16_t *)memory.steps;
    REFUSED(NULL_POINTER, run(NULL));
    REFUSED(MISALIGNED, run(odd(&good)));
    REFUSED(WRONG_LAYER, dynorm_derf_f32(&good, x, y, CHANNELS));
    REFUSED(WRONG_TYPES, dynorm_dyt_f16_in_place(&good, halves, CHANNELS));
    REFUSED_WITH(layer.weight.data = odd(x), MISALIGNED, run(&layer));
    REFUSED_WITH(layer.bias.data = odd(x), MISALIGNED, run(&layer));
    REFUSED_WITH(layer.bias.type = DYNORM_I32, WRONG_TYPES, run(&layer));
    REFUSED_WITH(layer.weight.data = layer.bias.data = NULL, NULL_POINTER,
                 dynorm_dyt_f16_in_place(&layer, halves, CHANNELS));
    REFUSED_WITH(layer.channels = 0, CHANNELS, run(&layer));
    REFUSED_WITH(layer.channels = SIZE_MAX / 4 + 2, CHANNELS, run(&layer));
    REFUSED_WITH(layer.alpha = NAN, PARAMETER, run(&layer));
    REFUSED_WITH(layer.gain = INFINITY, PARAMETER, run(&layer));
    REFUSED_WITH(layer.kind = DYNORM_DYISRU, PARAMETER, dynorm_dyisru_f32(&layer, x, y, CHANNELS));
}

static void buffers(void) {
    REFUSED(NULL_POINTER, dynorm_dyt_f32(&good, NULL, y, CHANNELS));
    REFUSED(NULL_POINTER, dynorm_dyt_f32(&good, x, NULL, CHANNELS));
    REFUSED(MISALIGNED, dynorm_dyt_f32(&good, odd(y), x, CHANNELS));
    REFUSED(MISALIGNED, dynorm_dyt_f32(&good, x, odd(y), CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32(&good, x, y - 1, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32(&good, y - 1, x, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32(&good, x, memory.weight, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32_in_place(&good, memory.bias, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32(&good, x, x, CHANNELS));
    REFUSED(NULL_POINTER, dynorm_dyt_f32_in_place(&good, NULL, CHANNELS));
    REFUSED(LENGTH, dynorm_dyt_f32(&good, x, y, CHANNELS - 1));
    REFUSED(LENGTH, dynorm_dyt_f32_in_place(&good, x, CHANNELS + 1));
    // In bytes this wraps around to one row.
    REFUSED(LENGTH, dynorm_dyt_f32(&good, x, y, SIZE_MAX / 4 + 1 + CHANNELS));
    REFUSED(OK, dynorm_dyt_f32(&good, x, y, 0));
    // Buffers that only touch are apart.
    GIVES(OK, dynorm_dyt_f32(&good, x, y, CHANNELS));
    GIVES(OK, dynorm_dyt_f32(&good, y, x, CHANNELS));
}

static dynorm_status prepare(const dynorm_layer *layer) {
    return dynorm_prepare_i16_i8(layer, unit, unit, words, WORDS, count);
}

static void preparing(void) {
    static const float infinite[CHANNELS] = {1, INFINITY};
    REFUSED(NULL_POINTER, prepare(NULL));
    REFUSED(NULL_POINTER, dynorm_prepare_i8(&good, unit, unit, NULL, WORDS, count));
    REFUSED(NULL_POINTER, dynorm_prepare_i8(&good, unit, unit, words, WORDS, NULL));
    REFUSED(OVERLAP, dynorm_prepare_i8(&good, unit, unit, (uint32_t *)count, 1, count));
    REFUSED(MISALIGNED, dynorm_prepare_i8(&good, unit, unit, odd(words), WORDS, count));
    REFUSED(CAPACITY, dynorm_prepare_i16(&good, unit, unit, words, WORDS - 1, count));
    REFUSED(QUANTIZATION, dynorm_prepare_i8(&good, (dynorm_quantization){0, 0}, unit, words, WORDS, count));
    REFUSED(QUANTIZATION, dynorm_prepare_i16(&good, unit, (dynorm_quantization){1, 1}, words, WORDS, count));
    REFUSED(RANGE, dynorm_prepare_i16(&good, unit, (dynorm_quantization){1e-9f, 0}, words, WORDS, count));
    REFUSED_WITH(layer.kind = 0, WRONG_LAYER, prepare(&layer));
    REFUSED_WITH(layer.weight.type = 99, WRONG_TYPES, prepare(&layer));
    REFUSED_WITH(layer.weight.type = DYNORM_I8, QUANTIZATION, prepare(&layer));
    REFUSED_WITH(layer.bias = ((dynorm_tensor){x, DYNORM_I32, 1, 1}), QUANTIZATION, prepare(&layer));
    REFUSED_WITH(layer.weight.data = odd(x), MISALIGNED, prepare(&layer));
    REFUSED_WITH(layer.bias.data = words + WORDS - CHANNELS, OVERLAP, prepare(&layer));
    REFUSED_WITH(layer.bias.data = infinite, NOT_FINITE, prepare(&layer));
    REFUSED_WITH((layer.weight.data = layer.bias.data = NULL, layer.channels = 65537), CHANNELS, prepare(&layer));
    REFUSED_WITH(layer.bias.data = NULL, CAPACITY,
                 dynorm_prepare_i16(&layer, unit, unit, words, DYNORM_PREPARED_LEN(CHANNELS, 0) - 1, count));
}

static int8_t *const bytes = (int8_t *)memory.steps;
static int8_t *const after_input = (int8_t *)(memory.steps + CHANNELS);

static dynorm_status run_words(const uint32_t *from, size_t count) {
    return dynorm_dyt_i16_i8(from, count, memory.steps, after_input, CHANNELS);
}

static dynorm_status run_with(int place, uint32_t word) {
    uint32_t changed[WORDS];
    memcpy(changed, words, sizeof changed);
    changed[place] = word;
    return run_words(changed, WORDS);
}

static void integer_layers(void) {
    int16_t *steps = memory.steps;
    GIVES(OK, prepare(&good));
    REFUSED(NULL_POINTER, run_words(NULL, WORDS));
    REFUSED(MISALIGNED, run_words(odd(words), WORDS));
    REFUSED(TRUNCATED, run_words(words, *count - 1));
    REFUSED(LENGTH, run_words(words, SIZE_MAX));
    REFUSED(NOT_PREPARED, run_with(0, 0));
    REFUSED(VERSION, run_with(1, 99));
    REFUSED(CORRUPT, run_with(8, UINT32_MAX));
    REFUSED(WRONG_LAYER, dynorm_derf_i16_i8(words, WORDS, steps, after_input, CHANNELS));
    REFUSED(WRONG_TYPES, dynorm_dyt_i16_in_place(words, WORDS, steps, CHANNELS));
    REFUSED(MISALIGNED, dynorm_dyt_i16_i8(words, WORDS, odd(x), bytes, CHANNELS));
    REFUSED(LENGTH, dynorm_dyt_i16_i8(words, WORDS, steps, after_input, CHANNELS - 1));
    REFUSED(OVERLAP, dynorm_dyt_i16_i8(words, WORDS, steps, bytes, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_i16_i8(words, WORDS, steps, after_input - 1, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_i16_i8(words, WORDS, steps, (int8_t *)words, CHANNELS));
    GIVES(OK, run_words(words, WORDS));
}

// An operator whose words have been checked still has its buffers checked.
static void checked_operator(void) {
    const dynorm_kernel kernels[] = {dynorm_operator_dyt_i16_i8_a4, dynorm_operator_dyt_i16_i8};
    const int32_t shape[] = {CHANNELS};
    const dynorm_operand input = {DYNORM_I16, unit, shape, 1}, output = {DYNORM_I8, unit, shape, 1};
    int16_t *steps = memory.steps;
    GIVES(OK, prepare(&good));
    for (size_t i = 0; i < COUNT(kernels); i++) {
        dynorm_kernel chosen;
        GIVES(OK, dynorm_operator_prepare(words, *count, &input, &output, kernels + i, 1, &chosen));
        REFUSED(NULL_POINTER, dynorm_operator_run(chosen, words, *count, NULL, after_input, CHANNELS));
        REFUSED(MISALIGNED, dynorm_operator_run(chosen, words, *count, odd(x), after_input, CHANNELS));
        REFUSED(OVERLAP, dynorm_operator_run(chosen, words, *count, steps, bytes, CHANNELS));
        REFUSED(OVERLAP, dynorm_operator_run(chosen, words, *count, steps, words, CHANNELS));
        REFUSED(LENGTH, dynorm_operator_run(chosen, words, *count, steps, after_input, CHANNELS - 1));
        REFUSED(TRUNCATED, chosen(words, *count - 1, steps, after_input, CHANNELS));
        GIVES(OK, dynorm_operator_run(chosen, words, *count, steps, after_input, CHANNELS));
    }
}

static float *const sum = memory.floats + 2 * CHANNELS;

#define FOUND(kind, found, count) (&(dynorm_scales){kind, {0, 0}, found, count})
#define GIVEN(scale, zero_point) (&(dynorm_scales){DYNORM_SCALES_GIVEN, {scale, zero_point}, NULL, 0})

// Both functions refuse it, and the residual is not added to.
#define BOTH_REFUSE(status, layer, input, output, scales, len)                                   \
    do {                                                                                         \
        REFUSED(status, dynorm_dyt_f32_to_i8(layer, input, output, scales, len));                \
        REFUSED(status, dynorm_dyt_f32_residual_to_i8(layer, input, sum, output, scales, len));  \
    } while (0)

#define SCALES_REFUSED(status, scales) BOTH_REFUSE(status, &good, x, bytes, scales, CHANNELS)

static void buffers_to_i8(const dynorm_scales *scales) {
    dynorm_layer other = good;
    other.kind = DYNORM_DERF;
    BOTH_REFUSE(WRONG_LAYER, &other, x, bytes, scales, CHANNELS);
    BOTH_REFUSE(NULL_POINTER, NULL, x, bytes, scales, CHANNELS);
    BOTH_REFUSE(NULL_POINTER, &good, NULL, bytes, scales, CHANNELS);
    BOTH_REFUSE(NULL_POINTER, &good, x, NULL, scales, CHANNELS);
    BOTH_REFUSE(MISALIGNED, &good, odd(x), bytes, scales, CHANNELS);
    BOTH_REFUSE(OVERLAP, &good, x, (int8_t *)y - 1, scales, CHANNELS);
    BOTH_REFUSE(OVERLAP, &good, x, (int8_t *)memory.bias, scales, CHANNELS);
    BOTH_REFUSE(LENGTH, &good, x, bytes, scales, CHANNELS - 1);
    BOTH_REFUSE(LENGTH, &good, x, bytes, scales, SIZE_MAX);
    REFUSED(NULL_POINTER, dynorm_dyt_f32_residual_to_i8(&good, x, NULL, bytes, scales, CHANNELS));
    REFUSED(MISALIGNED, dynorm_dyt_f32_residual_to_i8(&good, x, odd(y), bytes, scales, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32_residual_to_i8(&good, x, y - 1, bytes, scales, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32_residual_to_i8(&good, x, memory.weight, bytes, scales, CHANNELS));
    REFUSED(OVERLAP, dynorm_dyt_f32_residual_to_i8(&good, x, y, (int8_t *)sum - 1, scales, CHANNELS));
    GIVES(OK, dynorm_dyt_f32_residual_to_i8(&good, x, y, (int8_t *)sum, scales, CHANNELS));
}

static void given_scales(void) {
    buffers_to_i8(GIVEN(0.1f, 0));
    SCALES_REFUSED(NULL_POINTER, NULL);
    SCALES_REFUSED(MISALIGNED, odd(GIVEN(0.1f, 0)));
    SCALES_REFUSED(QUANTIZATION, (&(dynorm_scales){0, unit, memory.scales, 1}));
    SCALES_REFUSED(QUANTIZATION, (&(dynorm_scales){DYNORM_SCALES_PER_BLOCK + 1, unit, memory.scales, 1}));
    SCALES_REFUSED(QUANTIZATION, GIVEN(0, 0));
    SCALES_REFUSED(QUANTIZATION, GIVEN(NAN, 0));
    SCALES_REFUSED(QUANTIZATION, GIVEN(0x1p-127f, 0));
    SCALES_REFUSED(QUANTIZATION, GIVEN(0x1p127f, 0));
    SCALES_REFUSED(QUANTIZATION, GIVEN(1, 128));
    GIVES(OK, dynorm_dyt_f32_to_i8(&good, x, bytes, GIVEN(0x1p-126f, -128), CHANNELS));
    GIVES(OK, dynorm_dyt_f32_to_i8(&good, x, bytes, GIVEN(0x1p126f, 127), CHANNELS));
}

static void found_scales(dynorm_scales_kind kind) {
    buffers_to_i8(FOUND(kind, memory.scales, 1));
    SCALES_REFUSED(NULL_POINTER, FOUND(kind, NULL, 1));
    SCALES_REFUSED(MISALIGNED, FOUND(kind, odd(memory.scales), 1));
    SCALES_REFUSED(LENGTH, FOUND(kind, memory.scales, 0));
    SCALES_REFUSED(LENGTH, FOUND(kind, memory.scales, 2));
    // In bytes this wraps around to one scale.
    SCALES_REFUSED(LENGTH, FOUND(kind, memory.scales, SIZE_MAX / 4 + 2));
    SCALES_REFUSED(OVERLAP, FOUND(kind, y - 1, 1));
    SCALES_REFUSED(OVERLAP, FOUND(kind, (float *)bytes, 1));
    SCALES_REFUSED(OVERLAP, FOUND(kind, memory.weight, 1));
    SCALES_REFUSED(OVERLAP, FOUND(kind, memory.bias + CHANNELS - 1, 1));
    REFUSED(OVERLAP, dynorm_dyt_f32_residual_to_i8(&good, x, sum, bytes, FOUND(kind, sum + 1, 1), CHANNELS));
    REFUSED(OK, dynorm_dyt_f32_to_i8(&good, x, bytes, FOUND(kind, memory.scales, 0), 0));
    GIVES(OK, dynorm_dyt_f32_to_i8(&good, x, bytes, FOUND(kind, y, 1), CHANNELS));
}

int main(void) {
    for (int i = 0; i < CHANNELS; i++) {
        x[i] = memory.weight[i] = memory.bias[i] = 1;
    }
    float_layers();
    buffers();
    preparing();
    integer_layers();
    checked_operator();
    given_scales();
    found_scales(DYNORM_SCALES_PER_ROW);
    found_scales(DYNORM_SCALES_PER_BLOCK);
    for (int status = -1; status <= DYNORM_STATUS_ARITHMETIC; status++) {
        CHECK(strcmp(dynorm_status_text(status), dynorm_status_text(status + 1)) != 0);
    }
    CHECK(strcmp(dynorm_status_text(-1), dynorm_status_text(DYNORM_STATUS_ARITHMETIC + 1)) == 0);
    puts("each wrong call is refused");
    return EXIT_SUCCESS;
}
