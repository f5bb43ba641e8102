// What the sketch uses of Arduino. It runs the loop once.
#include <stdio.h>

struct {
  void begin(int) {}
  void print(float value) { printf("%.2f", value); }
  void print(const char* text) { printf("%s", text); }
  void println() { printf("\n"); }
} Serial;

void delay(int) {}
void setup();
void loop();

int main() {
  setup();
  loop();
}
