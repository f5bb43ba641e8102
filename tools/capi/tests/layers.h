// Layers to test, and their results in doubles. Define CHANNELS and LEN first.
#ifndef LAYERS_H
#define LAYERS_H

#include "values.h"

static double weight_at(int i) { return (i * 7 % 41 - 12) / 16.0; }
static double bias_at(int i) { return (i * 5 % 17 - 8) / 16.0; }
static double residual_at(int i) { return (i % 7 - 3) / 16.0; }
static double x_less_residual_at(int i) { return x_at(i) - residual_at(i); }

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
    return 7 * (!fast ? 2e-6 : type == DYNORM_F16 ? 3e-3 : 5e-4) + rounding_of(type) * fabs(right);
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
