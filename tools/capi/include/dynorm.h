// dynorm: transformer normalization kernels. docs/c.md is the manual.
//
// No call allocates, and all are reentrant. They refuse pointers that are null or misaligned, and
// buffers that overlap. The rest is up to the caller:
// - A pointer points to as many values as the call or the layer says.
// - Nothing else writes what a call reads, or touches what it writes, until it returns.

#ifndef DYNORM_H
#define DYNORM_H

#include <stddef.h>
#include <stdint.h>

// A build system defines this when it has chosen the archive. Each file then checks that choice.
#ifdef DYNORM_LINKED_ARCHIVE
#include "dynorm_archive.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Statuses

// What a call returns. One that fails has written nothing. The numbers never change.
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
typedef enum dynorm_status : int32_t {
#else
typedef int32_t dynorm_status;
enum dynorm_status {
#endif
    // Success.
    DYNORM_STATUS_OK = 0,
    // A pointer is null.
    DYNORM_STATUS_NULL_POINTER = 1,
    // A pointer is not aligned for its type.
    DYNORM_STATUS_MISALIGNED = 2,
    // What the call writes overlaps something else that it reads or writes.
    DYNORM_STATUS_OVERLAP = 3,
    // The length is not a whole number of rows or samples, or is beyond the address space. Or there
    // is not one scale for each row or block.
    DYNORM_STATUS_LENGTH = 4,
    // There are no channels, or more than memory holds, or more than 65,536 to prepare.
    DYNORM_STATUS_CHANNELS = 5,
    // eps is negative, beta is not positive, or a scalar is not finite.
    DYNORM_STATUS_PARAMETER = 6,
    // A scale is not positive and finite, or a zero point does not suit its type, or either is not
    // the one that an operator was prepared for. Or the kind of scales is unknown, or a given scale is
    // outside 2^-126 to 2^126.
    DYNORM_STATUS_QUANTIZATION = 7,
    // A weight or a bias to prepare is not finite.
    DYNORM_STATUS_NOT_FINITE = 8,
    // The output scale is too fine to keep the error within one step.
    DYNORM_STATUS_RANGE = 9,
    // The buffer is too short for the prepared layer.
    DYNORM_STATUS_CAPACITY = 10,
    // The kind of layer is unknown, or is not the function's. Or an activation was given weights.
    DYNORM_STATUS_WRONG_LAYER = 11,
    // A type is unknown, or is not the function's.
    DYNORM_STATUS_WRONG_TYPES = 12,
    // The words are not a prepared layer.
    DYNORM_STATUS_NOT_PREPARED = 13,
    // The words have a format version that this release does not know.
    DYNORM_STATUS_VERSION = 14,
    // The words end too soon.
    DYNORM_STATUS_TRUNCATED = 15,
    // A word has a reserved bit set, or is out of its range.
    DYNORM_STATUS_CORRUPT = 16,
    // None of the kernels that were listed runs this operator.
    DYNORM_STATUS_NO_KERNEL = 17,
    // The groups do not divide the channels, or a group has no values or too many.
    DYNORM_STATUS_GROUPS = 18,
    // The words were prepared for another arithmetic than the function's.
    DYNORM_STATUS_ARITHMETIC = 19,
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
} dynorm_status;
#else
};
#endif

// A short text for a status. It is never null.
const char *dynorm_status_text(int32_t status);

// ---- Layers

// A kind of layer. Each computes `y = weight * n + bias`, with its own `n`.
typedef uint32_t dynorm_kind;
#define DYNORM_RMSNORM 1           // n = x / sqrt(mean(x^2) + eps)
#define DYNORM_LAYERNORM 2         // n = (x - mean(x)) / sqrt(var(x) + eps)
#define DYNORM_DYT 3               // n = gain * tanh(alpha * x)
#define DYNORM_DYISRU 4            // n = gain * x / sqrt(beta + x^2)
#define DYNORM_DERF 5              // n = gain * erf(alpha * x + shift)
#define DYNORM_GROUPED_RMSNORM 7   // RMSNorm of each group of channels in a row
#define DYNORM_GROUPED_LAYERNORM 8 // LayerNorm of each group of channels in a row
#define DYNORM_GROUPNORM 9         // LayerNorm of each group of channels, over all the positions of a sample

