// Every function from floats to i8, with each kind of scales. refusals.c has the wrong calls.
// Floats differ in their last bits between machines, so it prints only the results that are exact.
#include "check.h"

// The groups share blocks, and a row's last block is short.
enum { GROUPS = 3, CHANNELS = 75, BLOCKS = 3, POSITIONS = 2, ROWS = 2 * POSITIONS, LEN = ROWS * CHANNELS };

#include "layers.h"

// A null `sum` picks the function without a residual.
typedef dynorm_status kernel(const dynorm_grouped_layer *, int fast, void *x, void *sum, int8_t *q,
                             const dynorm_scales *);

typedef struct {
    int8_t q[LEN];
    float found[ROWS * BLOCKS];
} results;

// So fine that each layer saturates somewhere.
static const dynorm_quantization given = {0.01f, 5};
static float right[LEN];
static values x, sum;

static dynorm_scales scales_for(dynorm_scales_kind kind, results *into) {
    memset(into, 0x55, sizeof *into);
    return (dynorm_scales){kind, given, into->found, kind == DYNORM_SCALES_PER_ROW ? ROWS : ROWS * BLOCKS};
}

static void check_given(const int8_t *q, dynorm_type type, int fast) {
    for (int i = 0; i < LEN; i++) {
        double steps = fmin(fmax(right[i] / given.scale + given.zero_point, -128), 127);
        CHECK(fabs(q[i] - steps) <= 0.501 + float_bound(type, fast, right[i]) / given.scale);
    }
}

// Each `span` values of a row share a scale.
static void check_found(const results *got, int span, dynorm_type type, int fast) {
    const float *scale = got->found;
    for (int first = 0, end; first < LEN; first = end, scale++) {
        int left = CHANNELS - first % CHANNELS, most = 0;
        double peak = 0;
        end = first + (span < left ? span : left);
        for (int i = first; i < end; i++) {
            CHECK(fabs(got->q[i] * *scale - right[i]) <= 0.501 * *scale + float_bound(type, fast, right[i]));
            peak = fmax(peak, fabs(right[i]));
            most = abs(got->q[i]) > most ? abs(got->q[i]) : most;
        }
        CHECK(most == 127 && fabs(127.0 * *scale - peak) <= float_bound(type, fast, peak));
    }
}

static void check_call(const dynorm_grouped_layer *layer, dynorm_type type, kernel *forward, int fast,
                       dynorm_scales_kind kind) {
    static results got, after_sum;
    dynorm_scales scales = scales_for(kind, &got);
    fill(&x, type, x_at);
    GIVES(OK, forward(layer, fast, &x, NULL, got.q, &scales));
    if (kind == DYNORM_SCALES_GIVEN) {
        check_given(got.q, type, fast);
    } else {
        check_found(&got, kind == DYNORM_SCALES_PER_ROW ? CHANNELS : DYNORM_BLOCK_LEN, type, fast);
    }

    scales = scales_for(kind, &after_sum);
    fill(&x, type, x_less_residual_at);
    fill(&sum, type, residual_at);
    GIVES(OK, forward(layer, fast, &x, &sum, after_sum.q, &scales));
    fill(&x, type, x_at);
    CHECK(memcmp(&sum, &x, LEN * bytes_of(type)) == 0 && memcmp(&after_sum, &got, sizeof got) == 0);
}

// The kernels are in the order of `types`.
static void meets_the_formula(dynorm_kind kind, kernel *const *kernels) {
    static const struct {
        dynorm_type values, weights;
    } types[] = {
        {DYNORM_F32, DYNORM_F32},   {DYNORM_F16, DYNORM_F16},  {DYNORM_F16, DYNORM_F32},
        {DYNORM_BF16, DYNORM_BF16}, {DYNORM_BF16, DYNORM_F32},
    };
    int groups = kind >= DYNORM_GROUPED_RMSNORM ? GROUPS : 1, positions = kind == DYNORM_GROUPNORM ? POSITIONS : 1;
    dynorm_grouped_layer layer = {describe(kind, DYNORM_F32, 0), groups, positions};
    for (int i = 0; i < LEN; i++) {
        right[i] = (float)formula(&layer.layer, groups, positions, i);
    }
    for (size_t i = 0; i < COUNT(types); i++) {
        layer.layer = describe(kind, types[i].weights, 0);
        for (dynorm_scales_kind scales = DYNORM_SCALES_GIVEN; scales <= DYNORM_SCALES_PER_BLOCK; scales++) {
            check_call(&layer, types[i].values, kernels[i], 0, scales);
            check_call(&layer, types[i].values, kernels[i], 1, scales);
        }
    }
}

