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
} memory, before;

static float *const x = memory.floats, *const y = memory.floats + CHANNELS;
static uint32_t *const words = memory.words;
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
    return dynorm_prepare_i16_i8(layer, unit, unit, words, WORDS);
}

static void preparing(void) {
    static const float infinite[CHANNELS] = {1, INFINITY};
    REFUSED(NULL_POINTER, prepare(NULL));
    REFUSED(NULL_POINTER, dynorm_prepare_i8(&good, unit, unit, NULL, WORDS));
    REFUSED(MISALIGNED, dynorm_prepare_i8(&good, unit, unit, odd(words), WORDS));
    REFUSED(CAPACITY, dynorm_prepare_i8(&good, unit, unit, words, WORDS - 1));
    REFUSED(QUANTIZATION, dynorm_prepare_i8(&good, (dynorm_quantization){0, 0}, unit, words, WORDS));
    REFUSED(QUANTIZATION, dynorm_prepare_i16(&good, unit, (dynorm_quantization){1, 1}, words, WORDS));
    REFUSED(RANGE, dynorm_prepare_i16(&good, unit, (dynorm_quantization){1e-9f, 0}, words, WORDS));
    REFUSED_WITH(layer.kind = 0, WRONG_LAYER, prepare(&layer));
    REFUSED_WITH(layer.weight.type = 99, WRONG_TYPES, prepare(&layer));
    REFUSED_WITH(layer.weight.type = DYNORM_I8, QUANTIZATION, prepare(&layer));
    REFUSED_WITH(layer.bias = ((dynorm_tensor){x, DYNORM_I32, 1, 1}), QUANTIZATION, prepare(&layer));
    REFUSED_WITH(layer.weight.data = odd(x), MISALIGNED, prepare(&layer));
    REFUSED_WITH(layer.bias.data = words + WORDS - CHANNELS, OVERLAP, prepare(&layer));
    REFUSED_WITH(layer.bias.data = infinite, NOT_FINITE, prepare(&layer));
    REFUSED_WITH((layer.weight.data = layer.bias.data = NULL, layer.channels = 65537), CHANNELS, prepare(&layer));
    REFUSED_WITH(layer.bias.data = NULL, CAPACITY,
                 dynorm_prepare_i8(&layer, unit, unit, words, DYNORM_PREPARED_LEN(CHANNELS, 0) - 1));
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
    REFUSED(TRUNCATED, run_words(words, WORDS - 1));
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

int main(void) {
    for (int i = 0; i < CHANNELS; i++) {
        x[i] = memory.weight[i] = memory.bias[i] = 1;
    }
    float_layers();
    buffers();
    preparing();
    integer_layers();
    for (int status = -1; status <= DYNORM_STATUS_ARITHMETIC; status++) {
        CHECK(strcmp(dynorm_status_text(status), dynorm_status_text(status + 1)) != 0);
    }
    CHECK(strcmp(dynorm_status_text(-1), dynorm_status_text(DYNORM_STATUS_ARITHMETIC + 1)) == 0);
    puts("each wrong call is refused");
    return EXIT_SUCCESS;
}
