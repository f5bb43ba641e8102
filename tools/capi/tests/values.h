// Test inputs in any type. Define LEN first.
#ifndef VALUES_H
#define VALUES_H

#include <math.h>
#include <string.h>

#include "dynorm.h"

typedef union {
    float f32[LEN];
    uint16_t half[LEN];
    int8_t i8[LEN];
    int16_t i16[LEN];
    int32_t i32[LEN];
} values;

// The values here are multiples of 1/16 within ±8, which every type holds exactly.
static double x_at(int i) { return (i * i % 97 - 40) / 16.0; }

// Integers are in sixteenths, and i8 has this zero point.
enum { ZERO_POINT = -9 };

static size_t bytes_of(dynorm_type type) { return type == DYNORM_F32 ? 4 : type == DYNORM_I8 ? 1 : 2; }

static void fill(values *to, dynorm_type type, double (*at)(int)) {
    for (int i = 0; i < LEN; i++) {
        float value = (float)at(i);
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        uint32_t half = value == 0 ? 0 : (bits >> 16 & 0x8000) | ((bits & 0x7fffffff) - (112u << 23)) >> 13;
        switch (type) {
        case DYNORM_F32: to->f32[i] = value; break;
        case DYNORM_F16: to->half[i] = (uint16_t)half; break;
        case DYNORM_BF16: to->half[i] = (uint16_t)(bits >> 16); break;
        case DYNORM_I8: to->i8[i] = (int8_t)(16 * value + ZERO_POINT); break;
        case DYNORM_I16: to->i16[i] = (int16_t)(16 * value); break;
        default: to->i32[i] = (int32_t)(16 * value);
        }
    }
}

static inline double get(const values *from, dynorm_type type, int i) {
    int bits = from->half[i], fraction = type == DYNORM_F16 ? 10 : 7, bias = type == DYNORM_F16 ? 15 : 127;
    int exponent = (bits & 0x7fff) >> fraction, significand = bits & ((1 << fraction) - 1);
    switch (type) {
    case DYNORM_F32: return from->f32[i];
    case DYNORM_I8: return from->i8[i];
    case DYNORM_I16: return from->i16[i];
    default:
        significand = exponent ? significand + (1 << fraction) : 2 * significand;
        return ldexp(bits >> 15 ? -significand : significand, exponent - bias - fraction);
    }
}

static inline double rounding_of(dynorm_type type) { return type == DYNORM_F32 ? 0 : type == DYNORM_F16 ? 0x1p-11 : 0x1p-8; }

static inline uint32_t hash(uint32_t state, const void *data, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        state = 31 * state + ((const uint8_t *)data)[i];
    }
    return state;
}

#endif
