// Every kernel is the layer, type and tier of its name. The library's own tests hold the full contract.
// It prints a hash of each integer result, which must be the same on every machine.
#include <math.h>
#include <string.h>

#include "check.h"

enum { CHANNELS = 37, LEN = 2 * CHANNELS };

typedef union {
    float f32[LEN];
    uint16_t half[LEN];
    int8_t i8[LEN];
    int16_t i16[LEN];
    int32_t i32[LEN];
} values;

// The values here are multiples of 1/16 within ±8, which every type holds exactly.
static double x_at(int i) { return (i * i % 97 - 40) / 16.0; }
static double weight_at(int i) { return (i * 7 % 41 - 12) / 16.0; }
static double bias_at(int i) { return (i * 5 % 17 - 8) / 16.0; }

// Integers are in sixteenths, and i8 has this zero point.
enum { ZERO_POINT = -9 };

static void fill(values *to, dynorm_type type, double (*at)(int)) {
    for (int i = 0; i < LEN; i++) {
        float value = (float)at(i);
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        uint32_t half = value == 0 ? 0 : (bits >> 16 & 0x8000) | ((bits & 0x7fffffff) - (112u << 23)) >> 13;
        switch (type) {
        case DYNORM_F32: to->f32[i] = value; break;
        case DYNORM_F16: to->half[i] = (uint16_t)half; break;
        case DYNORM_BF16: to->half[i] = (uint16_t)(bits >> 16); break;
        case DYNORM_I8: to->i8[i] = (int8_t)(16 * value + ZERO_POINT); break;
        case DYNORM_I16: to->i16[i] = (int16_t)(16 * value); break;
        default: to->i32[i] = (int32_t)(16 * value);
        }
    }
}

static double get(const values *from, dynorm_type type, int i) {
    int bits = from->half[i], fraction = type == DYNORM_F16 ? 10 : 7, bias = type == DYNORM_F16 ? 15 : 127;
    int exponent = (bits & 0x7fff) >> fraction, significand = bits & ((1 << fraction) - 1);
    switch (type) {
    case DYNORM_F32: return from->f32[i];
    case DYNORM_I8: return from->i8[i];
    case DYNORM_I16: return from->i16[i];
    default:
        significand = exponent ? significand + (1 << fraction) : 2 * significand;
        return ldexp(bits >> 15 ? -significand : significand, exponent - bias - fraction);
    }
}

static double formula(const dynorm_layer *layer, int i) {
    double x = x_at(i), mean = 0, squares = 0, n;
    int first = i - i % CHANNELS;
    for (int j = first; j < first + CHANNELS && layer->kind == DYNORM_LAYERNORM; j++) {
        mean += x_at(j) / CHANNELS;
    }
    for (int j = first; j < first + CHANNELS; j++) {
        squares += (x_at(j) - mean) * (x_at(j) - mean);
    }
    double gain = layer->gain != 0 ? layer->gain : layer->kind == DYNORM_DYISRU ? sqrt(CHANNELS) : 1;
    switch (layer->kind) {
    case DYNORM_DYT: n = gain * tanh(layer->alpha * x); break;
    case DYNORM_DYISRU: n = gain * x / sqrt(layer->beta + x * x); break;
    case DYNORM_DERF: n = gain * erf(layer->alpha * x + layer->shift); break;
    default: n = (x - mean) / sqrt(squares / CHANNELS + layer->eps);
    }
    return (layer->weight.data ? weight_at(i - first) : 1) * n + (layer->bias.data ? bias_at(i - first) : 0);
}

// With `plain`, it has no weights, no biases and the default gain.
static dynorm_layer describe(dynorm_kind kind, dynorm_type type, int plain) {
    static values weight, bias;
    fill(&weight, type, weight_at);
    fill(&bias, type, bias_at);
    int zero_point = type == DYNORM_I8 ? ZERO_POINT : 0;
    return (dynorm_layer){
        .kind = kind,
        .channels = CHANNELS,
        .weight = {plain ? NULL : &weight, type, 1 / 16.0f, zero_point},
        .bias = {plain ? NULL : &bias, type, 1 / 16.0f, zero_point},
        .eps = 0.3f, .alpha = 0.7f, .beta = 60.0f, .shift = -0.2f, .gain = plain ? 0 : 1.5f,
    };
}

// What a kernel of either sort needs.
typedef struct {
    dynorm_layer layer;
    uint32_t words[DYNORM_PREPARED_LEN(CHANNELS, 1)];
} setup;

typedef enum { APART, IN_PLACE, CHANNELS_FIRST, RESIDUAL, PART, PART_IN_PLACE } form;
// The part is the end of the first row.
enum { FIRST_CHANNEL = 5, PART_LEN = CHANNELS - FIRST_CHANNEL };

typedef dynorm_status kernel(const setup *, int fast, form, values *x, values *sum, values *y);

