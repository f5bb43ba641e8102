// Runs an RMSNorm in floats, and prints "RMSNorm in thousandths: 200 -400 1400 700".
#include <dynorm.h>
#include <math.h>
#include <stdio.h>

static const float weight[4] = {1, 2, 1, 0.5f};
static const dynorm_layer norm = {
    .kind = DYNORM_RMSNORM,
    .channels = 4,
    .weight = {.data = weight, .type = DYNORM_F32},
    .eps = 1e-5f,
};

int main(void) {
    float row[4] = {1, -1, 7, 7};
    dynorm_status status = dynorm_rmsnorm_f32_in_place(&norm, row, 4);
    if (status != DYNORM_STATUS_OK) {
        printf("dynorm: %s\n", dynorm_status_text(status));
        return 1;
    }
    printf("RMSNorm in thousandths:");
    for (int i = 0; i < 4; i++) {
        printf(" %ld", lroundf(1000 * row[i]));
    }
    printf("\n");
    return 0;
}