// The activations are kinds too, for preparing. They ignore the channels, and have no weight or bias.
#define DYNORM_GELU 10      // y = x * (1 + erf(x / sqrt(2))) / 2
#define DYNORM_GELU_TANH 11 // y = x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2
#define DYNORM_SILU 12      // y = x / (1 + exp(-x))

// The type of a tensor's values.
typedef uint32_t dynorm_type;
#define DYNORM_F32 1  // float
#define DYNORM_F16 2  // the bits of an IEEE half, in a uint16_t
#define DYNORM_BF16 3 // the bits of a bfloat16, in a uint16_t
#define DYNORM_I8 4   // int8_t
#define DYNORM_I16 5  // int16_t
#define DYNORM_I32 6  // int32_t

// A layer's weights or biases, one for each channel. Integers serve only for preparing.
typedef struct dynorm_tensor {
    const void *data; // null for weights of 1, or for no bias
    dynorm_type type;
    float scale;        // an integer stands for `scale * (q - zero_point)`; floats ignore both
    int32_t zero_point; // 0 unless the type is DYNORM_I8
} dynorm_tensor;

// A layer, to run in floats or to prepare for integers. A kind ignores the scalars of the others.
typedef struct dynorm_layer {
    dynorm_kind kind;
    size_t channels; // the length of a row
    dynorm_tensor weight;
    dynorm_tensor bias;
    float eps;   // for the norms
    float alpha; // for DyT and Derf
    float beta;  // for DyISRU
    float shift; // for Derf
    float gain;  // for DyT, DyISRU and Derf; 0 gives the default: sqrt(channels) for DyISRU, and else 1
} dynorm_layer;

// A layer of one of the three kinds with groups.
typedef struct dynorm_grouped_layer {
    dynorm_layer layer;
    size_t groups;    // must divide the channels; a GroupNorm with one for each is InstanceNorm
    size_t positions; // the rows of a GroupNorm's sample; the other kinds ignore this
} dynorm_grouped_layer;

// What the integers of an activation stand for: `scale * (q - zero_point)`.
typedef struct dynorm_quantization {
    float scale;
    int32_t zero_point; // any int8_t for i8, and 0 for i16
} dynorm_quantization;

// Where the scales of a `_to_i8` function come from.
typedef uint32_t dynorm_scales_kind;
#define DYNORM_SCALES_GIVEN 1     // one scale and zero point for all; results saturate, and NaN gives the zero point
#define DYNORM_SCALES_PER_ROW 2   // the call finds one for each row; a GroupNorm has a row for each position
#define DYNORM_SCALES_PER_BLOCK 3 // the call finds one for each block of a row, as llama.cpp's Q8_0 has

// The length of a block. A row's last one may be shorter.
#define DYNORM_BLOCK_LEN 32

// The scales of a `_to_i8` function. A kind ignores the fields of the others.
//
// A scale that is found is symmetric, `real = scale * q`, and takes the largest magnitude of its values
// to 127. It is 0 if all of them are, and otherwise at least 2^-126. If one of them is NaN or infinite,
// so is the scale, and each `q` is 0.
typedef struct dynorm_scales {
    dynorm_scales_kind kind;
    dynorm_quantization given; // its scale must be from 2^-126 to 2^126
    float *found;              // the call stores the scales that it finds here, row after row
    size_t count;              // the length of `found`: exactly the number of rows, or of blocks
} dynorm_scales;

// ---- Running a layer
//
// A function is dynorm_<layer>_<types>[_fast][_<form>], such as dynorm_dyt_i16_i8_fast_residual. It
// normalizes `len` values, which are any whole number of rows, or of a GroupNorm's samples. The macros below
// declare them all, and the list at the end of this section names the layers.

// The forms that every layer has. The last arguments are those that give the layer.
//   (none)           rows, one after the other
//   _channels_first  [channels, positions], or for a GroupNorm [samples, channels, positions]
//   _residual        `residual += input`, and then the layer of that sum
#define DYNORM_FORMS(name, In, Out, ...)                                                        \
    dynorm_status name(__VA_ARGS__, const In *input, Out *output, size_t len);                  \
    dynorm_status name##_channels_first(__VA_ARGS__, const In *input, Out *output, size_t len); \
    dynorm_status name##_residual(__VA_ARGS__, const In *input, In *residual, Out *output, size_t len);