static size_t bytes_of(dynorm_type type) { return type == DYNORM_F32 ? 4 : type == DYNORM_I8 ? 1 : 2; }
static double x_transposed_at(int i) { return x_at(i % 2 * CHANNELS + i / 2); }
static double x_of_part_at(int i) { return x_at(i + FIRST_CHANNEL); }
static double residual_at(int i) { return (i % 7 - 3) / 16.0; }
static double x_less_residual_at(int i) { return x_at(i) - residual_at(i); }

// Also checks that the other forms agree: to the bit, but for floats with the channels first.
static void run(kernel *forward, const setup *with, int fast, dynorm_type in, dynorm_type out, values *y) {
    static values x, sum, other;
    memset(&x, 0, sizeof x);
    memset(y, 0, sizeof *y);
    fill(&x, in, x_at);
    GIVES(OK, forward(with, fast, APART, &x, NULL, y));
    if (in == out) {
        GIVES(OK, forward(with, fast, IN_PLACE, &x, NULL, NULL));
        CHECK(memcmp(&x, y, sizeof x) == 0);
    }

    fill(&x, in, x_less_residual_at);
    fill(&sum, in, residual_at);
    GIVES(OVERLAP, forward(with, fast, RESIDUAL, &x, &x, &other));
    GIVES(OVERLAP, forward(with, fast, RESIDUAL, &x, &other, &other));
    GIVES(NULL_POINTER, forward(with, fast, RESIDUAL, &x, NULL, &other));
    GIVES(OK, forward(with, fast, RESIDUAL, &x, &sum, &other));
    fill(&x, in, x_at);
    CHECK(memcmp(&sum, &x, LEN * bytes_of(in)) == 0 && memcmp(&other, y, LEN * bytes_of(out)) == 0);

    fill(&x, in, x_transposed_at);
    GIVES(OK, forward(with, fast, CHANNELS_FIRST, &x, NULL, &other));
    double slack = out >= DYNORM_I8 ? 0 : out == DYNORM_F32 ? 1e-4 : 0.04;
    for (int i = 0; i < LEN; i++) {
        CHECK(fabs(get(&other, out, i) - get(y, out, i % 2 * CHANNELS + i / 2)) <= slack);
    }

    for (form part = PART; with->layer.kind >= DYNORM_DYT && part <= (in == out ? PART_IN_PLACE : PART); part++) {
        fill(&x, in, x_of_part_at);
        GIVES(OK, forward(with, fast, part, &x, NULL, &other));
        const char *expected = (const char *)y + FIRST_CHANNEL * bytes_of(out);
        CHECK(memcmp(part == PART ? &other : &x, expected, PART_LEN * bytes_of(out)) == 0);
    }
}

static void floats(dynorm_layer layer, dynorm_type type, kernel *forward) {
    static values y[2];
    for (int fast = 0; fast < 2; fast++) {
        run(forward, &(setup){.layer = layer}, fast, type, type, &y[fast]);
        double rounding = type == DYNORM_F32 ? 0 : type == DYNORM_F16 ? 0x1p-11 : 0x1p-8;
        double bound = !fast ? 2e-6 : type == DYNORM_F16 ? 3e-3 : 5e-4;
        for (int i = 0; i < LEN; i++) {
            // No |w| * max(|n|, g) + |b| here is above 7.
            double right = formula(&layer, i);
            CHECK(fabs(get(&y[fast], type, i) - right) <= 7 * bound + rounding * fabs(right));
        }
    }
    if (type == DYNORM_F32 && (layer.kind == DYNORM_DYT || layer.kind == DYNORM_DERF)) {
        CHECK(memcmp(&y[0], &y[1], sizeof *y) != 0);
    }
}

static uint32_t hash(uint32_t state, const void *data, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        state = 31 * state + ((const uint8_t *)data)[i];
    }
    return state;
}

static void meets_the_formula(const setup *with, dynorm_type in, dynorm_type out, dynorm_quantization to,
                              kernel *forward) {
    static values y;
    for (int fast = 0; fast < 2; fast++) {
        run(forward, with, fast, in, out, &y);
        for (int i = 0; i < LEN; i++) {
            double right = round(formula(&with->layer, i) / to.scale) + to.zero_point;
            CHECK(fabs(get(&y, out, i) - right) <= 1 + fast);
        }
        printf(" %08lx", (unsigned long)hash(hash(0, with->words, sizeof with->words), &y, sizeof y));
    }
}

