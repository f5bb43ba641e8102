// What the example uses of the Pico SDK.
static inline void stdio_init_all(void) {}
