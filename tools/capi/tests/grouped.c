// The layers with groups. A group gives what the plain layer gives for a row of its values.
#include <math.h>
#include <string.h>

#include "check.h"

enum { GROUPS = 3, WIDTH = 4, CHANNELS = GROUPS * WIDTH, POSITIONS = 5, LEN = CHANNELS * POSITIONS };

static float x[LEN], weight[CHANNELS], right[LEN];
static int16_t steps[LEN];

static dynorm_grouped_layer describe(dynorm_kind kind) {
    dynorm_layer layer = {.kind = kind, .channels = CHANNELS, .weight = {weight, DYNORM_F32, 1, 0}, .eps = 0.3f};
    return (dynorm_grouped_layer){layer, GROUPS, POSITIONS};
}

// For groups that span this many rows.
static void expect(int centered, int rows) {
    dynorm_layer plain = {.kind = centered ? DYNORM_LAYERNORM : DYNORM_RMSNORM, .channels = WIDTH * rows, .eps = 0.3f};
    for (int i = 0; i < LEN; i++) {
        int first = i / CHANNELS / rows * rows * CHANNELS + i % CHANNELS / WIDTH * WIDTH;
        float group[WIDTH * POSITIONS];
        for (int j = 0; j < WIDTH * rows; j++) {
            group[j] = x[first + j / WIDTH * CHANNELS + j % WIDTH];
        }
        GIVES(OK, (centered ? dynorm_layernorm_f32_in_place : dynorm_rmsnorm_f32_in_place)(&plain, group, WIDTH * rows));
        right[i] = weight[i % CHANNELS] * group[i / CHANNELS % rows * WIDTH + i % WIDTH];
    }
}

typedef dynorm_status on_floats(const dynorm_grouped_layer *, const float *, float *, size_t);
typedef dynorm_status on_steps(const uint32_t *, size_t, const int16_t *, int8_t *, size_t);

// It prints the integer results, which must be the same on every machine.
static void check(dynorm_kind kind, int channels_first, on_floats *floats, on_steps *integers) {
    dynorm_grouped_layer layer = describe(kind);
    uint32_t words[DYNORM_PREPARED_LEN(CHANNELS, 0)];
    float laid_out[LEN], y[LEN];
    int16_t laid_out_steps[LEN];
    int8_t q[LEN];
    int places[LEN];
    size_t count;
    for (int i = 0; i < LEN; i++) {
        places[i] = channels_first ? i % CHANNELS * POSITIONS + i / CHANNELS : i;
        laid_out[places[i]] = x[i];
        laid_out_steps[places[i]] = steps[i];
    }
    expect(kind != DYNORM_GROUPED_RMSNORM, kind == DYNORM_GROUPNORM ? POSITIONS : 1);
    dynorm_quantization from = {1 / 16.0f, 0}, to = {0.05f, 5};
    GIVES(OK, dynorm_prepare_grouped_i16_i8(&layer, from, to, words, COUNT(words), &count));
    GIVES(OK, floats(&layer, laid_out, y, LEN));
    GIVES(OK, integers(words, count, laid_out_steps, q, LEN));
    for (int i = 0; i < LEN; i++) {
        CHECK(fabsf(y[places[i]] - right[i]) < 2e-5f && fabsf(q[places[i]] - 5 - right[i] / 0.05f) < 1.5f);
        printf(" %d", q[i]);
    }
    printf("\n");
    GIVES(LENGTH, floats(&layer, laid_out, y, kind == DYNORM_GROUPNORM ? CHANNELS : WIDTH));
    layer.groups = 5;
    GIVES(GROUPS, floats(&layer, laid_out, y, LEN));
    GIVES(GROUPS, dynorm_prepare_i16_i8(&layer.layer, from, to, words, COUNT(words), &count));
}

// The operator's kernels tell the two layouts apart.
static void operator_layouts(void) {
    dynorm_grouped_layer layer = describe(DYNORM_GROUPNORM);
    dynorm_quantization scale = {1 / 16.0f, 0};
    uint32_t words[1 + DYNORM_PREPARED_LEN(CHANNELS, 0)];
    size_t written;
    memcpy(words, "dync", 4);
    GIVES(OK, dynorm_prepare_grouped_i16(&layer, scale, scale, words + 1, COUNT(words) - 1, &written));
    const dynorm_kernel kernels[] = {dynorm_operator_groupnorm_i16_channels_first, dynorm_operator_groupnorm_i16};
    const int32_t shape[] = {1, CHANNELS, POSITIONS};
    const dynorm_operand operand = {DYNORM_I16, scale, shape, COUNT(shape)};
    for (size_t skipped = 0; skipped < 2; skipped++) {
        dynorm_kernel chosen;
        const uint32_t *start = words + skipped;
        size_t count = 1 + written - skipped;
        GIVES(OK, dynorm_operator_prepare(start, count, &operand, &operand, kernels, 2, &chosen));
        CHECK(chosen == kernels[skipped]);
        GIVES(NO_KERNEL, dynorm_operator_prepare(start, count, &operand, &operand, kernels + 1 - skipped, 1, &chosen));
    }
}

int main(void) {
    for (int i = 0; i < LEN; i++) {
        steps[i] = (int16_t)(i * i % 97 - 40);
        x[i] = steps[i] / 16.0f;
        weight[i % CHANNELS] = (i % CHANNELS * 7 % 41 - 12) / 16.0f;
    }
    check(DYNORM_GROUPED_RMSNORM, 0, dynorm_grouped_rmsnorm_f32, dynorm_grouped_rmsnorm_i16_i8);
    check(DYNORM_GROUPED_LAYERNORM, 0, dynorm_grouped_layernorm_f32, dynorm_grouped_layernorm_i16_i8);
    check(DYNORM_GROUPNORM, 0, dynorm_groupnorm_f32, dynorm_groupnorm_i16_i8);
    check(DYNORM_GROUPNORM, 1, dynorm_groupnorm_f32_channels_first, dynorm_groupnorm_i16_i8_channels_first);
    operator_layouts();
    return EXIT_SUCCESS;
}
