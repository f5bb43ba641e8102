// Written by `cargo xtask archives`.
//
// DYNORM_ARCHIVE is the folder in the bundle's `lib` that suits the compiler's flags. If none does, it is undefined.
#ifndef DYNORM_ARCHIVE_H
#define DYNORM_ARCHIVE_H

#if defined(__linux__) || defined(__ARM_BIG_ENDIAN) || defined(__ARM_RWPI) || defined(__riscv_abi_rve)
// The archives are for bare metal, are little-endian, and use all the registers.
#elif defined(__ARM_ARCH_6M__) && !defined(__ARM_FP) && !defined(__ARM_PCS_VFP)
#define DYNORM_ARCHIVE "thumbv6m-none-eabi"
#define DYNORM_ARCHIVE_NUMBER 1
#elif defined(__ARM_ARCH_7M__) && !defined(__ARM_FP) && !defined(__ARM_PCS_VFP)
#define DYNORM_ARCHIVE "thumbv7m-none-eabi"
#define DYNORM_ARCHIVE_NUMBER 2
#elif defined(__ARM_ARCH_7EM__) && !defined(__ARM_FP) && !defined(__ARM_PCS_VFP)
#define DYNORM_ARCHIVE "thumbv7em-none-eabi"
#define DYNORM_ARCHIVE_NUMBER 3
#elif defined(__ARM_ARCH_7EM__) && defined(__ARM_FP) && !defined(__ARM_PCS_VFP)
#define DYNORM_ARCHIVE "thumbv7em-none-eabi+fpu"
#define DYNORM_ARCHIVE_NUMBER 4
#elif defined(__ARM_ARCH_7EM__) && defined(__ARM_FP) && defined(__ARM_PCS_VFP)
#define DYNORM_ARCHIVE "thumbv7em-none-eabihf"
#define DYNORM_ARCHIVE_NUMBER 5
#elif defined(__ARM_ARCH_8M_BASE__) && !defined(__ARM_FP) && !defined(__ARM_PCS_VFP)
#define DYNORM_ARCHIVE "thumbv8m.base-none-eabi"
#define DYNORM_ARCHIVE_NUMBER 6
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && !defined(__ARM_FP) && !defined(__ARM_PCS_VFP) && !defined(__ARM_FEATURE_DSP)
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabi"
#define DYNORM_ARCHIVE_NUMBER 7
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && !defined(__ARM_PCS_VFP) && !defined(__ARM_FEATURE_DSP)
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabi+fpu"
#define DYNORM_ARCHIVE_NUMBER 8
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && defined(__ARM_PCS_VFP) && !defined(__ARM_FEATURE_DSP)
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabihf"
#define DYNORM_ARCHIVE_NUMBER 9
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && !defined(__ARM_FP) && !defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_DSP) && !defined(__ARM_FEATURE_MVE)
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabi+dsp"
#define DYNORM_ARCHIVE_NUMBER 10
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && !defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_DSP) && !defined(__ARM_FEATURE_MVE)
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabi+dsp+fpu"
#define DYNORM_ARCHIVE_NUMBER 11
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_DSP) && !defined(__ARM_FEATURE_MVE)
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabihf+dsp"
#define DYNORM_ARCHIVE_NUMBER 12
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && !defined(__ARM_FP) && !defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_MVE) && __ARM_FEATURE_MVE == 1
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabi+helium-int"
#define DYNORM_ARCHIVE_NUMBER 13
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && !defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_MVE) && __ARM_FEATURE_MVE == 1
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabi+fpu+helium-int"
#define DYNORM_ARCHIVE_NUMBER 14
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_MVE) && __ARM_FEATURE_MVE == 1
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabihf+helium-int"
#define DYNORM_ARCHIVE_NUMBER 15
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && !defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_MVE) && __ARM_FEATURE_MVE == 3
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabi+helium"
#define DYNORM_ARCHIVE_NUMBER 16
#elif (defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)) && defined(__ARM_FP) && defined(__ARM_PCS_VFP) && defined(__ARM_FEATURE_MVE) && __ARM_FEATURE_MVE == 3
#define DYNORM_ARCHIVE "thumbv8m.main-none-eabihf+helium"
#define DYNORM_ARCHIVE_NUMBER 17
#elif defined(__riscv_div) && __riscv_xlen == 32 && (defined(__riscv_compressed) || defined(__riscv_zca)) && defined(__riscv_float_abi_soft)
#define DYNORM_ARCHIVE "riscv32imc-unknown-none-elf"
#define DYNORM_ARCHIVE_NUMBER 18
#elif defined(__riscv_div) && __riscv_xlen == 32 && (defined(__riscv_compressed) || defined(__riscv_zca)) && defined(__riscv_float_abi_single) && defined(__riscv_atomic)
#define DYNORM_ARCHIVE "riscv32imafc-unknown-none-elf"
#define DYNORM_ARCHIVE_NUMBER 19
#endif

#if defined(DYNORM_LINKED_ARCHIVE) && DYNORM_LINKED_ARCHIVE != DYNORM_ARCHIVE_NUMBER
#error "dynorm's archive was chosen for another core or float ABI than this file's. Give the whole project the same flags, or set DYNORM_TARGET."
#endif

#endif
