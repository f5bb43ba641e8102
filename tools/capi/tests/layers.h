// Layers to test, their inputs in any type, and their results in doubles. Define CHANNELS and LEN first.
#ifndef LAYERS_H
#define LAYERS_H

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
static double weight_at(int i) { return (i * 7 % 41 - 12) / 16.0; }
static double bias_at(int i) { return (i * 5 % 17 - 8) / 16.0; }
static double residual_at(int i) { return (i % 7 - 3) / 16.0; }
static double x_less_residual_at(int i) { return x_at(i) - residual_at(i); }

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

// A layer without groups has one group, and all but GroupNorm have one position.
static double formula(const dynorm_layer *layer, int groups, int positions, int i) {
    int channel = i % CHANNELS, width = CHANNELS / groups, count = width * positions;
    int first = i - i % (CHANNELS * positions) + channel - channel % width;
    int centered = layer->kind == DYNORM_LAYERNORM || layer->kind >= DYNORM_GROUPED_LAYERNORM;
    double x = x_at(i), mean = 0, squares = 0, n;
    for (int j = 0; j < count && centered; j++) {
        mean += x_at(first + j / width * CHANNELS + j % width) / count;
    }
    for (int j = 0; j < count; j++) {
        double deviation = x_at(first + j / width * CHANNELS + j % width) - mean;
        squares += deviation * deviation;
    }
    double gain = layer->gain != 0 ? layer->gain : layer->kind == DYNORM_DYISRU ? sqrt(CHANNELS) : 1;
    switch (layer->kind) {
    case DYNORM_DYT: n = gain * tanh(layer->alpha * x); break;
    case DYNORM_DYISRU: n = gain * x / sqrt(layer->beta + x * x); break;
    case DYNORM_DERF: n = gain * erf(layer->alpha * x + layer->shift); break;
    default: n = (x - mean) / sqrt(squares / count + layer->eps);
    }
    return (layer->weight.data ? weight_at(channel) : 1) * n + (layer->bias.data ? bias_at(channel) : 0);
}

// How far a float layer may be from the `right` result. No |w| * max(|n|, g) + |b| here is above 7.
static double float_bound(dynorm_type type, int fast, double right) {
    double rounding = type == DYNORM_F32 ? 0 : type == DYNORM_F16 ? 0x1p-11 : 0x1p-8;
    return 7 * (!fast ? 2e-6 : type == DYNORM_F16 ? 3e-3 : 5e-4) + rounding * fabs(right);
}

// With `plain`, it has no weights, no biases and the default gain.
static dynorm_layer describe(dynorm_kind kind, dynorm_type type, int plain) {
    static values weight, bias;
    fill(&weight, type, weight_at);
    fill(&bias, type, bias_at);
    int zero_point = type == DYNORM_I8 ? ZERO_POINT : 0;
    return (dynorm_layer){
        .kind = kind,
        .channels = CHANNELS,
        .weight = {plain ? NULL : &weight, type, 1 / 16.0f, zero_point},
        .bias = {plain ? NULL : &bias, type, 1 / 16.0f, zero_point},
        .eps = 0.3f, .alpha = 0.7f, .beta = 60.0f, .shift = -0.2f, .gain = plain ? 0 : 1.5f,
    };
}

#endif