static void integers(dynorm_kind kind, dynorm_type in, dynorm_type out, kernel *forward) {
    static setup with, first;
    dynorm_quantization from = {1 / 16.0f, in == DYNORM_I8 ? ZERO_POINT : 0};
    dynorm_quantization to = {out == DYNORM_I8 ? 0.05f : 0.0002f, out == DYNORM_I8 ? 5 : 0};
    dynorm_layer layer;
    for (dynorm_type stored = DYNORM_F32; stored <= DYNORM_I32; stored++) {
        layer = describe(kind, stored, 0);
        GIVES(OK, (in == DYNORM_I8    ? dynorm_prepare_i8
                   : out == DYNORM_I8 ? dynorm_prepare_i16_i8
                                      : dynorm_prepare_i16)(&layer, from, to, with.words, COUNT(with.words)));
        if (stored == DYNORM_F32) {
            first = with;
        }
        CHECK(memcmp(first.words, with.words, sizeof with.words) == 0);
    }
    with.layer = layer;
    meets_the_formula(&with, in, out, to, forward);

    size_t count = 0;
    GIVES(OK, (in == DYNORM_I8    ? dynorm_prepare_i8_v2
               : out == DYNORM_I8 ? dynorm_prepare_i16_i8_v2
                                  : dynorm_prepare_i16_v2)(&layer, from, to, with.words, COUNT(with.words), &count));
    CHECK(first.words[1] == 1 && with.words[1] == 2 && count <= COUNT(with.words));
    CHECK(in != DYNORM_I8 || count == 22 + CHANNELS + 1);
    meets_the_formula(&with, in, out, to, forward);
}

#define CASE(label, name, suffix, ...) \
    case label: return (fast ? dynorm_##name##_fast##suffix : dynorm_##name##suffix)(__VA_ARGS__);
#define NONE(...)
// `SAME` and `PARTS` are `CASE` where the kernel has those forms, and `NONE` where not.
#define KERNEL(name, in, out, SAME, PARTS, SAME_PARTS, ...)                                              \
    static dynorm_status name(const setup *with, int fast, form as, values *x, values *sum, values *y) { \
        switch (as) {                                                                                    \
            CASE(APART, name, , __VA_ARGS__, x->in, y->out, LEN)                                         \
            CASE(CHANNELS_FIRST, name, _channels_first, __VA_ARGS__, x->in, y->out, LEN)                 \
            CASE(RESIDUAL, name, _residual, __VA_ARGS__, x->in, (void *)sum, y->out, LEN)                \
            SAME(IN_PLACE, name, _in_place, __VA_ARGS__, x->in, LEN)                                     \
            PARTS(PART, name, _part, __VA_ARGS__, FIRST_CHANNEL, x->in, y->out, PART_LEN)                \
            SAME_PARTS(PART_IN_PLACE, name, _part_in_place, __VA_ARGS__, FIRST_CHANNEL, x->in, PART_LEN) \
        default: return DYNORM_STATUS_WRONG_LAYER;                                                       \
        }                                                                                                \
    }

#define LAYER(name, kind, PARTS)                                             \
    KERNEL(name##_f32, f32, f32, CASE, PARTS, PARTS, &with->layer)           \
    KERNEL(name##_f16, half, half, CASE, PARTS, PARTS, &with->layer)         \
    KERNEL(name##_f16_wf32, half, half, CASE, PARTS, PARTS, &with->layer)    \
    KERNEL(name##_bf16, half, half, CASE, PARTS, PARTS, &with->layer)        \
    KERNEL(name##_bf16_wf32, half, half, CASE, PARTS, PARTS, &with->layer)   \
    KERNEL(name##_i8, i8, i8, CASE, PARTS, PARTS, with->words, COUNT(with->words))      \
    KERNEL(name##_i16, i16, i16, CASE, PARTS, PARTS, with->words, COUNT(with->words))   \
    KERNEL(name##_i16_i8, i16, i8, NONE, PARTS, NONE, with->words, COUNT(with->words))  \
    static void name(void) {                                                 \
        printf(#name ":");                                                   \
        floats(describe(kind, DYNORM_F32, 0), DYNORM_F32, name##_f32);       \
        floats(describe(kind, DYNORM_F32, 1), DYNORM_F32, name##_f32);       \
        floats(describe(kind, DYNORM_F16, 0), DYNORM_F16, name##_f16);       \
        floats(describe(kind, DYNORM_F32, 0), DYNORM_F16, name##_f16_wf32);  \
        floats(describe(kind, DYNORM_BF16, 0), DYNORM_BF16, name##_bf16);    \
        floats(describe(kind, DYNORM_F32, 0), DYNORM_BF16, name##_bf16_wf32); \
        integers(kind, DYNORM_I8, DYNORM_I8, name##_i8);                     \
        integers(kind, DYNORM_I16, DYNORM_I16, name##_i16);                  \
        integers(kind, DYNORM_I16, DYNORM_I8, name##_i16_i8);                \
        printf("\n");                                                        \
    }

LAYER(rmsnorm, DYNORM_RMSNORM, NONE)
LAYER(layernorm, DYNORM_LAYERNORM, NONE)
LAYER(dyt, DYNORM_DYT, CASE)
LAYER(dyisru, DYNORM_DYISRU, CASE)
LAYER(derf, DYNORM_DERF, CASE)

int main(void) {
    // All together would not fit the Cortex-M55 board's flash.
    if (ELEMENT_WISE) {
        dyt();
        dyisru();
        derf();
    } else {
        rmsnorm();
        layernorm();
    }
    return EXIT_SUCCESS;
}
