// The last norm of SmolLM2-135M, three ways. It prints the same on the host and on every core.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "float_norms.h"
#include "integer_norms.h"

enum { CHANNELS = MODEL_NORM_CHANNELS };

static int16_t input[CHANNELS];
static int8_t output[CHANNELS];

static void check(dynorm_status status) {
    if (status != DYNORM_STATUS_OK) {
        printf("dynorm: %s\n", dynorm_status_text(status));
        exit(EXIT_FAILURE);
    }
}

// `dynorm export` has prepared the layer, so this needs no floating point.
static void run_from_flash(void) {
    check(model_norm_forward(input, output, CHANNELS));
    for (int i = 0; i < CHANNELS; i++) {
        printf("%02x%s", (uint8_t)output[i], i % 48 == 47 ? "\n" : "");
    }
}

// The way to go where the scales are known only at run time.
static int prepares_the_same_words(void) {
    static uint32_t words[DYNORM_PREPARED_LEN(CHANNELS, 0)];
    dynorm_quantization from = {MODEL_NORM_INPUT_SCALE, MODEL_NORM_INPUT_ZERO_POINT};
    dynorm_quantization to = {MODEL_NORM_OUTPUT_SCALE, MODEL_NORM_OUTPUT_ZERO_POINT};
    size_t capacity = sizeof words / sizeof *words, count;
    check(dynorm_prepare_i16_i8(&float_model_norm_layer, from, to, words, capacity, &count));
    return count * sizeof *words == sizeof model_norm_words &&
           memcmp(words, model_norm_words, sizeof model_norm_words) == 0;
}

// The last bits of a float layer depend on the core, so this compares with the formula.
static int floats_follow_the_formula(void) {
    static float x[CHANNELS], y[CHANNELS];
    double squares = 0;
    for (int i = 0; i < CHANNELS; i++) {
        x[i] = MODEL_NORM_INPUT_SCALE * input[i];
        squares += (double)x[i] * x[i];
    }
    memcpy(y, x, sizeof y);
    check(dynorm_rmsnorm_f32_in_place(&float_model_norm_layer, y, CHANNELS));

    float rms = sqrtf((float)(squares / CHANNELS) + float_model_norm_layer.eps);
    int close = 0;
    for (int i = 0; i < CHANNELS; i++) {
        float right = float_model_norm_weight[i] * x[i] / rms;
        close += fabsf(y[i] - right) <= 2e-6f * fabsf(right);
    }
    return close == CHANNELS;
}

int main(void) {
    // A low-amplitude row with one outlier, as a transformer has them.
    for (int i = 0; i < CHANNELS; i++) {
        input[i] = (int16_t)(i == 100 ? 4000 : i * i % 601 - 300);
    }
    run_from_flash();
    int same = prepares_the_same_words(), close = floats_follow_the_formula();
    printf("prepared here: %s\n", same ? "the exported words" : "OTHER WORDS");
    printf("f32, in place: %s\n", close ? "within 2e-6 of the formula" : "WRONG");
    return same && close ? EXIT_SUCCESS : EXIT_FAILURE;
}