// A layer from one type to the same also has:
//   _in_place        the same bits, in one buffer
#define DYNORM_SAME_TYPE_FORMS(name, T, ...) \
    DYNORM_FORMS(name, T, T, __VA_ARGS__)    \
    dynorm_status name##_in_place(__VA_ARGS__, T *values, size_t len);

// A float layer also has:
//   _to_i8, _residual_to_i8  the same, with the results quantized
#define DYNORM_FLOAT_FORMS(name, T, ...)                                                                 \
    DYNORM_SAME_TYPE_FORMS(name, T, __VA_ARGS__)                                                         \
    dynorm_status name##_to_i8(__VA_ARGS__, const T *input, int8_t *output, const dynorm_scales *scales, \
                               size_t len);                                                              \
    dynorm_status name##_residual_to_i8(__VA_ARGS__, const T *input, T *residual, int8_t *output,        \
                                        const dynorm_scales *scales, size_t len);

// An element-wise layer also has:
//   _part            the part of one row that starts at `first_channel`
//   _part_in_place   the same in one buffer, from one type to the same
#define DYNORM_PART(name, In, Out, ...) \
    dynorm_status name##_part(__VA_ARGS__, size_t first_channel, const In *input, Out *output, size_t len);
#define DYNORM_SAME_TYPE_PARTS(name, T, ...) \
    DYNORM_PART(name, T, T, __VA_ARGS__)     \
    dynorm_status name##_part_in_place(__VA_ARGS__, size_t first_channel, T *values, size_t len);

