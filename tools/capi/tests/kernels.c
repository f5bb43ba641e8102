// Every kernel is the layer, type and tier of its name. The library's own tests hold the full contract.
// It prints a hash of each integer result, which must be the same on every machine.
#include <math.h>
#include <string.h>

#include "check.h"

enum { CHANNELS = 37, LEN = 2 * CHANNELS };

#include "layers.h"

// What a kernel of either sort needs.
typedef struct {
    dynorm_layer layer;
    uint32_t words[DYNORM_PREPARED_LEN(CHANNELS, 1)];
} setup;

typedef enum { APART, IN_PLACE, CHANNELS_FIRST, RESIDUAL, PART, PART_IN_PLACE } form;
// The part is the end of the first row.
enum { FIRST_CHANNEL = 5, PART_LEN = CHANNELS - FIRST_CHANNEL };

typedef dynorm_status kernel(const setup *, int fast, form, values *x, values *sum, values *y);

static double x_transposed_at(int i) { return x_at(i % 2 * CHANNELS + i / 2); }
static double x_of_part_at(int i) { return x_at(i + FIRST_CHANNEL); }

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
        for (int i = 0; i < LEN; i++) {
            double right = formula(&layer, 1, 1, i);
            CHECK(fabs(get(&y[fast], type, i) - right) <= float_bound(type, fast, right));
        }
    }
    if (type == DYNORM_F32 && (layer.kind == DYNORM_DYT || layer.kind == DYNORM_DERF)) {
        CHECK(memcmp(&y[0], &y[1], sizeof *y) != 0);
    }
}

static void meets_the_formula(const setup *with, dynorm_type in, dynorm_type out, dynorm_quantization to,
                              kernel *forward) {
    static values y;
    for (int fast = 0; fast < 2; fast++) {
        run(forward, with, fast, in, out, &y);
        for (int i = 0; i < LEN; i++) {
            double right = round(formula(&with->layer, 1, 1, i) / to.scale) + to.zero_point;
            CHECK(fabs(get(&y, out, i) - right) <= 1 + fast);
        }
        printf(" %08lx", (unsigned long)hash(hash(0, with->words, sizeof with->words), &y, sizeof y));
    }
}

#define PREPARE(suffix)                                                                        \
    (in == DYNORM_I8 ? dynorm_prepare_i8##suffix                                               \
     : out == DYNORM_I8 ? dynorm_prepare_i16_i8##suffix                                        \
                        : dynorm_prepare_i16##suffix)(&with.layer, from, to, with.words, COUNT(with.words), &count)

static void integers(dynorm_kind kind, dynorm_type in, dynorm_type out, kernel *forward) {
    static setup with, first;
    dynorm_quantization from = {1 / 16.0f, in == DYNORM_I8 ? ZERO_POINT : 0};
    dynorm_quantization to = {out == DYNORM_I8 ? 0.05f : 0.0002f, out == DYNORM_I8 ? 5 : 0};
    size_t count = 0;
    // The type in which the weights are stored changes no word.
    for (dynorm_type stored = DYNORM_F32; stored <= DYNORM_I32; stored++) {
        with.layer = describe(kind, stored, 0);
        GIVES(OK, PREPARE(_without_fit));
        if (stored == DYNORM_F32) {
            first = with;
        }
        CHECK(memcmp(first.words, with.words, sizeof with.words) == 0);
    }
    meets_the_formula(&with, in, out, to, forward);

    GIVES(OK, PREPARE());
    CHECK(first.words[1] == 2 && with.words[1] == 2 && count <= COUNT(with.words));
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
