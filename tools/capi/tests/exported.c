// Runs what .ci/exported writes, and prints the results from i16 to i8. It is C and C++.
#include <math.h>
#include <string.h>

#include "check.h"
#include "floats.h"
#include "gained.h"
#include "grouped_floats.h"
#include "grouped_halves.h"
#include "grouped_integers.h"
#include "halves.h"
#include "integers.h"

enum { LEN = 24 };

static int16_t steps[LEN];
static float x[LEN], y[LEN];

// Exact for the inputs, and wrong only below 2^-14 for the results.
static uint16_t to_half(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return value == 0 ? 0 : (uint16_t)((bits >> 16 & 0x8000) | ((bits & 0x7fffffff) - (112u << 23)) >> 13);
}

static float from_half(uint16_t bits) {
    return ldexpf((bits >> 15 ? -1.0f : 1.0f) * (float)(1024 + (bits & 1023)), (bits >> 10 & 31) - 25);
}

static int is_within_a_step(int8_t q, float real) {
    return fabsf((float)(q - INTEGERS_DIT_OUTPUT_ZERO_POINT) - roundf(real / INTEGERS_DIT_OUTPUT_SCALE)) <= 1;
}

// The last arguments are those of the float layer, after its arrays.
#define LAYER(set, name, ...)                                                                          \
    do {                                                                                               \
        int8_t q[LEN];                                                                                 \
        uint16_t half_x[LEN], half[LEN];                                                               \
        for (int i = 0; i < LEN; i++) {                                                                \
            half_x[i] = to_half(x[i]);                                                                 \
        }                                                                                              \
        GIVES(OK, set##integers_##name##_forward(steps, q, LEN));                                      \
        GIVES(OK, set##floats_##name##_forward(x, y, __VA_ARGS__));                                    \
        GIVES(OK, set##halves_##name##_forward(half_x, half, LEN));                                    \
        for (int i = 0; i < LEN; i++) {                                                                \
            CHECK(fabsf(y[i] - from_half(half[i])) < 0.01f);                                           \
            CHECK(is_within_a_step(q[i], y[i]));                                                       \
            printf(" %d", q[i]);                                                                       \
        }                                                                                              \
        printf("\n");                                                                                  \
    } while (0)

int main(void) {
    for (int i = 0; i < LEN; i++) {
        steps[i] = (int16_t)(i * i % 17 - 8);
        x[i] = INTEGERS_DIT_INPUT_SCALE * steps[i];
    }
    LAYER(, rms_norm, LEN);
    LAYER(, ln_1, LEN);
    LAYER(, dyt, LEN);
    LAYER(, dyisru, LEN);
    LAYER(, derf, LEN);
    LAYER(, dit, LEN);
    float gained[LEN];
    GIVES(OK, gained_dit_forward(x, gained, LEN));
    for (int i = 0; i < LEN; i++) {
        CHECK(gained[i] == 2 * y[i]);
    }
    LAYER(grouped_, heads_rms, LEN);
    LAYER(grouped_, heads_ln, LEN);
    LAYER(grouped_, gn, LEN, GROUPED_INTEGERS_GN_POSITIONS);
    CHECK(grouped_floats_gn_forward(x, gained, LEN, 0) != DYNORM_STATUS_OK);

    // Two samples of three positions and four channels, with the channels first.
    float turned[LEN], results[LEN];
    for (int i = 0; i < LEN; i++) {
        turned[i / 12 * 12 + i % 4 * 3 + i % 12 / 4] = x[i];
    }
    GIVES(OK, grouped_floats_gn_forward_channels_first(turned, results, LEN, 3));
    for (int i = 0; i < LEN; i++) {
        CHECK(fabsf(results[i / 12 * 12 + i % 4 * 3 + i % 12 / 4] - y[i]) < 1e-5f);
    }
    return EXIT_SUCCESS;
}
