// Runs a LayerNorm on two rows, and prints "LayerNorm: -1.00 1.00" and "LayerNorm: 1.00 -1.00".
#include <dynorm.h>
#include <stdio.h>

enum { ROWS = 2, CHANNELS = 2 };

void app_main(void) {
    const dynorm_layer norm = {.kind = DYNORM_LAYERNORM, .channels = CHANNELS, .eps = 1e-5f};
    const float x[ROWS * CHANNELS] = {3, 5, 10, -20};
    float y[ROWS * CHANNELS];
    dynorm_status status = dynorm_layernorm_f32(&norm, x, y, ROWS * CHANNELS);
    if (status != DYNORM_STATUS_OK) {
        printf("dynorm: %s\n", dynorm_status_text(status));
        return;
    }
    for (const float *row = y; row < y + ROWS * CHANNELS; row += CHANNELS) {
        printf("LayerNorm: %.2f %.2f\n", (double)row[0], (double)row[1]);
    }
}
