// Prepares an RMSNorm from i16 to i8, runs it, and prints "RMSNorm in steps of 0.02: 10 -10 70 70" to the UART.
// `dynorm export` would prepare it ahead of time, and spare the flash for that.
#include <dynorm.h>
#include <pico/stdlib.h>
#include <stdio.h>

int main(void) {
    stdio_init_all();

    const dynorm_layer norm = {.kind = DYNORM_RMSNORM, .channels = 4, .eps = 1e-5f};
    const dynorm_quantization from = {.scale = 0.001f}, to = {.scale = 0.02f};
    uint32_t words[DYNORM_PREPARED_LEN(4, 0)];
    size_t count;
    dynorm_status status = dynorm_prepare_i16_i8(&norm, from, to, words, sizeof words / sizeof *words, &count);

    const int16_t x[4] = {1000, -1000, 7000, 7000};
    int8_t y[4];
    if (status == DYNORM_STATUS_OK) {
        status = dynorm_rmsnorm_i16_i8(words, count, x, y, 4);
    }
    if (status == DYNORM_STATUS_OK) {
        printf("RMSNorm in steps of 0.02: %d %d %d %d\n", y[0], y[1], y[2], y[3]);
    } else {
        printf("dynorm: %s\n", dynorm_status_text(status));
    }
    return status;
}