// The first sample is zeros. The second has a NaN at the end of each row.
static void zeros_and_nan(dynorm_kind kind, kernel *forward) {
    static results got;
    dynorm_grouped_layer layer = {describe(kind, DYNORM_F32, 1), GROUPS, POSITIONS};
    layer.layer.shift = 0;
    for (int i = 0; i < LEN; i++) {
        x.f32[i] = i < LEN / 2 ? 0 : (i + 1) % CHANNELS ? (float)x_at(i) : NAN;
    }
    for (dynorm_scales_kind each = DYNORM_SCALES_GIVEN; each <= DYNORM_SCALES_PER_BLOCK; each++) {
        dynorm_scales scales = scales_for(each, &got);
        GIVES(OK, forward(&layer, 0, &x, NULL, got.q, &scales));
        // The values of a row from this channel on share the NaN's fate.
        int from = each == DYNORM_SCALES_GIVEN     ? CHANNELS - 1
                   : each == DYNORM_SCALES_PER_ROW ? 0
                                                   : (BLOCKS - 1) * DYNORM_BLOCK_LEN;
        for (int i = 0; i < LEN; i++) {
            if (i >= LEN / 2 && i % CHANNELS < from) {
                continue;
            }
            if (each == DYNORM_SCALES_GIVEN) {
                CHECK(got.q[i] == given.zero_point);
            } else {
                float scale = got.found[(i / CHANNELS + 1) * scales.count / ROWS - 1];
                CHECK(got.q[i] == 0 && (i < LEN / 2 ? scale == 0 : isnan(scale)));
            }
        }
    }
}

// With inputs of 0, a DyT's results are its biases.
static void gives_exactly(const float *results, const dynorm_scales *scales, const int8_t *expected) {
    static const float zeros[6] = {0};
    int8_t q[COUNT(zeros)];
    dynorm_layer layer = {.kind = DYNORM_DYT, .channels = COUNT(q), .bias = {results, DYNORM_F32, 0, 0}, .alpha = 1};
    GIVES(OK, dynorm_dyt_f32_to_i8(&layer, zeros, q, scales, COUNT(q)));
    for (size_t i = 0; i < COUNT(q); i++) {
        printf(" %d", q[i]);
    }
    printf("\n");
    CHECK(memcmp(q, expected, sizeof q) == 0);
}

static void ties_and_extremes(void) {
    float scale;
    dynorm_scales halves = {.kind = DYNORM_SCALES_GIVEN, .given = {0.5f, 3}};
    gives_exactly((float[]){0.25f, 0.75f, -0.25f, -0.75f, 1e30f, -INFINITY}, &halves, (int8_t[]){3, 5, 3, 1, 127, -128});
    for (dynorm_scales_kind kind = DYNORM_SCALES_PER_ROW; kind <= DYNORM_SCALES_PER_BLOCK; kind++) {
        dynorm_scales found = {.kind = kind, .found = &scale, .count = 1};
        gives_exactly((float[6]){1, -INFINITY, 1e38f}, &found, (int8_t[6]){0});
        CHECK(scale == INFINITY);
        gives_exactly((float[6]){0x1p-124f, -0x1p-125f}, &found, (int8_t[6]){4, -2});
        CHECK(scale == 0x1p-126f);
    }
}

// `described` is what the functions take of a `dynorm_grouped_layer *whole`.
#define KERNEL(name, described)                                                                           \
    static dynorm_status name(const dynorm_grouped_layer *whole, int fast, void *x, void *sum, int8_t *q, \
                              const dynorm_scales *scales) {                                              \
        if (sum) {                                                                                        \
            return (fast ? dynorm_##name##_fast_residual_to_i8                                            \
                         : dynorm_##name##_residual_to_i8)(described, x, sum, q, scales, LEN);            \
        }                                                                                                 \
        return (fast ? dynorm_##name##_fast_to_i8 : dynorm_##name##_to_i8)(described, x, q, scales, LEN); \
    }

#define LAYER(name, kind, described)                                                                      \
    KERNEL(name##_f32, described)                                                                         \
    KERNEL(name##_f16, described)                                                                         \
    KERNEL(name##_f16_wf32, described)                                                                    \
    KERNEL(name##_bf16, described)                                                                        \
    KERNEL(name##_bf16_wf32, described)                                                                   \
    static void name(void) {                                                                              \
        kernel *kernels[] = {name##_f32, name##_f16, name##_f16_wf32, name##_bf16, name##_bf16_wf32};     \
        printf(#name ": ");                                                                               \
        meets_the_formula(kind, kernels);                                                                 \
        zeros_and_nan(kind, name##_f32);                                                                  \
        puts("within its bound");                                                                         \
    }

LAYER(rmsnorm, DYNORM_RMSNORM, &whole->layer)
LAYER(layernorm, DYNORM_LAYERNORM, &whole->layer)
LAYER(dyt, DYNORM_DYT, &whole->layer)
LAYER(dyisru, DYNORM_DYISRU, &whole->layer)
LAYER(derf, DYNORM_DERF, &whole->layer)
LAYER(grouped_rmsnorm, DYNORM_GROUPED_RMSNORM, whole)
LAYER(grouped_layernorm, DYNORM_GROUPED_LAYERNORM, whole)
LAYER(groupnorm, DYNORM_GROUPNORM, whole)

int main(void) {
    rmsnorm();
    layernorm();
    dyt();
    dyisru();
    derf();
    grouped_rmsnorm();
    grouped_layernorm();
    groupnorm();
    ties_and_extremes();
    return EXIT_SUCCESS;
}