// The types. A float function takes its layer, whose weights have the type of the activations, or with
// `_wf32` are floats. Only those that are floats may be null. An integer function takes the prepared words.
#define DYNORM_TYPES(name, tier, Layer, FLOATS, SAME_TYPE, NARROWING)                       \
    FLOATS(dynorm_##name##_f32##tier, float, const Layer *layer)                            \
    FLOATS(dynorm_##name##_f16##tier, uint16_t, const Layer *layer)                         \
    FLOATS(dynorm_##name##_f16_wf32##tier, uint16_t, const Layer *layer)                    \
    FLOATS(dynorm_##name##_bf16##tier, uint16_t, const Layer *layer)                        \
    FLOATS(dynorm_##name##_bf16_wf32##tier, uint16_t, const Layer *layer)                   \
    SAME_TYPE(dynorm_##name##_i8##tier, int8_t, const uint32_t *words, size_t word_count)   \
    SAME_TYPE(dynorm_##name##_i16##tier, int16_t, const uint32_t *words, size_t word_count) \
    NARROWING(dynorm_##name##_i16_i8##tier, int16_t, int8_t, const uint32_t *words, size_t word_count)

// The tiers: Precise, and with `_fast` the Fast one.
#define DYNORM_TIERS(name, ...) DYNORM_TYPES(name, , __VA_ARGS__) DYNORM_TYPES(name, _fast, __VA_ARGS__)

#define DYNORM_NORM(name, Layer) \
    DYNORM_TIERS(name, Layer, DYNORM_FLOAT_FORMS, DYNORM_SAME_TYPE_FORMS, DYNORM_FORMS)
#define DYNORM_ELEMENT_WISE(name)   \
    DYNORM_NORM(name, dynorm_layer) \
    DYNORM_TIERS(name, dynorm_layer, DYNORM_SAME_TYPE_PARTS, DYNORM_SAME_TYPE_PARTS, DYNORM_PART)

DYNORM_NORM(rmsnorm, dynorm_layer)
DYNORM_NORM(layernorm, dynorm_layer)
DYNORM_ELEMENT_WISE(dyt)
DYNORM_ELEMENT_WISE(dyisru)
DYNORM_ELEMENT_WISE(derf)
DYNORM_NORM(grouped_rmsnorm, dynorm_grouped_layer)
DYNORM_NORM(grouped_layernorm, dynorm_grouped_layer)
DYNORM_NORM(groupnorm, dynorm_grouped_layer)

// ---- Running an activation
//
// A function is dynorm_<activation>_<types>[_fast][_in_place], such as dynorm_gelu_f32. It takes any number
// of values, and an integer function also takes the prepared words.

#define DYNORM_FLOAT_ACTIVATION(name, T)                       \
    dynorm_status name(const T *input, T *output, size_t len); \
    dynorm_status name##_in_place(T *values, size_t len);
#define DYNORM_NARROWING_ACTIVATION(name, In, Out) \
    dynorm_status name(const uint32_t *words, size_t word_count, const In *input, Out *output, size_t len);
#define DYNORM_INTEGER_ACTIVATION(name, T)  \
    DYNORM_NARROWING_ACTIVATION(name, T, T) \
    dynorm_status name##_in_place(const uint32_t *words, size_t word_count, T *values, size_t len);

#define DYNORM_ACTIVATION_TYPES(name, tier)                       \
    DYNORM_FLOAT_ACTIVATION(dynorm_##name##_f32##tier, float)     \
    DYNORM_FLOAT_ACTIVATION(dynorm_##name##_f16##tier, uint16_t)  \
    DYNORM_FLOAT_ACTIVATION(dynorm_##name##_bf16##tier, uint16_t) \
    DYNORM_INTEGER_ACTIVATION(dynorm_##name##_i8##tier, int8_t)   \
    DYNORM_INTEGER_ACTIVATION(dynorm_##name##_i16##tier, int16_t) \
    DYNORM_NARROWING_ACTIVATION(dynorm_##name##_i16_i8##tier, int16_t, int8_t)
#define DYNORM_ACTIVATION(name) DYNORM_ACTIVATION_TYPES(name, ) DYNORM_ACTIVATION_TYPES(name, _fast)

DYNORM_ACTIVATION(gelu)
DYNORM_ACTIVATION(gelu_tanh)
DYNORM_ACTIVATION(silu)

// ---- Preparing a layer for integers

// The most words that a prepared layer has. An activation counts as one channel with no bias.
#define DYNORM_PREPARED_LEN(channels, has_bias) (22 + (size_t)(channels) * ((has_bias) ? 2 : 1))

// dynorm_prepare_[grouped_]<types> writes a layer's words for both tiers, the same on every little-endian
// machine, and borrows nothing. `capacity` is the room at `words`, and `word_count` gets the number that it
// wrote. A row or a group has at most 65,536 values, or 2^20 in a GroupNorm of i8.
//
// It fits a polynomial to an element-wise layer, which takes millions of instructions. The functions
// with `_without_fit` spare that time and its flash. Their layers keep the same bounds, but most that have
// i8 outputs are slower.
#define DYNORM_PREPARE(name, Layer)                                                               \
    dynorm_status name(const Layer *layer, dynorm_quantization input, dynorm_quantization output, \
                       uint32_t *words, size_t capacity, size_t *word_count);
#define DYNORM_PREPARES(types)                                           \
    DYNORM_PREPARE(dynorm_prepare_##types, dynorm_layer)                 \
    DYNORM_PREPARE(dynorm_prepare_##types##_without_fit, dynorm_layer)   \
    DYNORM_PREPARE(dynorm_prepare_grouped_##types, dynorm_grouped_layer) \
    DYNORM_PREPARE(dynorm_prepare_grouped_##types##_without_fit, dynorm_grouped_layer)

DYNORM_PREPARES(i8)
DYNORM_PREPARES(i16)
DYNORM_PREPARES(i16_i8)

// ---- The operator of a rewritten model

// An input or output of the operator.
typedef struct dynorm_operand {
    dynorm_type type;                 // DYNORM_F32, DYNORM_I8 or DYNORM_I16
    dynorm_quantization quantization; // floats ignore this
    const int32_t *shape;             // the length of each axis, outermost first
    size_t rank;
} dynorm_operand;

// One of the functions dynorm_operator_<layer>_<types>[_channels_first][_a<code>], which run the words of an
// operator in the Precise tier. One with a code links only that arithmetic, and refuses any other.
typedef dynorm_status (*dynorm_kernel)(const uint32_t *words, size_t word_count, const void *input,
                                       void *output, size_t len);

// Checks an operator's words against its tensors, and stores in `chosen` the one of `kernels` that
// runs them. A program links only the kernels that it lists.
dynorm_status dynorm_operator_prepare(const uint32_t *words, size_t word_count, const dynorm_operand *input,
                                      const dynorm_operand *output, const dynorm_kernel *kernels,
                                      size_t kernel_count, dynorm_kernel *chosen);

// Runs an operator, and checks only its buffers. The words must be the unchanged ones for which
// dynorm_operator_prepare chose the kernel. The top bit of their number tells it so.
static inline dynorm_status dynorm_operator_run(dynorm_kernel chosen, const uint32_t *words, size_t word_count,
                                                const void *input, void *output, size_t len) {
    return chosen(words, word_count | ~(SIZE_MAX >> 1), input, output, len);
}

// The same two functions for an operator whose weights, biases or both are further inputs. `inputs` has all of its
// inputs but the words, in order. `scratch_count` gets the number of words that each run needs as scratch.
dynorm_status dynorm_operator_prepare_modulated(const uint32_t *words, size_t word_count,
                                                const dynorm_operand *inputs, size_t input_count,
                                                const dynorm_operand *output, const dynorm_kernel *kernels,
                                                size_t kernel_count, dynorm_kernel *chosen, size_t *scratch_count);

// The values of an input, and their number.
typedef struct dynorm_values {
    const void *data;
    size_t len;
} dynorm_values;

dynorm_status dynorm_operator_run_modulated(dynorm_kernel chosen, const uint32_t *words, size_t word_count,
                                            const dynorm_values *inputs, size_t input_count, void *output,
                                            uint32_t *scratch, size_t scratch_count);

#define DYNORM_KERNEL(name) \
    dynorm_status name(const uint32_t *words, size_t word_count, const void *input, void *output, size_t len);

// The codes that preparing can give each sort of layer, for i16 outputs and for i8.
#define DYNORM_CODES(name) DYNORM_KERNEL(name) DYNORM_KERNEL(name##_a0) DYNORM_KERNEL(name##_a3)
#define DYNORM_NORM_I16(name) DYNORM_CODES(name) DYNORM_KERNEL(name##_a1)
#define DYNORM_NORM_I8(name) DYNORM_NORM_I16(name) DYNORM_KERNEL(name##_a4)
#define DYNORM_SIGMOID_I16(name) DYNORM_CODES(name) DYNORM_KERNEL(name##_a2)
#define DYNORM_SIGMOID_I8(name) DYNORM_SIGMOID_I16(name) DYNORM_KERNEL(name##_a4) DYNORM_KERNEL(name##_a5)
#define DYNORM_ISRU_I16(name) DYNORM_CODES(name) DYNORM_KERNEL(name##_a6) DYNORM_KERNEL(name##_a7)
#define DYNORM_ISRU_I8(name) DYNORM_CODES(name) DYNORM_KERNEL(name##_a4) DYNORM_KERNEL(name##_a5)

#define DYNORM_KERNELS(name, layout, sort)                    \
    DYNORM_KERNEL(dynorm_operator_##name##_f32##layout)       \
    DYNORM_##sort##_I8(dynorm_operator_##name##_i8##layout)   \
    DYNORM_##sort##_I16(dynorm_operator_##name##_i16##layout) \
    DYNORM_##sort##_I8(dynorm_operator_##name##_i16_i8##layout)

DYNORM_KERNELS(rmsnorm, , NORM)
DYNORM_KERNELS(layernorm, , NORM)
DYNORM_KERNELS(dyt, , SIGMOID)
DYNORM_KERNELS(dyisru, , ISRU)
DYNORM_KERNELS(derf, , SIGMOID)
DYNORM_KERNELS(grouped_rmsnorm, , NORM)
DYNORM_KERNELS(grouped_layernorm, , NORM)
DYNORM_KERNELS(groupnorm, , NORM)
DYNORM_KERNELS(rmsnorm, _channels_first, NORM)
DYNORM_KERNELS(layernorm, _channels_first, NORM)
DYNORM_KERNELS(groupnorm, _channels_first, NORM)

// An activation has the codes 2 and 3, and from i8 to i8 also 4 and 5.
#define DYNORM_GATE(name) DYNORM_KERNEL(name) DYNORM_KERNEL(name##_a2) DYNORM_KERNEL(name##_a3)
#define DYNORM_ACTIVATION_KERNELS(name)                                                         \
    DYNORM_KERNEL(dynorm_operator_##name##_f32)                                                 \
    DYNORM_GATE(dynorm_operator_##name##_i8)                                                    \
    DYNORM_KERNEL(dynorm_operator_##name##_i8_a4) DYNORM_KERNEL(dynorm_operator_##name##_i8_a5) \
    DYNORM_GATE(dynorm_operator_##name##_i16) DYNORM_GATE(dynorm_operator_##name##_i16_i8)

DYNORM_ACTIVATION_KERNELS(gelu)
DYNORM_ACTIVATION_KERNELS(gelu_tanh)
DYNORM_ACTIVATION_KERNELS(silu)

#ifdef __cplusplus
}
#endif

#endif
