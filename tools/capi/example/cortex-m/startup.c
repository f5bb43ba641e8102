// Runs `main`, and gives its status to QEMU.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern char data_start[], data_end[], data_in_flash[], bss_start[], bss_end[], stack_top[];
void initialise_monitor_handles(void);
int main(void);

void reset(void) {
#if defined(__ARM_FP) || defined(__ARM_FEATURE_MVE)
    // CPACR: the FPU is off after a reset, and Helium with it.
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20;
#endif
#ifdef __ARM_ARCH_8M_MAIN__
    // CCR.LOB: without it each turn of a Helium loop pays for a branch. MVFR1 tells of Helium.
    if (*(volatile uint32_t *)0xE000EF44 >> 8 & 0xF) {
        *(volatile uint32_t *)0xE000ED14 |= 1u << 19;
    }
#endif
    __asm volatile("dsb\n isb" ::: "memory");
    memcpy(data_start, data_in_flash, (size_t)(data_end - data_start));
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    initialise_monitor_handles();
    exit(main());
}

static void fault(void) {
    puts("hard fault");
    exit(3);
}

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
