// Runs an RMSNorm each second, and prints "0.20 -0.20 1.40 1.40" to the serial monitor.
#include <dynorm.h>

dynorm_layer rmsnorm = {};

void setup() {
  Serial.begin(115200);
  rmsnorm.kind = DYNORM_RMSNORM;
  rmsnorm.channels = 4;
  rmsnorm.eps = 1e-5f;
}

void loop() {
  float row[4] = {1, -1, 7, 7};
  dynorm_status status = dynorm_rmsnorm_f32_in_place(&rmsnorm, row, 4);
  if (status == DYNORM_STATUS_OK) {
    for (float value : row) {
      Serial.print(value);
      Serial.print(" ");
    }
  } else {
    Serial.print(dynorm_status_text(status));
  }
  Serial.println();
  delay(1000);
}
