// Every activation's function is the formula, type and tier of its name.
// It prints a hash of each integer result, which must be the same on every machine.
#include "check.h"

enum { LEN = 75 };

#include "values.h"

static double exact(dynorm_kind kind, double x) {
    switch (kind) {
    case DYNORM_GELU: return x * (1 + erf(x / sqrt(2))) / 2;
    case DYNORM_GELU_TANH: return x * (1 + tanh(sqrt(2 / acos(-1)) * (x + 0.044715 * x * x * x))) / 2;
    default: return x / (1 + exp(-x));
    }
}

static values x, y;
static uint32_t words[DYNORM_PREPARED_LEN(1, 0)];
static size_t count;

static void check_floats(dynorm_kind kind, dynorm_type type, int fast) {
    for (int i = 0; i < LEN; i++) {
        double right = exact(kind, x_at(i)), share = !fast ? 5e-7 : type == DYNORM_F16 ? 3e-3 : 2.5e-4;
        CHECK(fabs(get(&y, type, i) - right) <= share * fabs(x_at(i)) + rounding_of(type) * fabs(right));
    }
}

static dynorm_quantization from(dynorm_type type) {
    return (dynorm_quantization){1 / 16.0f, type == DYNORM_I8 ? ZERO_POINT : 0};
}

static dynorm_quantization to(dynorm_type type) {
    return type == DYNORM_I8 ? (dynorm_quantization){0.016f, -110} : (dynorm_quantization){0.0002f, 0};
}

static void check_steps(dynorm_kind kind, dynorm_type type, int fast) {
    for (int i = 0; i < LEN; i++) {
        double right = round(exact(kind, x_at(i)) / to(type).scale) + to(type).zero_point;
        CHECK(fabs(get(&y, type, i) - right) <= 1 + fast);
    }
    printf(" %08lx", (unsigned long)hash(hash(0, words, count * sizeof *words), &y, LEN * bytes_of(type)));
}

#define SAME_IN_PLACE(function, type, ...)                  \
    GIVES(OK, function##_in_place(__VA_ARGS__, LEN));       \
    CHECK(memcmp(&x, &y, LEN * bytes_of(type)) == 0);

#define FLOATS(function, kind, fast, type, field)            \
    fill(&x, type, x_at);                                    \
    GIVES(OK, function(x.field, y.field, LEN));              \
    GIVES(NULL_POINTER, function(NULL, y.field, LEN));       \
    GIVES(OVERLAP, function(x.field, x.field + 1, LEN - 1)); \
    check_floats(kind, type, fast);                          \
    SAME_IN_PLACE(function, type, x.field)

#define STEPS(function, prepare, KIND, fast, In, in, Out, out)                                  \
    GIVES(OK, prepare(&(dynorm_layer){.kind = KIND}, from(In), to(Out), words, COUNT(words), &count)); \
    fill(&x, In, x_at);                                                                         \
    GIVES(TRUNCATED, function(words, count - 1, x.in, y.out, LEN));                             \
    GIVES(OK, function(words, count, x.in, y.out, LEN));                                        \
    check_steps(KIND, Out, fast);

#define TIER(name, kind, tier, fast)                                                                     \
    FLOATS(name##_f32##tier, kind, fast, DYNORM_F32, f32)                                                \
    FLOATS(name##_f16##tier, kind, fast, DYNORM_F16, half)                                               \
    FLOATS(name##_bf16##tier, kind, fast, DYNORM_BF16, half)                                             \
    STEPS(name##_i8##tier, dynorm_prepare_i8, kind, fast, DYNORM_I8, i8, DYNORM_I8, i8)                  \
    SAME_IN_PLACE(name##_i8##tier, DYNORM_I8, words, count, x.i8)                                        \
    STEPS(name##_i16##tier, dynorm_prepare_i16, kind, fast, DYNORM_I16, i16, DYNORM_I16, i16)            \
    SAME_IN_PLACE(name##_i16##tier, DYNORM_I16, words, count, x.i16)                                     \
    STEPS(name##_i16_i8##tier, dynorm_prepare_i16_i8, kind, fast, DYNORM_I16, i16, DYNORM_I8, i8)

#define ACTIVATION(name, kind)          \
    printf(#name ":");                  \
    TIER(dynorm_##name, kind, , 0)      \
    TIER(dynorm_##name, kind, _fast, 1) \
    printf("\n");

int main(void) {
    ACTIVATION(gelu, DYNORM_GELU)
    ACTIVATION(gelu_tanh, DYNORM_GELU_TANH)
    ACTIVATION(silu, DYNORM_SILU)
    GIVES(WRONG_LAYER, dynorm_gelu_i16_i8(words, count, x.i16, y.i8, LEN));
    return EXIT_SUCCESS;
}
