// dynorm: transformer normalization kernels. docs/c.md is the manual.
//
// A layer's function normalizes `len` values, which are any whole number of rows. Its `_in_place` form
// gives the same bits. f16 and bf16 values are their bits.
//
// No call allocates, and all are reentrant. They refuse pointers that are null or misaligned, and
// buffers that overlap. The rest is up to the caller:
// - A pointer points to as many values as the call or the layer says.
// - Nothing else writes what a call reads, or touches what it writes, until it returns.

#ifndef DYNORM_H
#define DYNORM_H

// cbindgen writes this file. In tools/capi: cargo run -p generate

#include <stddef.h>
#include <stdint.h>

// The words of a prepared layer in version 1, and the most that it has in version 2.
#define DYNORM_PREPARED_LEN(channels, has_bias) (22 + (size_t)(channels) * ((has_bias) ? 2 : 1))

// The length of a block. A row's last one may be shorter.
#define DYNORM_BLOCK_LEN 32

// What a call returns. One that fails has written nothing. The numbers never change.
enum dynorm_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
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
    // The kind of layer is unknown, or is not the function's.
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
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum dynorm_status dynorm_status;
#else
typedef int32_t dynorm_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A kind of layer. Each computes `y = weight * n + bias`, with its own `n`.
typedef uint32_t dynorm_kind;

// The type of a tensor's values.
typedef uint32_t dynorm_type;

// A layer's weights or biases, one for each channel. Integers serve only for preparing.
typedef struct dynorm_tensor {
    // Null for weights of 1, or for no bias.
    const void *data;
    // The type of `data`.
    dynorm_type type;
    // An integer stands for `scale * (q - zero_point)`. Floats ignore both.
    float scale;
    // 0 unless the type is `DYNORM_I8`.
    int32_t zero_point;
} dynorm_tensor;

// A layer, to run in floats or to prepare for integers. A kind ignores the scalars of the others.
typedef struct dynorm_layer {
    // Which layer it is.
    dynorm_kind kind;
    // The length of a row.
    size_t channels;
    // The weights.
    struct dynorm_tensor weight;
    // The biases.
    struct dynorm_tensor bias;
    // For RMSNorm and LayerNorm.
    float eps;
    // For DyT and Derf.
    float alpha;
    // For DyISRU.
    float beta;
    // For Derf.
    float shift;
    // For DyT, DyISRU and Derf. 0 gives the default: `sqrt(channels)` for DyISRU, and else 1.
    float gain;
} dynorm_layer;

// Where the scales of a `_to_i8` function come from.
typedef uint32_t dynorm_scales_kind;

// What the integers of an activation stand for: `scale * (q - zero_point)`.
typedef struct dynorm_quantization {
    // The size of one step.
    float scale;
    // Any `int8_t` for i8, and 0 for i16.
    int32_t zero_point;
} dynorm_quantization;

// The scales of a `_to_i8` function. A kind ignores the fields of the others.
//
// A scale that is found is symmetric, `real = scale * q`, and takes the largest magnitude of its values
// to 127. It is 0 if all of them are, and otherwise at least 2^-126. If one of them is NaN or infinite,
// so is the scale, and each `q` is 0.
typedef struct dynorm_scales {
    // Whether they are given or found.
    dynorm_scales_kind kind;
    // Its scale must be from 2^-126 to 2^126.
    struct dynorm_quantization given;
    // The call stores the scales that it finds here, row after row.
    float *found;
    // The length of `found`: exactly the number of rows, or of blocks.
    size_t count;
} dynorm_scales;

// A layer with groups. Of the scalars, it takes only eps.
typedef struct dynorm_grouped_layer {
    // Its kind is one of the three with groups.
    struct dynorm_layer layer;
    // It must divide the channels. A GroupNorm with one for each is InstanceNorm.
    size_t groups;
    // The rows of a GroupNorm's sample. The other kinds ignore this.
    size_t positions;
} dynorm_grouped_layer;

// An input or output of the operator.
typedef struct dynorm_operand {
    // `DYNORM_F32`, `DYNORM_I8` or `DYNORM_I16`.
    dynorm_type type;
    // Floats ignore this.
    struct dynorm_quantization quantization;
    // The length of each axis, outermost first.
    const int32_t *shape;
    // The number of axes.
    size_t rank;
} dynorm_operand;

// One of the `dynorm_operator_<layer>_<types>` functions, perhaps with `_a<code>` after it. It takes the operator's words and their
// number, the input, the output and their length.
typedef dynorm_status (*dynorm_kernel)(const uint32_t *words,
                                       size_t word_count,
                                       const void *input,
                                       void *output,
                                       size_t len);

// `n = x / sqrt(mean(x^2) + eps)`
#define DYNORM_RMSNORM 1

// `n = (x - mean(x)) / sqrt(var(x) + eps)`
#define DYNORM_LAYERNORM 2

// `n = gain * tanh(alpha * x)`
#define DYNORM_DYT 3

// `n = gain * x / sqrt(beta + x^2)`
#define DYNORM_DYISRU 4

// `n = gain * erf(alpha * x + shift)`
#define DYNORM_DERF 5

// RMSNorm of each group of channels in a row.
#define DYNORM_GROUPED_RMSNORM 7

// LayerNorm of each group of channels in a row.
#define DYNORM_GROUPED_LAYERNORM 8

// LayerNorm of each group of channels, over all the positions of a sample.
#define DYNORM_GROUPNORM 9

// `float`
#define DYNORM_F32 1

// The bits of an IEEE half, in a `uint16_t`.
#define DYNORM_F16 2

// The bits of a bfloat16, in a `uint16_t`.
#define DYNORM_BF16 3

// `int8_t`
#define DYNORM_I8 4

// `int16_t`
#define DYNORM_I16 5

// `int32_t`
#define DYNORM_I32 6

// One scale and zero point for all. Results saturate, and NaN gives the zero point.
#define DYNORM_SCALES_GIVEN 1

// The call finds a scale for each row. A GroupNorm has a row for each position.
#define DYNORM_SCALES_PER_ROW 2

// The call finds a scale for each block of a row, as llama.cpp's Q8_0 has.
#define DYNORM_SCALES_PER_BLOCK 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// RmsNorm on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_rmsnorm_f32(const struct dynorm_layer *layer,
                                 const float *input,
                                 float *output,
                                 size_t len);

// RmsNorm on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_rmsnorm_f32_in_place(const struct dynorm_layer *layer, float *values, size_t len);

// RmsNorm on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_f32_channels_first(const struct dynorm_layer *layer,
                                                const float *input,
                                                float *output,
                                                size_t len);

// RmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_f32_residual(const struct dynorm_layer *layer,
                                          const float *input,
                                          float *residual,
                                          float *output,
                                          size_t len);

// RmsNorm on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_rmsnorm_f32_to_i8(const struct dynorm_layer *layer,
                                       const float *input,
                                       int8_t *output,
                                       const struct dynorm_scales *scales,
                                       size_t len);

// RmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_f32_residual_to_i8(const struct dynorm_layer *layer,
                                                const float *input,
                                                float *residual,
                                                int8_t *output,
                                                const struct dynorm_scales *scales,
                                                size_t len);

// RmsNorm on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_rmsnorm_f16(const struct dynorm_layer *layer,
                                 const uint16_t *input,
                                 uint16_t *output,
                                 size_t len);

// RmsNorm on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_rmsnorm_f16_in_place(const struct dynorm_layer *layer,
                                          uint16_t *values,
                                          size_t len);

// RmsNorm on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_f16_channels_first(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *output,
                                                size_t len);

// RmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_f16_residual(const struct dynorm_layer *layer,
                                          const uint16_t *input,
                                          uint16_t *residual,
                                          uint16_t *output,
                                          size_t len);

// RmsNorm on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_rmsnorm_f16_to_i8(const struct dynorm_layer *layer,
                                       const uint16_t *input,
                                       int8_t *output,
                                       const struct dynorm_scales *scales,
                                       size_t len);

// RmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_f16_residual_to_i8(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *residual,
                                                int8_t *output,
                                                const struct dynorm_scales *scales,
                                                size_t len);

// RmsNorm on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_rmsnorm_f16_wf32(const struct dynorm_layer *layer,
                                      const uint16_t *input,
                                      uint16_t *output,
                                      size_t len);

// RmsNorm on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_rmsnorm_f16_wf32_in_place(const struct dynorm_layer *layer,
                                               uint16_t *values,
                                               size_t len);

// RmsNorm on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_f16_wf32_channels_first(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *output,
                                                     size_t len);

// RmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_f16_wf32_residual(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *residual,
                                               uint16_t *output,
                                               size_t len);

// RmsNorm on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_rmsnorm_f16_wf32_to_i8(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            int8_t *output,
                                            const struct dynorm_scales *scales,
                                            size_t len);

// RmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_f16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *residual,
                                                     int8_t *output,
                                                     const struct dynorm_scales *scales,
                                                     size_t len);

// RmsNorm on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_rmsnorm_bf16(const struct dynorm_layer *layer,
                                  const uint16_t *input,
                                  uint16_t *output,
                                  size_t len);

// RmsNorm on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_rmsnorm_bf16_in_place(const struct dynorm_layer *layer,
                                           uint16_t *values,
                                           size_t len);

// RmsNorm on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_bf16_channels_first(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *output,
                                                 size_t len);

// RmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_bf16_residual(const struct dynorm_layer *layer,
                                           const uint16_t *input,
                                           uint16_t *residual,
                                           uint16_t *output,
                                           size_t len);

// RmsNorm on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_rmsnorm_bf16_to_i8(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        int8_t *output,
                                        const struct dynorm_scales *scales,
                                        size_t len);

// RmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_bf16_residual_to_i8(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// RmsNorm on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_rmsnorm_bf16_wf32(const struct dynorm_layer *layer,
                                       const uint16_t *input,
                                       uint16_t *output,
                                       size_t len);

// RmsNorm on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_rmsnorm_bf16_wf32_in_place(const struct dynorm_layer *layer,
                                                uint16_t *values,
                                                size_t len);

// RmsNorm on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_bf16_wf32_channels_first(const struct dynorm_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *output,
                                                      size_t len);

// RmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_bf16_wf32_residual(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *residual,
                                                uint16_t *output,
                                                size_t len);

// RmsNorm on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_rmsnorm_bf16_wf32_to_i8(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             int8_t *output,
                                             const struct dynorm_scales *scales,
                                             size_t len);

// RmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_bf16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *residual,
                                                      int8_t *output,
                                                      const struct dynorm_scales *scales,
                                                      size_t len);

// A prepared RmsNorm from i8 to i8, in the Precise tier.
dynorm_status dynorm_rmsnorm_i8(const uint32_t *words,
                                size_t word_count,
                                const int8_t *input,
                                int8_t *output,
                                size_t len);

// A prepared RmsNorm from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_rmsnorm_i8_in_place(const uint32_t *words,
                                         size_t word_count,
                                         int8_t *values,
                                         size_t len);

// A prepared RmsNorm from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_i8_channels_first(const uint32_t *words,
                                               size_t word_count,
                                               const int8_t *input,
                                               int8_t *output,
                                               size_t len);

// A prepared RmsNorm from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_i8_residual(const uint32_t *words,
                                         size_t word_count,
                                         const int8_t *input,
                                         int8_t *residual,
                                         int8_t *output,
                                         size_t len);

// A prepared RmsNorm from i16 to i16, in the Precise tier.
dynorm_status dynorm_rmsnorm_i16(const uint32_t *words,
                                 size_t word_count,
                                 const int16_t *input,
                                 int16_t *output,
                                 size_t len);

// A prepared RmsNorm from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_rmsnorm_i16_in_place(const uint32_t *words,
                                          size_t word_count,
                                          int16_t *values,
                                          size_t len);

// A prepared RmsNorm from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_i16_channels_first(const uint32_t *words,
                                                size_t word_count,
                                                const int16_t *input,
                                                int16_t *output,
                                                size_t len);

// A prepared RmsNorm from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_i16_residual(const uint32_t *words,
                                          size_t word_count,
                                          const int16_t *input,
                                          int16_t *residual,
                                          int16_t *output,
                                          size_t len);

// A prepared RmsNorm from i16 to i8, in the Precise tier.
dynorm_status dynorm_rmsnorm_i16_i8(const uint32_t *words,
                                    size_t word_count,
                                    const int16_t *input,
                                    int8_t *output,
                                    size_t len);

// A prepared RmsNorm from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_rmsnorm_i16_i8_channels_first(const uint32_t *words,
                                                   size_t word_count,
                                                   const int16_t *input,
                                                   int8_t *output,
                                                   size_t len);

// A prepared RmsNorm from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_i16_i8_residual(const uint32_t *words,
                                             size_t word_count,
                                             const int16_t *input,
                                             int16_t *residual,
                                             int8_t *output,
                                             size_t len);

// RmsNorm on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_rmsnorm_f32_fast(const struct dynorm_layer *layer,
                                      const float *input,
                                      float *output,
                                      size_t len);

// RmsNorm on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_rmsnorm_f32_fast_in_place(const struct dynorm_layer *layer,
                                               float *values,
                                               size_t len);

// RmsNorm on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_f32_fast_channels_first(const struct dynorm_layer *layer,
                                                     const float *input,
                                                     float *output,
                                                     size_t len);

// RmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_f32_fast_residual(const struct dynorm_layer *layer,
                                               const float *input,
                                               float *residual,
                                               float *output,
                                               size_t len);

// RmsNorm on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_rmsnorm_f32_fast_to_i8(const struct dynorm_layer *layer,
                                            const float *input,
                                            int8_t *output,
                                            const struct dynorm_scales *scales,
                                            size_t len);

// RmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_f32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                     const float *input,
                                                     float *residual,
                                                     int8_t *output,
                                                     const struct dynorm_scales *scales,
                                                     size_t len);

// RmsNorm on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_rmsnorm_f16_fast(const struct dynorm_layer *layer,
                                      const uint16_t *input,
                                      uint16_t *output,
                                      size_t len);

// RmsNorm on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_rmsnorm_f16_fast_in_place(const struct dynorm_layer *layer,
                                               uint16_t *values,
                                               size_t len);

// RmsNorm on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_f16_fast_channels_first(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *output,
                                                     size_t len);

// RmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_f16_fast_residual(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *residual,
                                               uint16_t *output,
                                               size_t len);

// RmsNorm on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_rmsnorm_f16_fast_to_i8(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            int8_t *output,
                                            const struct dynorm_scales *scales,
                                            size_t len);

// RmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_f16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *residual,
                                                     int8_t *output,
                                                     const struct dynorm_scales *scales,
                                                     size_t len);

// RmsNorm on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_rmsnorm_f16_wf32_fast(const struct dynorm_layer *layer,
                                           const uint16_t *input,
                                           uint16_t *output,
                                           size_t len);

// RmsNorm on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_rmsnorm_f16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                    uint16_t *values,
                                                    size_t len);

// RmsNorm on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_f16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *output,
                                                          size_t len);

// RmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_f16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *residual,
                                                    uint16_t *output,
                                                    size_t len);

// RmsNorm on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_rmsnorm_f16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// RmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_f16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *residual,
                                                          int8_t *output,
                                                          const struct dynorm_scales *scales,
                                                          size_t len);

// RmsNorm on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_rmsnorm_bf16_fast(const struct dynorm_layer *layer,
                                       const uint16_t *input,
                                       uint16_t *output,
                                       size_t len);

// RmsNorm on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_rmsnorm_bf16_fast_in_place(const struct dynorm_layer *layer,
                                                uint16_t *values,
                                                size_t len);

// RmsNorm on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_bf16_fast_channels_first(const struct dynorm_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *output,
                                                      size_t len);

// RmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_bf16_fast_residual(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *residual,
                                                uint16_t *output,
                                                size_t len);

// RmsNorm on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_rmsnorm_bf16_fast_to_i8(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             int8_t *output,
                                             const struct dynorm_scales *scales,
                                             size_t len);

// RmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_bf16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *residual,
                                                      int8_t *output,
                                                      const struct dynorm_scales *scales,
                                                      size_t len);

// RmsNorm on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_rmsnorm_bf16_wf32_fast(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *output,
                                            size_t len);

// RmsNorm on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_rmsnorm_bf16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                     uint16_t *values,
                                                     size_t len);

// RmsNorm on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_bf16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                           const uint16_t *input,
                                                           uint16_t *output,
                                                           size_t len);

// RmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_bf16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *residual,
                                                     uint16_t *output,
                                                     size_t len);

// RmsNorm on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_rmsnorm_bf16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// RmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_rmsnorm_bf16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                           const uint16_t *input,
                                                           uint16_t *residual,
                                                           int8_t *output,
                                                           const struct dynorm_scales *scales,
                                                           size_t len);

// A prepared RmsNorm from i8 to i8, in the Fast tier.
dynorm_status dynorm_rmsnorm_i8_fast(const uint32_t *words,
                                     size_t word_count,
                                     const int8_t *input,
                                     int8_t *output,
                                     size_t len);

// A prepared RmsNorm from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_rmsnorm_i8_fast_in_place(const uint32_t *words,
                                              size_t word_count,
                                              int8_t *values,
                                              size_t len);

// A prepared RmsNorm from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_i8_fast_channels_first(const uint32_t *words,
                                                    size_t word_count,
                                                    const int8_t *input,
                                                    int8_t *output,
                                                    size_t len);

// A prepared RmsNorm from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_i8_fast_residual(const uint32_t *words,
                                              size_t word_count,
                                              const int8_t *input,
                                              int8_t *residual,
                                              int8_t *output,
                                              size_t len);

// A prepared RmsNorm from i16 to i16, in the Fast tier.
dynorm_status dynorm_rmsnorm_i16_fast(const uint32_t *words,
                                      size_t word_count,
                                      const int16_t *input,
                                      int16_t *output,
                                      size_t len);

// A prepared RmsNorm from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_rmsnorm_i16_fast_in_place(const uint32_t *words,
                                               size_t word_count,
                                               int16_t *values,
                                               size_t len);

// A prepared RmsNorm from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_i16_fast_channels_first(const uint32_t *words,
                                                     size_t word_count,
                                                     const int16_t *input,
                                                     int16_t *output,
                                                     size_t len);

// A prepared RmsNorm from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_i16_fast_residual(const uint32_t *words,
                                               size_t word_count,
                                               const int16_t *input,
                                               int16_t *residual,
                                               int16_t *output,
                                               size_t len);

// A prepared RmsNorm from i16 to i8, in the Fast tier.
dynorm_status dynorm_rmsnorm_i16_i8_fast(const uint32_t *words,
                                         size_t word_count,
                                         const int16_t *input,
                                         int8_t *output,
                                         size_t len);

// A prepared RmsNorm from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_rmsnorm_i16_i8_fast_channels_first(const uint32_t *words,
                                                        size_t word_count,
                                                        const int16_t *input,
                                                        int8_t *output,
                                                        size_t len);

// A prepared RmsNorm from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_rmsnorm_i16_i8_fast_residual(const uint32_t *words,
                                                  size_t word_count,
                                                  const int16_t *input,
                                                  int16_t *residual,
                                                  int8_t *output,
                                                  size_t len);

// The operator's kernel for RmsNorm in `f32`.
dynorm_status dynorm_operator_rmsnorm_f32(const uint32_t *words,
                                          size_t word_count,
                                          const void *input,
                                          void *output,
                                          size_t len);

// The operator's kernel for RmsNorm in `i8`.
dynorm_status dynorm_operator_rmsnorm_i8(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_rmsnorm_i8_a0(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_rmsnorm_i8_a1(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_rmsnorm_i8_a3(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_rmsnorm_i8_a4(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for RmsNorm in `i16`.
dynorm_status dynorm_operator_rmsnorm_i16(const uint32_t *words,
                                          size_t word_count,
                                          const void *input,
                                          void *output,
                                          size_t len);

// The operator's kernel for RmsNorm in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_rmsnorm_i16_a0(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for RmsNorm in `i16`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_rmsnorm_i16_a1(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for RmsNorm in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_rmsnorm_i16_a3(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for RmsNorm in `i16_i8`.
dynorm_status dynorm_operator_rmsnorm_i16_i8(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_rmsnorm_i16_i8_a0(const uint32_t *words,
                                                size_t word_count,
                                                const void *input,
                                                void *output,
                                                size_t len);

// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_rmsnorm_i16_i8_a1(const uint32_t *words,
                                                size_t word_count,
                                                const void *input,
                                                void *output,
                                                size_t len);

// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_rmsnorm_i16_i8_a3(const uint32_t *words,
                                                size_t word_count,
                                                const void *input,
                                                void *output,
                                                size_t len);

// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_rmsnorm_i16_i8_a4(const uint32_t *words,
                                                size_t word_count,
                                                const void *input,
                                                void *output,
                                                size_t len);

// LayerNorm on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_layernorm_f32(const struct dynorm_layer *layer,
                                   const float *input,
                                   float *output,
                                   size_t len);

// LayerNorm on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_layernorm_f32_in_place(const struct dynorm_layer *layer, float *values, size_t len);

// LayerNorm on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_f32_channels_first(const struct dynorm_layer *layer,
                                                  const float *input,
                                                  float *output,
                                                  size_t len);

// LayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_f32_residual(const struct dynorm_layer *layer,
                                            const float *input,
                                            float *residual,
                                            float *output,
                                            size_t len);

// LayerNorm on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_layernorm_f32_to_i8(const struct dynorm_layer *layer,
                                         const float *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// LayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_f32_residual_to_i8(const struct dynorm_layer *layer,
                                                  const float *input,
                                                  float *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// LayerNorm on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_layernorm_f16(const struct dynorm_layer *layer,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// LayerNorm on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_layernorm_f16_in_place(const struct dynorm_layer *layer,
                                            uint16_t *values,
                                            size_t len);

// LayerNorm on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_f16_channels_first(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *output,
                                                  size_t len);

// LayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_f16_residual(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *residual,
                                            uint16_t *output,
                                            size_t len);

// LayerNorm on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_layernorm_f16_to_i8(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// LayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_f16_residual_to_i8(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// LayerNorm on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_layernorm_f16_wf32(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// LayerNorm on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_layernorm_f16_wf32_in_place(const struct dynorm_layer *layer,
                                                 uint16_t *values,
                                                 size_t len);

// LayerNorm on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_f16_wf32_channels_first(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *output,
                                                       size_t len);

// LayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_f16_wf32_residual(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 uint16_t *output,
                                                 size_t len);

// LayerNorm on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_layernorm_f16_wf32_to_i8(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// LayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_f16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// LayerNorm on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_layernorm_bf16(const struct dynorm_layer *layer,
                                    const uint16_t *input,
                                    uint16_t *output,
                                    size_t len);

// LayerNorm on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_layernorm_bf16_in_place(const struct dynorm_layer *layer,
                                             uint16_t *values,
                                             size_t len);

// LayerNorm on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_bf16_channels_first(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *output,
                                                   size_t len);

// LayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_bf16_residual(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *residual,
                                             uint16_t *output,
                                             size_t len);

// LayerNorm on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_layernorm_bf16_to_i8(const struct dynorm_layer *layer,
                                          const uint16_t *input,
                                          int8_t *output,
                                          const struct dynorm_scales *scales,
                                          size_t len);

// LayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_bf16_residual_to_i8(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *residual,
                                                   int8_t *output,
                                                   const struct dynorm_scales *scales,
                                                   size_t len);

// LayerNorm on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_layernorm_bf16_wf32(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// LayerNorm on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_layernorm_bf16_wf32_in_place(const struct dynorm_layer *layer,
                                                  uint16_t *values,
                                                  size_t len);

// LayerNorm on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_bf16_wf32_channels_first(const struct dynorm_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *output,
                                                        size_t len);

// LayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_bf16_wf32_residual(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  uint16_t *output,
                                                  size_t len);

// LayerNorm on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_layernorm_bf16_wf32_to_i8(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// LayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_bf16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        int8_t *output,
                                                        const struct dynorm_scales *scales,
                                                        size_t len);

// A prepared LayerNorm from i8 to i8, in the Precise tier.
dynorm_status dynorm_layernorm_i8(const uint32_t *words,
                                  size_t word_count,
                                  const int8_t *input,
                                  int8_t *output,
                                  size_t len);

// A prepared LayerNorm from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_layernorm_i8_in_place(const uint32_t *words,
                                           size_t word_count,
                                           int8_t *values,
                                           size_t len);

// A prepared LayerNorm from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_i8_channels_first(const uint32_t *words,
                                                 size_t word_count,
                                                 const int8_t *input,
                                                 int8_t *output,
                                                 size_t len);

// A prepared LayerNorm from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_i8_residual(const uint32_t *words,
                                           size_t word_count,
                                           const int8_t *input,
                                           int8_t *residual,
                                           int8_t *output,
                                           size_t len);

// A prepared LayerNorm from i16 to i16, in the Precise tier.
dynorm_status dynorm_layernorm_i16(const uint32_t *words,
                                   size_t word_count,
                                   const int16_t *input,
                                   int16_t *output,
                                   size_t len);

// A prepared LayerNorm from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_layernorm_i16_in_place(const uint32_t *words,
                                            size_t word_count,
                                            int16_t *values,
                                            size_t len);

// A prepared LayerNorm from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_i16_channels_first(const uint32_t *words,
                                                  size_t word_count,
                                                  const int16_t *input,
                                                  int16_t *output,
                                                  size_t len);

// A prepared LayerNorm from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_i16_residual(const uint32_t *words,
                                            size_t word_count,
                                            const int16_t *input,
                                            int16_t *residual,
                                            int16_t *output,
                                            size_t len);

// A prepared LayerNorm from i16 to i8, in the Precise tier.
dynorm_status dynorm_layernorm_i16_i8(const uint32_t *words,
                                      size_t word_count,
                                      const int16_t *input,
                                      int8_t *output,
                                      size_t len);

// A prepared LayerNorm from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_layernorm_i16_i8_channels_first(const uint32_t *words,
                                                     size_t word_count,
                                                     const int16_t *input,
                                                     int8_t *output,
                                                     size_t len);

// A prepared LayerNorm from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_layernorm_i16_i8_residual(const uint32_t *words,
                                               size_t word_count,
                                               const int16_t *input,
                                               int16_t *residual,
                                               int8_t *output,
                                               size_t len);

// LayerNorm on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_layernorm_f32_fast(const struct dynorm_layer *layer,
                                        const float *input,
                                        float *output,
                                        size_t len);

// LayerNorm on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_layernorm_f32_fast_in_place(const struct dynorm_layer *layer,
                                                 float *values,
                                                 size_t len);

// LayerNorm on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_f32_fast_channels_first(const struct dynorm_layer *layer,
                                                       const float *input,
                                                       float *output,
                                                       size_t len);

// LayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_f32_fast_residual(const struct dynorm_layer *layer,
                                                 const float *input,
                                                 float *residual,
                                                 float *output,
                                                 size_t len);

// LayerNorm on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_layernorm_f32_fast_to_i8(const struct dynorm_layer *layer,
                                              const float *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// LayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_f32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                       const float *input,
                                                       float *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// LayerNorm on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_layernorm_f16_fast(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// LayerNorm on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_layernorm_f16_fast_in_place(const struct dynorm_layer *layer,
                                                 uint16_t *values,
                                                 size_t len);

// LayerNorm on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_f16_fast_channels_first(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *output,
                                                       size_t len);

// LayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_f16_fast_residual(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 uint16_t *output,
                                                 size_t len);

// LayerNorm on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_layernorm_f16_fast_to_i8(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// LayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_f16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// LayerNorm on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_layernorm_f16_wf32_fast(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *output,
                                             size_t len);

// LayerNorm on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_layernorm_f16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                      uint16_t *values,
                                                      size_t len);

// LayerNorm on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_f16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                            const uint16_t *input,
                                                            uint16_t *output,
                                                            size_t len);

// LayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_f16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *residual,
                                                      uint16_t *output,
                                                      size_t len);

// LayerNorm on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_layernorm_f16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   int8_t *output,
                                                   const struct dynorm_scales *scales,
                                                   size_t len);

// LayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_f16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                            const uint16_t *input,
                                                            uint16_t *residual,
                                                            int8_t *output,
                                                            const struct dynorm_scales *scales,
                                                            size_t len);

// LayerNorm on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_layernorm_bf16_fast(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// LayerNorm on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_layernorm_bf16_fast_in_place(const struct dynorm_layer *layer,
                                                  uint16_t *values,
                                                  size_t len);

// LayerNorm on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_bf16_fast_channels_first(const struct dynorm_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *output,
                                                        size_t len);

// LayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_bf16_fast_residual(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  uint16_t *output,
                                                  size_t len);

// LayerNorm on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_layernorm_bf16_fast_to_i8(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// LayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_bf16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        int8_t *output,
                                                        const struct dynorm_scales *scales,
                                                        size_t len);

// LayerNorm on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_layernorm_bf16_wf32_fast(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *output,
                                              size_t len);

// LayerNorm on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_layernorm_bf16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                       uint16_t *values,
                                                       size_t len);

// LayerNorm on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_bf16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *output,
                                                             size_t len);

// LayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_bf16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       uint16_t *output,
                                                       size_t len);

// LayerNorm on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_layernorm_bf16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                                    const uint16_t *input,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// LayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_layernorm_bf16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *residual,
                                                             int8_t *output,
                                                             const struct dynorm_scales *scales,
                                                             size_t len);

// A prepared LayerNorm from i8 to i8, in the Fast tier.
dynorm_status dynorm_layernorm_i8_fast(const uint32_t *words,
                                       size_t word_count,
                                       const int8_t *input,
                                       int8_t *output,
                                       size_t len);

// A prepared LayerNorm from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_layernorm_i8_fast_in_place(const uint32_t *words,
                                                size_t word_count,
                                                int8_t *values,
                                                size_t len);

// A prepared LayerNorm from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_i8_fast_channels_first(const uint32_t *words,
                                                      size_t word_count,
                                                      const int8_t *input,
                                                      int8_t *output,
                                                      size_t len);

// A prepared LayerNorm from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_i8_fast_residual(const uint32_t *words,
                                                size_t word_count,
                                                const int8_t *input,
                                                int8_t *residual,
                                                int8_t *output,
                                                size_t len);

// A prepared LayerNorm from i16 to i16, in the Fast tier.
dynorm_status dynorm_layernorm_i16_fast(const uint32_t *words,
                                        size_t word_count,
                                        const int16_t *input,
                                        int16_t *output,
                                        size_t len);

// A prepared LayerNorm from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_layernorm_i16_fast_in_place(const uint32_t *words,
                                                 size_t word_count,
                                                 int16_t *values,
                                                 size_t len);

// A prepared LayerNorm from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_i16_fast_channels_first(const uint32_t *words,
                                                       size_t word_count,
                                                       const int16_t *input,
                                                       int16_t *output,
                                                       size_t len);

// A prepared LayerNorm from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_i16_fast_residual(const uint32_t *words,
                                                 size_t word_count,
                                                 const int16_t *input,
                                                 int16_t *residual,
                                                 int16_t *output,
                                                 size_t len);

// A prepared LayerNorm from i16 to i8, in the Fast tier.
dynorm_status dynorm_layernorm_i16_i8_fast(const uint32_t *words,
                                           size_t word_count,
                                           const int16_t *input,
                                           int8_t *output,
                                           size_t len);

// A prepared LayerNorm from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_layernorm_i16_i8_fast_channels_first(const uint32_t *words,
                                                          size_t word_count,
                                                          const int16_t *input,
                                                          int8_t *output,
                                                          size_t len);

// A prepared LayerNorm from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_layernorm_i16_i8_fast_residual(const uint32_t *words,
                                                    size_t word_count,
                                                    const int16_t *input,
                                                    int16_t *residual,
                                                    int8_t *output,
                                                    size_t len);

// The operator's kernel for LayerNorm in `f32`.
dynorm_status dynorm_operator_layernorm_f32(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for LayerNorm in `i8`.
dynorm_status dynorm_operator_layernorm_i8(const uint32_t *words,
                                           size_t word_count,
                                           const void *input,
                                           void *output,
                                           size_t len);

// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_layernorm_i8_a0(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_layernorm_i8_a1(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_layernorm_i8_a3(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_layernorm_i8_a4(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for LayerNorm in `i16`.
dynorm_status dynorm_operator_layernorm_i16(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for LayerNorm in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_layernorm_i16_a0(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for LayerNorm in `i16`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_layernorm_i16_a1(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for LayerNorm in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_layernorm_i16_a3(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for LayerNorm in `i16_i8`.
dynorm_status dynorm_operator_layernorm_i16_i8(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_layernorm_i16_i8_a0(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_layernorm_i16_i8_a1(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_layernorm_i16_i8_a3(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_layernorm_i16_i8_a4(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// Dyt on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_dyt_f32(const struct dynorm_layer *layer,
                             const float *input,
                             float *output,
                             size_t len);

// Dyt on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_dyt_f32_in_place(const struct dynorm_layer *layer, float *values, size_t len);

// Dyt on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyt_f32_channels_first(const struct dynorm_layer *layer,
                                            const float *input,
                                            float *output,
                                            size_t len);

// Dyt on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_f32_residual(const struct dynorm_layer *layer,
                                      const float *input,
                                      float *residual,
                                      float *output,
                                      size_t len);

// Dyt on f32, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_f32_part(const struct dynorm_layer *layer,
                                  size_t first_channel,
                                  const float *input,
                                  float *output,
                                  size_t len);

// Dyt on f32, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyt_f32_part_in_place(const struct dynorm_layer *layer,
                                           size_t first_channel,
                                           float *values,
                                           size_t len);

// Dyt on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyt_f32_to_i8(const struct dynorm_layer *layer,
                                   const float *input,
                                   int8_t *output,
                                   const struct dynorm_scales *scales,
                                   size_t len);

// Dyt on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_f32_residual_to_i8(const struct dynorm_layer *layer,
                                            const float *input,
                                            float *residual,
                                            int8_t *output,
                                            const struct dynorm_scales *scales,
                                            size_t len);

// Dyt on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_dyt_f16(const struct dynorm_layer *layer,
                             const uint16_t *input,
                             uint16_t *output,
                             size_t len);

// Dyt on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_dyt_f16_in_place(const struct dynorm_layer *layer, uint16_t *values, size_t len);

// Dyt on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyt_f16_channels_first(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *output,
                                            size_t len);

// Dyt on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_f16_residual(const struct dynorm_layer *layer,
                                      const uint16_t *input,
                                      uint16_t *residual,
                                      uint16_t *output,
                                      size_t len);

// Dyt on f16, with f16 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_f16_part(const struct dynorm_layer *layer,
                                  size_t first_channel,
                                  const uint16_t *input,
                                  uint16_t *output,
                                  size_t len);

// Dyt on f16, with f16 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyt_f16_part_in_place(const struct dynorm_layer *layer,
                                           size_t first_channel,
                                           uint16_t *values,
                                           size_t len);

// Dyt on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyt_f16_to_i8(const struct dynorm_layer *layer,
                                   const uint16_t *input,
                                   int8_t *output,
                                   const struct dynorm_scales *scales,
                                   size_t len);

// Dyt on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_f16_residual_to_i8(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *residual,
                                            int8_t *output,
                                            const struct dynorm_scales *scales,
                                            size_t len);

// Dyt on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_dyt_f16_wf32(const struct dynorm_layer *layer,
                                  const uint16_t *input,
                                  uint16_t *output,
                                  size_t len);

// Dyt on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_dyt_f16_wf32_in_place(const struct dynorm_layer *layer,
                                           uint16_t *values,
                                           size_t len);

// Dyt on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyt_f16_wf32_channels_first(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *output,
                                                 size_t len);

// Dyt on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_f16_wf32_residual(const struct dynorm_layer *layer,
                                           const uint16_t *input,
                                           uint16_t *residual,
                                           uint16_t *output,
                                           size_t len);

// Dyt on f16, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_f16_wf32_part(const struct dynorm_layer *layer,
                                       size_t first_channel,
                                       const uint16_t *input,
                                       uint16_t *output,
                                       size_t len);

// Dyt on f16, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyt_f16_wf32_part_in_place(const struct dynorm_layer *layer,
                                                size_t first_channel,
                                                uint16_t *values,
                                                size_t len);

// Dyt on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyt_f16_wf32_to_i8(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        int8_t *output,
                                        const struct dynorm_scales *scales,
                                        size_t len);

// Dyt on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_f16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_dyt_bf16(const struct dynorm_layer *layer,
                              const uint16_t *input,
                              uint16_t *output,
                              size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_dyt_bf16_in_place(const struct dynorm_layer *layer, uint16_t *values, size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyt_bf16_channels_first(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *output,
                                             size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_bf16_residual(const struct dynorm_layer *layer,
                                       const uint16_t *input,
                                       uint16_t *residual,
                                       uint16_t *output,
                                       size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_bf16_part(const struct dynorm_layer *layer,
                                   size_t first_channel,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyt_bf16_part_in_place(const struct dynorm_layer *layer,
                                            size_t first_channel,
                                            uint16_t *values,
                                            size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyt_bf16_to_i8(const struct dynorm_layer *layer,
                                    const uint16_t *input,
                                    int8_t *output,
                                    const struct dynorm_scales *scales,
                                    size_t len);

// Dyt on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_bf16_residual_to_i8(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *residual,
                                             int8_t *output,
                                             const struct dynorm_scales *scales,
                                             size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_dyt_bf16_wf32(const struct dynorm_layer *layer,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_dyt_bf16_wf32_in_place(const struct dynorm_layer *layer,
                                            uint16_t *values,
                                            size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyt_bf16_wf32_channels_first(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *output,
                                                  size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_bf16_wf32_residual(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *residual,
                                            uint16_t *output,
                                            size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_bf16_wf32_part(const struct dynorm_layer *layer,
                                        size_t first_channel,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyt_bf16_wf32_part_in_place(const struct dynorm_layer *layer,
                                                 size_t first_channel,
                                                 uint16_t *values,
                                                 size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyt_bf16_wf32_to_i8(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// Dyt on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_bf16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// A prepared Dyt from i8 to i8, in the Precise tier.
dynorm_status dynorm_dyt_i8(const uint32_t *words,
                            size_t word_count,
                            const int8_t *input,
                            int8_t *output,
                            size_t len);

// A prepared Dyt from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_dyt_i8_in_place(const uint32_t *words,
                                     size_t word_count,
                                     int8_t *values,
                                     size_t len);

// A prepared Dyt from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_dyt_i8_channels_first(const uint32_t *words,
                                           size_t word_count,
                                           const int8_t *input,
                                           int8_t *output,
                                           size_t len);

// A prepared Dyt from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_i8_residual(const uint32_t *words,
                                     size_t word_count,
                                     const int8_t *input,
                                     int8_t *residual,
                                     int8_t *output,
                                     size_t len);

// A prepared Dyt from i8 to i8, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_i8_part(const uint32_t *words,
                                 size_t word_count,
                                 size_t first_channel,
                                 const int8_t *input,
                                 int8_t *output,
                                 size_t len);

// A prepared Dyt from i8 to i8, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyt_i8_part_in_place(const uint32_t *words,
                                          size_t word_count,
                                          size_t first_channel,
                                          int8_t *values,
                                          size_t len);

// A prepared Dyt from i16 to i16, in the Precise tier.
dynorm_status dynorm_dyt_i16(const uint32_t *words,
                             size_t word_count,
                             const int16_t *input,
                             int16_t *output,
                             size_t len);

// A prepared Dyt from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_dyt_i16_in_place(const uint32_t *words,
                                      size_t word_count,
                                      int16_t *values,
                                      size_t len);

// A prepared Dyt from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_dyt_i16_channels_first(const uint32_t *words,
                                            size_t word_count,
                                            const int16_t *input,
                                            int16_t *output,
                                            size_t len);

// A prepared Dyt from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_i16_residual(const uint32_t *words,
                                      size_t word_count,
                                      const int16_t *input,
                                      int16_t *residual,
                                      int16_t *output,
                                      size_t len);

// A prepared Dyt from i16 to i16, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_i16_part(const uint32_t *words,
                                  size_t word_count,
                                  size_t first_channel,
                                  const int16_t *input,
                                  int16_t *output,
                                  size_t len);

// A prepared Dyt from i16 to i16, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyt_i16_part_in_place(const uint32_t *words,
                                           size_t word_count,
                                           size_t first_channel,
                                           int16_t *values,
                                           size_t len);

// A prepared Dyt from i16 to i8, in the Precise tier.
dynorm_status dynorm_dyt_i16_i8(const uint32_t *words,
                                size_t word_count,
                                const int16_t *input,
                                int8_t *output,
                                size_t len);

// A prepared Dyt from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_dyt_i16_i8_channels_first(const uint32_t *words,
                                               size_t word_count,
                                               const int16_t *input,
                                               int8_t *output,
                                               size_t len);

// A prepared Dyt from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyt_i16_i8_residual(const uint32_t *words,
                                         size_t word_count,
                                         const int16_t *input,
                                         int16_t *residual,
                                         int8_t *output,
                                         size_t len);

// A prepared Dyt from i16 to i8, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyt_i16_i8_part(const uint32_t *words,
                                     size_t word_count,
                                     size_t first_channel,
                                     const int16_t *input,
                                     int8_t *output,
                                     size_t len);

// Dyt on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_dyt_f32_fast(const struct dynorm_layer *layer,
                                  const float *input,
                                  float *output,
                                  size_t len);

// Dyt on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_dyt_f32_fast_in_place(const struct dynorm_layer *layer, float *values, size_t len);

// Dyt on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyt_f32_fast_channels_first(const struct dynorm_layer *layer,
                                                 const float *input,
                                                 float *output,
                                                 size_t len);

// Dyt on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_f32_fast_residual(const struct dynorm_layer *layer,
                                           const float *input,
                                           float *residual,
                                           float *output,
                                           size_t len);

// Dyt on f32, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_f32_fast_part(const struct dynorm_layer *layer,
                                       size_t first_channel,
                                       const float *input,
                                       float *output,
                                       size_t len);

// Dyt on f32, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyt_f32_fast_part_in_place(const struct dynorm_layer *layer,
                                                size_t first_channel,
                                                float *values,
                                                size_t len);

// Dyt on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyt_f32_fast_to_i8(const struct dynorm_layer *layer,
                                        const float *input,
                                        int8_t *output,
                                        const struct dynorm_scales *scales,
                                        size_t len);

// Dyt on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_f32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                 const float *input,
                                                 float *residual,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// Dyt on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_dyt_f16_fast(const struct dynorm_layer *layer,
                                  const uint16_t *input,
                                  uint16_t *output,
                                  size_t len);

// Dyt on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_dyt_f16_fast_in_place(const struct dynorm_layer *layer,
                                           uint16_t *values,
                                           size_t len);

// Dyt on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyt_f16_fast_channels_first(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *output,
                                                 size_t len);

// Dyt on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_f16_fast_residual(const struct dynorm_layer *layer,
                                           const uint16_t *input,
                                           uint16_t *residual,
                                           uint16_t *output,
                                           size_t len);

// Dyt on f16, with f16 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_f16_fast_part(const struct dynorm_layer *layer,
                                       size_t first_channel,
                                       const uint16_t *input,
                                       uint16_t *output,
                                       size_t len);

// Dyt on f16, with f16 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyt_f16_fast_part_in_place(const struct dynorm_layer *layer,
                                                size_t first_channel,
                                                uint16_t *values,
                                                size_t len);

// Dyt on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyt_f16_fast_to_i8(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        int8_t *output,
                                        const struct dynorm_scales *scales,
                                        size_t len);

// Dyt on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_f16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// Dyt on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_dyt_f16_wf32_fast(const struct dynorm_layer *layer,
                                       const uint16_t *input,
                                       uint16_t *output,
                                       size_t len);

// Dyt on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_dyt_f16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                uint16_t *values,
                                                size_t len);

// Dyt on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyt_f16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *output,
                                                      size_t len);

// Dyt on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_f16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *residual,
                                                uint16_t *output,
                                                size_t len);

// Dyt on f16, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_f16_wf32_fast_part(const struct dynorm_layer *layer,
                                            size_t first_channel,
                                            const uint16_t *input,
                                            uint16_t *output,
                                            size_t len);

// Dyt on f16, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyt_f16_wf32_fast_part_in_place(const struct dynorm_layer *layer,
                                                     size_t first_channel,
                                                     uint16_t *values,
                                                     size_t len);

// Dyt on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyt_f16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             int8_t *output,
                                             const struct dynorm_scales *scales,
                                             size_t len);

// Dyt on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_f16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *residual,
                                                      int8_t *output,
                                                      const struct dynorm_scales *scales,
                                                      size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_dyt_bf16_fast(const struct dynorm_layer *layer,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_dyt_bf16_fast_in_place(const struct dynorm_layer *layer,
                                            uint16_t *values,
                                            size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyt_bf16_fast_channels_first(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *output,
                                                  size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_bf16_fast_residual(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *residual,
                                            uint16_t *output,
                                            size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_bf16_fast_part(const struct dynorm_layer *layer,
                                        size_t first_channel,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyt_bf16_fast_part_in_place(const struct dynorm_layer *layer,
                                                 size_t first_channel,
                                                 uint16_t *values,
                                                 size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyt_bf16_fast_to_i8(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// Dyt on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_bf16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_dyt_bf16_wf32_fast(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_dyt_bf16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                 uint16_t *values,
                                                 size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyt_bf16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *output,
                                                       size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_bf16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 uint16_t *output,
                                                 size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_bf16_wf32_fast_part(const struct dynorm_layer *layer,
                                             size_t first_channel,
                                             const uint16_t *input,
                                             uint16_t *output,
                                             size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyt_bf16_wf32_fast_part_in_place(const struct dynorm_layer *layer,
                                                      size_t first_channel,
                                                      uint16_t *values,
                                                      size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyt_bf16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// Dyt on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyt_bf16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// A prepared Dyt from i8 to i8, in the Fast tier.
dynorm_status dynorm_dyt_i8_fast(const uint32_t *words,
                                 size_t word_count,
                                 const int8_t *input,
                                 int8_t *output,
                                 size_t len);

// A prepared Dyt from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_dyt_i8_fast_in_place(const uint32_t *words,
                                          size_t word_count,
                                          int8_t *values,
                                          size_t len);

// A prepared Dyt from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_dyt_i8_fast_channels_first(const uint32_t *words,
                                                size_t word_count,
                                                const int8_t *input,
                                                int8_t *output,
                                                size_t len);

// A prepared Dyt from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_i8_fast_residual(const uint32_t *words,
                                          size_t word_count,
                                          const int8_t *input,
                                          int8_t *residual,
                                          int8_t *output,
                                          size_t len);

// A prepared Dyt from i8 to i8, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_i8_fast_part(const uint32_t *words,
                                      size_t word_count,
                                      size_t first_channel,
                                      const int8_t *input,
                                      int8_t *output,
                                      size_t len);

// A prepared Dyt from i8 to i8, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyt_i8_fast_part_in_place(const uint32_t *words,
                                               size_t word_count,
                                               size_t first_channel,
                                               int8_t *values,
                                               size_t len);

// A prepared Dyt from i16 to i16, in the Fast tier.
dynorm_status dynorm_dyt_i16_fast(const uint32_t *words,
                                  size_t word_count,
                                  const int16_t *input,
                                  int16_t *output,
                                  size_t len);

// A prepared Dyt from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_dyt_i16_fast_in_place(const uint32_t *words,
                                           size_t word_count,
                                           int16_t *values,
                                           size_t len);

// A prepared Dyt from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_dyt_i16_fast_channels_first(const uint32_t *words,
                                                 size_t word_count,
                                                 const int16_t *input,
                                                 int16_t *output,
                                                 size_t len);

// A prepared Dyt from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_i16_fast_residual(const uint32_t *words,
                                           size_t word_count,
                                           const int16_t *input,
                                           int16_t *residual,
                                           int16_t *output,
                                           size_t len);

// A prepared Dyt from i16 to i16, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_i16_fast_part(const uint32_t *words,
                                       size_t word_count,
                                       size_t first_channel,
                                       const int16_t *input,
                                       int16_t *output,
                                       size_t len);

// A prepared Dyt from i16 to i16, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyt_i16_fast_part_in_place(const uint32_t *words,
                                                size_t word_count,
                                                size_t first_channel,
                                                int16_t *values,
                                                size_t len);

// A prepared Dyt from i16 to i8, in the Fast tier.
dynorm_status dynorm_dyt_i16_i8_fast(const uint32_t *words,
                                     size_t word_count,
                                     const int16_t *input,
                                     int8_t *output,
                                     size_t len);

// A prepared Dyt from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_dyt_i16_i8_fast_channels_first(const uint32_t *words,
                                                    size_t word_count,
                                                    const int16_t *input,
                                                    int8_t *output,
                                                    size_t len);

// A prepared Dyt from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyt_i16_i8_fast_residual(const uint32_t *words,
                                              size_t word_count,
                                              const int16_t *input,
                                              int16_t *residual,
                                              int8_t *output,
                                              size_t len);

// A prepared Dyt from i16 to i8, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyt_i16_i8_fast_part(const uint32_t *words,
                                          size_t word_count,
                                          size_t first_channel,
                                          const int16_t *input,
                                          int8_t *output,
                                          size_t len);

// The operator's kernel for Dyt in `f32`.
dynorm_status dynorm_operator_dyt_f32(const uint32_t *words,
                                      size_t word_count,
                                      const void *input,
                                      void *output,
                                      size_t len);

// The operator's kernel for Dyt in `i8`.
dynorm_status dynorm_operator_dyt_i8(const uint32_t *words,
                                     size_t word_count,
                                     const void *input,
                                     void *output,
                                     size_t len);

// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_dyt_i8_a0(const uint32_t *words,
                                        size_t word_count,
                                        const void *input,
                                        void *output,
                                        size_t len);

// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 2.
dynorm_status dynorm_operator_dyt_i8_a2(const uint32_t *words,
                                        size_t word_count,
                                        const void *input,
                                        void *output,
                                        size_t len);

// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_dyt_i8_a3(const uint32_t *words,
                                        size_t word_count,
                                        const void *input,
                                        void *output,
                                        size_t len);

// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_dyt_i8_a4(const uint32_t *words,
                                        size_t word_count,
                                        const void *input,
                                        void *output,
                                        size_t len);

// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 5.
dynorm_status dynorm_operator_dyt_i8_a5(const uint32_t *words,
                                        size_t word_count,
                                        const void *input,
                                        void *output,
                                        size_t len);

// The operator's kernel for Dyt in `i16`.
dynorm_status dynorm_operator_dyt_i16(const uint32_t *words,
                                      size_t word_count,
                                      const void *input,
                                      void *output,
                                      size_t len);

// The operator's kernel for Dyt in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_dyt_i16_a0(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Dyt in `i16`. It links and runs only arithmetic 2.
dynorm_status dynorm_operator_dyt_i16_a2(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Dyt in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_dyt_i16_a3(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Dyt in `i16_i8`.
dynorm_status dynorm_operator_dyt_i16_i8(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_dyt_i16_i8_a0(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 2.
dynorm_status dynorm_operator_dyt_i16_i8_a2(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_dyt_i16_i8_a3(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_dyt_i16_i8_a4(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 5.
dynorm_status dynorm_operator_dyt_i16_i8_a5(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_dyisru_f32(const struct dynorm_layer *layer,
                                const float *input,
                                float *output,
                                size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_dyisru_f32_in_place(const struct dynorm_layer *layer, float *values, size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_f32_channels_first(const struct dynorm_layer *layer,
                                               const float *input,
                                               float *output,
                                               size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_f32_residual(const struct dynorm_layer *layer,
                                         const float *input,
                                         float *residual,
                                         float *output,
                                         size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_f32_part(const struct dynorm_layer *layer,
                                     size_t first_channel,
                                     const float *input,
                                     float *output,
                                     size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_f32_part_in_place(const struct dynorm_layer *layer,
                                              size_t first_channel,
                                              float *values,
                                              size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyisru_f32_to_i8(const struct dynorm_layer *layer,
                                      const float *input,
                                      int8_t *output,
                                      const struct dynorm_scales *scales,
                                      size_t len);

// DyIsru on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_f32_residual_to_i8(const struct dynorm_layer *layer,
                                               const float *input,
                                               float *residual,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_dyisru_f16(const struct dynorm_layer *layer,
                                const uint16_t *input,
                                uint16_t *output,
                                size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_dyisru_f16_in_place(const struct dynorm_layer *layer, uint16_t *values, size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_f16_channels_first(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *output,
                                               size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_f16_residual(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         uint16_t *residual,
                                         uint16_t *output,
                                         size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_f16_part(const struct dynorm_layer *layer,
                                     size_t first_channel,
                                     const uint16_t *input,
                                     uint16_t *output,
                                     size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_f16_part_in_place(const struct dynorm_layer *layer,
                                              size_t first_channel,
                                              uint16_t *values,
                                              size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyisru_f16_to_i8(const struct dynorm_layer *layer,
                                      const uint16_t *input,
                                      int8_t *output,
                                      const struct dynorm_scales *scales,
                                      size_t len);

// DyIsru on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_f16_residual_to_i8(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *residual,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_dyisru_f16_wf32(const struct dynorm_layer *layer,
                                     const uint16_t *input,
                                     uint16_t *output,
                                     size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_dyisru_f16_wf32_in_place(const struct dynorm_layer *layer,
                                              uint16_t *values,
                                              size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_f16_wf32_channels_first(const struct dynorm_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *output,
                                                    size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_f16_wf32_residual(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *residual,
                                              uint16_t *output,
                                              size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_f16_wf32_part(const struct dynorm_layer *layer,
                                          size_t first_channel,
                                          const uint16_t *input,
                                          uint16_t *output,
                                          size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_f16_wf32_part_in_place(const struct dynorm_layer *layer,
                                                   size_t first_channel,
                                                   uint16_t *values,
                                                   size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyisru_f16_wf32_to_i8(const struct dynorm_layer *layer,
                                           const uint16_t *input,
                                           int8_t *output,
                                           const struct dynorm_scales *scales,
                                           size_t len);

// DyIsru on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_f16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *residual,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_dyisru_bf16(const struct dynorm_layer *layer,
                                 const uint16_t *input,
                                 uint16_t *output,
                                 size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_dyisru_bf16_in_place(const struct dynorm_layer *layer,
                                          uint16_t *values,
                                          size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_bf16_channels_first(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *output,
                                                size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_bf16_residual(const struct dynorm_layer *layer,
                                          const uint16_t *input,
                                          uint16_t *residual,
                                          uint16_t *output,
                                          size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_bf16_part(const struct dynorm_layer *layer,
                                      size_t first_channel,
                                      const uint16_t *input,
                                      uint16_t *output,
                                      size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_bf16_part_in_place(const struct dynorm_layer *layer,
                                               size_t first_channel,
                                               uint16_t *values,
                                               size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyisru_bf16_to_i8(const struct dynorm_layer *layer,
                                       const uint16_t *input,
                                       int8_t *output,
                                       const struct dynorm_scales *scales,
                                       size_t len);

// DyIsru on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_bf16_residual_to_i8(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *residual,
                                                int8_t *output,
                                                const struct dynorm_scales *scales,
                                                size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_dyisru_bf16_wf32(const struct dynorm_layer *layer,
                                      const uint16_t *input,
                                      uint16_t *output,
                                      size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_dyisru_bf16_wf32_in_place(const struct dynorm_layer *layer,
                                               uint16_t *values,
                                               size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_bf16_wf32_channels_first(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *output,
                                                     size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_bf16_wf32_residual(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *residual,
                                               uint16_t *output,
                                               size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_bf16_wf32_part(const struct dynorm_layer *layer,
                                           size_t first_channel,
                                           const uint16_t *input,
                                           uint16_t *output,
                                           size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_bf16_wf32_part_in_place(const struct dynorm_layer *layer,
                                                    size_t first_channel,
                                                    uint16_t *values,
                                                    size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_dyisru_bf16_wf32_to_i8(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            int8_t *output,
                                            const struct dynorm_scales *scales,
                                            size_t len);

// DyIsru on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_bf16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *residual,
                                                     int8_t *output,
                                                     const struct dynorm_scales *scales,
                                                     size_t len);

// A prepared DyIsru from i8 to i8, in the Precise tier.
dynorm_status dynorm_dyisru_i8(const uint32_t *words,
                               size_t word_count,
                               const int8_t *input,
                               int8_t *output,
                               size_t len);

// A prepared DyIsru from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_dyisru_i8_in_place(const uint32_t *words,
                                        size_t word_count,
                                        int8_t *values,
                                        size_t len);

// A prepared DyIsru from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_i8_channels_first(const uint32_t *words,
                                              size_t word_count,
                                              const int8_t *input,
                                              int8_t *output,
                                              size_t len);

// A prepared DyIsru from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_i8_residual(const uint32_t *words,
                                        size_t word_count,
                                        const int8_t *input,
                                        int8_t *residual,
                                        int8_t *output,
                                        size_t len);

// A prepared DyIsru from i8 to i8, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_i8_part(const uint32_t *words,
                                    size_t word_count,
                                    size_t first_channel,
                                    const int8_t *input,
                                    int8_t *output,
                                    size_t len);

// A prepared DyIsru from i8 to i8, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_i8_part_in_place(const uint32_t *words,
                                             size_t word_count,
                                             size_t first_channel,
                                             int8_t *values,
                                             size_t len);

// A prepared DyIsru from i16 to i16, in the Precise tier.
dynorm_status dynorm_dyisru_i16(const uint32_t *words,
                                size_t word_count,
                                const int16_t *input,
                                int16_t *output,
                                size_t len);

// A prepared DyIsru from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_dyisru_i16_in_place(const uint32_t *words,
                                         size_t word_count,
                                         int16_t *values,
                                         size_t len);

// A prepared DyIsru from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_i16_channels_first(const uint32_t *words,
                                               size_t word_count,
                                               const int16_t *input,
                                               int16_t *output,
                                               size_t len);

// A prepared DyIsru from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_i16_residual(const uint32_t *words,
                                         size_t word_count,
                                         const int16_t *input,
                                         int16_t *residual,
                                         int16_t *output,
                                         size_t len);

// A prepared DyIsru from i16 to i16, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_i16_part(const uint32_t *words,
                                     size_t word_count,
                                     size_t first_channel,
                                     const int16_t *input,
                                     int16_t *output,
                                     size_t len);

// A prepared DyIsru from i16 to i16, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_i16_part_in_place(const uint32_t *words,
                                              size_t word_count,
                                              size_t first_channel,
                                              int16_t *values,
                                              size_t len);

// A prepared DyIsru from i16 to i8, in the Precise tier.
dynorm_status dynorm_dyisru_i16_i8(const uint32_t *words,
                                   size_t word_count,
                                   const int16_t *input,
                                   int8_t *output,
                                   size_t len);

// A prepared DyIsru from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_dyisru_i16_i8_channels_first(const uint32_t *words,
                                                  size_t word_count,
                                                  const int16_t *input,
                                                  int8_t *output,
                                                  size_t len);

// A prepared DyIsru from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_dyisru_i16_i8_residual(const uint32_t *words,
                                            size_t word_count,
                                            const int16_t *input,
                                            int16_t *residual,
                                            int8_t *output,
                                            size_t len);

// A prepared DyIsru from i16 to i8, in the Precise tier, on a part of a row.
dynorm_status dynorm_dyisru_i16_i8_part(const uint32_t *words,
                                        size_t word_count,
                                        size_t first_channel,
                                        const int16_t *input,
                                        int8_t *output,
                                        size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_dyisru_f32_fast(const struct dynorm_layer *layer,
                                     const float *input,
                                     float *output,
                                     size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_dyisru_f32_fast_in_place(const struct dynorm_layer *layer,
                                              float *values,
                                              size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_f32_fast_channels_first(const struct dynorm_layer *layer,
                                                    const float *input,
                                                    float *output,
                                                    size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_f32_fast_residual(const struct dynorm_layer *layer,
                                              const float *input,
                                              float *residual,
                                              float *output,
                                              size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_f32_fast_part(const struct dynorm_layer *layer,
                                          size_t first_channel,
                                          const float *input,
                                          float *output,
                                          size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_f32_fast_part_in_place(const struct dynorm_layer *layer,
                                                   size_t first_channel,
                                                   float *values,
                                                   size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyisru_f32_fast_to_i8(const struct dynorm_layer *layer,
                                           const float *input,
                                           int8_t *output,
                                           const struct dynorm_scales *scales,
                                           size_t len);

// DyIsru on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_f32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                    const float *input,
                                                    float *residual,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_dyisru_f16_fast(const struct dynorm_layer *layer,
                                     const uint16_t *input,
                                     uint16_t *output,
                                     size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_dyisru_f16_fast_in_place(const struct dynorm_layer *layer,
                                              uint16_t *values,
                                              size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_f16_fast_channels_first(const struct dynorm_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *output,
                                                    size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_f16_fast_residual(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *residual,
                                              uint16_t *output,
                                              size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_f16_fast_part(const struct dynorm_layer *layer,
                                          size_t first_channel,
                                          const uint16_t *input,
                                          uint16_t *output,
                                          size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_f16_fast_part_in_place(const struct dynorm_layer *layer,
                                                   size_t first_channel,
                                                   uint16_t *values,
                                                   size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyisru_f16_fast_to_i8(const struct dynorm_layer *layer,
                                           const uint16_t *input,
                                           int8_t *output,
                                           const struct dynorm_scales *scales,
                                           size_t len);

// DyIsru on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_f16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *residual,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_dyisru_f16_wf32_fast(const struct dynorm_layer *layer,
                                          const uint16_t *input,
                                          uint16_t *output,
                                          size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_dyisru_f16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                   uint16_t *values,
                                                   size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_f16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                         const uint16_t *input,
                                                         uint16_t *output,
                                                         size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_f16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *residual,
                                                   uint16_t *output,
                                                   size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_f16_wf32_fast_part(const struct dynorm_layer *layer,
                                               size_t first_channel,
                                               const uint16_t *input,
                                               uint16_t *output,
                                               size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_f16_wf32_fast_part_in_place(const struct dynorm_layer *layer,
                                                        size_t first_channel,
                                                        uint16_t *values,
                                                        size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyisru_f16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                                const uint16_t *input,
                                                int8_t *output,
                                                const struct dynorm_scales *scales,
                                                size_t len);

// DyIsru on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_f16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                         const uint16_t *input,
                                                         uint16_t *residual,
                                                         int8_t *output,
                                                         const struct dynorm_scales *scales,
                                                         size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_dyisru_bf16_fast(const struct dynorm_layer *layer,
                                      const uint16_t *input,
                                      uint16_t *output,
                                      size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_dyisru_bf16_fast_in_place(const struct dynorm_layer *layer,
                                               uint16_t *values,
                                               size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_bf16_fast_channels_first(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *output,
                                                     size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_bf16_fast_residual(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *residual,
                                               uint16_t *output,
                                               size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_bf16_fast_part(const struct dynorm_layer *layer,
                                           size_t first_channel,
                                           const uint16_t *input,
                                           uint16_t *output,
                                           size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_bf16_fast_part_in_place(const struct dynorm_layer *layer,
                                                    size_t first_channel,
                                                    uint16_t *values,
                                                    size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyisru_bf16_fast_to_i8(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            int8_t *output,
                                            const struct dynorm_scales *scales,
                                            size_t len);

// DyIsru on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_bf16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *residual,
                                                     int8_t *output,
                                                     const struct dynorm_scales *scales,
                                                     size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_dyisru_bf16_wf32_fast(const struct dynorm_layer *layer,
                                           const uint16_t *input,
                                           uint16_t *output,
                                           size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_dyisru_bf16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                    uint16_t *values,
                                                    size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_bf16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *output,
                                                          size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_bf16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *residual,
                                                    uint16_t *output,
                                                    size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_bf16_wf32_fast_part(const struct dynorm_layer *layer,
                                                size_t first_channel,
                                                const uint16_t *input,
                                                uint16_t *output,
                                                size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_bf16_wf32_fast_part_in_place(const struct dynorm_layer *layer,
                                                         size_t first_channel,
                                                         uint16_t *values,
                                                         size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_dyisru_bf16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// DyIsru on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_dyisru_bf16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *residual,
                                                          int8_t *output,
                                                          const struct dynorm_scales *scales,
                                                          size_t len);

// A prepared DyIsru from i8 to i8, in the Fast tier.
dynorm_status dynorm_dyisru_i8_fast(const uint32_t *words,
                                    size_t word_count,
                                    const int8_t *input,
                                    int8_t *output,
                                    size_t len);

// A prepared DyIsru from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_dyisru_i8_fast_in_place(const uint32_t *words,
                                             size_t word_count,
                                             int8_t *values,
                                             size_t len);

// A prepared DyIsru from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_i8_fast_channels_first(const uint32_t *words,
                                                   size_t word_count,
                                                   const int8_t *input,
                                                   int8_t *output,
                                                   size_t len);

// A prepared DyIsru from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_i8_fast_residual(const uint32_t *words,
                                             size_t word_count,
                                             const int8_t *input,
                                             int8_t *residual,
                                             int8_t *output,
                                             size_t len);

// A prepared DyIsru from i8 to i8, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_i8_fast_part(const uint32_t *words,
                                         size_t word_count,
                                         size_t first_channel,
                                         const int8_t *input,
                                         int8_t *output,
                                         size_t len);

// A prepared DyIsru from i8 to i8, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_i8_fast_part_in_place(const uint32_t *words,
                                                  size_t word_count,
                                                  size_t first_channel,
                                                  int8_t *values,
                                                  size_t len);

// A prepared DyIsru from i16 to i16, in the Fast tier.
dynorm_status dynorm_dyisru_i16_fast(const uint32_t *words,
                                     size_t word_count,
                                     const int16_t *input,
                                     int16_t *output,
                                     size_t len);

// A prepared DyIsru from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_dyisru_i16_fast_in_place(const uint32_t *words,
                                              size_t word_count,
                                              int16_t *values,
                                              size_t len);

// A prepared DyIsru from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_i16_fast_channels_first(const uint32_t *words,
                                                    size_t word_count,
                                                    const int16_t *input,
                                                    int16_t *output,
                                                    size_t len);

// A prepared DyIsru from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_i16_fast_residual(const uint32_t *words,
                                              size_t word_count,
                                              const int16_t *input,
                                              int16_t *residual,
                                              int16_t *output,
                                              size_t len);

// A prepared DyIsru from i16 to i16, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_i16_fast_part(const uint32_t *words,
                                          size_t word_count,
                                          size_t first_channel,
                                          const int16_t *input,
                                          int16_t *output,
                                          size_t len);

// A prepared DyIsru from i16 to i16, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_dyisru_i16_fast_part_in_place(const uint32_t *words,
                                                   size_t word_count,
                                                   size_t first_channel,
                                                   int16_t *values,
                                                   size_t len);

// A prepared DyIsru from i16 to i8, in the Fast tier.
dynorm_status dynorm_dyisru_i16_i8_fast(const uint32_t *words,
                                        size_t word_count,
                                        const int16_t *input,
                                        int8_t *output,
                                        size_t len);

// A prepared DyIsru from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_dyisru_i16_i8_fast_channels_first(const uint32_t *words,
                                                       size_t word_count,
                                                       const int16_t *input,
                                                       int8_t *output,
                                                       size_t len);

// A prepared DyIsru from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_dyisru_i16_i8_fast_residual(const uint32_t *words,
                                                 size_t word_count,
                                                 const int16_t *input,
                                                 int16_t *residual,
                                                 int8_t *output,
                                                 size_t len);

// A prepared DyIsru from i16 to i8, in the Fast tier, on a part of a row.
dynorm_status dynorm_dyisru_i16_i8_fast_part(const uint32_t *words,
                                             size_t word_count,
                                             size_t first_channel,
                                             const int16_t *input,
                                             int8_t *output,
                                             size_t len);

// The operator's kernel for DyIsru in `f32`.
dynorm_status dynorm_operator_dyisru_f32(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for DyIsru in `i8`.
dynorm_status dynorm_operator_dyisru_i8(const uint32_t *words,
                                        size_t word_count,
                                        const void *input,
                                        void *output,
                                        size_t len);

// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_dyisru_i8_a0(const uint32_t *words,
                                           size_t word_count,
                                           const void *input,
                                           void *output,
                                           size_t len);

// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_dyisru_i8_a3(const uint32_t *words,
                                           size_t word_count,
                                           const void *input,
                                           void *output,
                                           size_t len);

// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_dyisru_i8_a4(const uint32_t *words,
                                           size_t word_count,
                                           const void *input,
                                           void *output,
                                           size_t len);

// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 5.
dynorm_status dynorm_operator_dyisru_i8_a5(const uint32_t *words,
                                           size_t word_count,
                                           const void *input,
                                           void *output,
                                           size_t len);

// The operator's kernel for DyIsru in `i16`.
dynorm_status dynorm_operator_dyisru_i16(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for DyIsru in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_dyisru_i16_a0(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for DyIsru in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_dyisru_i16_a3(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for DyIsru in `i16`. It links and runs only arithmetic 6.
dynorm_status dynorm_operator_dyisru_i16_a6(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for DyIsru in `i16_i8`.
dynorm_status dynorm_operator_dyisru_i16_i8(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_dyisru_i16_i8_a0(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_dyisru_i16_i8_a3(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_dyisru_i16_i8_a4(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 5.
dynorm_status dynorm_operator_dyisru_i16_i8_a5(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// Derf on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_derf_f32(const struct dynorm_layer *layer,
                              const float *input,
                              float *output,
                              size_t len);

// Derf on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_derf_f32_in_place(const struct dynorm_layer *layer, float *values, size_t len);

// Derf on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_derf_f32_channels_first(const struct dynorm_layer *layer,
                                             const float *input,
                                             float *output,
                                             size_t len);

// Derf on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_f32_residual(const struct dynorm_layer *layer,
                                       const float *input,
                                       float *residual,
                                       float *output,
                                       size_t len);

// Derf on f32, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_f32_part(const struct dynorm_layer *layer,
                                   size_t first_channel,
                                   const float *input,
                                   float *output,
                                   size_t len);

// Derf on f32, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_derf_f32_part_in_place(const struct dynorm_layer *layer,
                                            size_t first_channel,
                                            float *values,
                                            size_t len);

// Derf on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_derf_f32_to_i8(const struct dynorm_layer *layer,
                                    const float *input,
                                    int8_t *output,
                                    const struct dynorm_scales *scales,
                                    size_t len);

// Derf on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_f32_residual_to_i8(const struct dynorm_layer *layer,
                                             const float *input,
                                             float *residual,
                                             int8_t *output,
                                             const struct dynorm_scales *scales,
                                             size_t len);

// Derf on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_derf_f16(const struct dynorm_layer *layer,
                              const uint16_t *input,
                              uint16_t *output,
                              size_t len);

// Derf on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_derf_f16_in_place(const struct dynorm_layer *layer, uint16_t *values, size_t len);

// Derf on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_derf_f16_channels_first(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *output,
                                             size_t len);

// Derf on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_f16_residual(const struct dynorm_layer *layer,
                                       const uint16_t *input,
                                       uint16_t *residual,
                                       uint16_t *output,
                                       size_t len);

// Derf on f16, with f16 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_f16_part(const struct dynorm_layer *layer,
                                   size_t first_channel,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// Derf on f16, with f16 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_derf_f16_part_in_place(const struct dynorm_layer *layer,
                                            size_t first_channel,
                                            uint16_t *values,
                                            size_t len);

// Derf on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_derf_f16_to_i8(const struct dynorm_layer *layer,
                                    const uint16_t *input,
                                    int8_t *output,
                                    const struct dynorm_scales *scales,
                                    size_t len);

// Derf on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_f16_residual_to_i8(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *residual,
                                             int8_t *output,
                                             const struct dynorm_scales *scales,
                                             size_t len);

// Derf on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_derf_f16_wf32(const struct dynorm_layer *layer,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// Derf on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_derf_f16_wf32_in_place(const struct dynorm_layer *layer,
                                            uint16_t *values,
                                            size_t len);

// Derf on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_derf_f16_wf32_channels_first(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *output,
                                                  size_t len);

// Derf on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_f16_wf32_residual(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *residual,
                                            uint16_t *output,
                                            size_t len);

// Derf on f16, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_f16_wf32_part(const struct dynorm_layer *layer,
                                        size_t first_channel,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// Derf on f16, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_derf_f16_wf32_part_in_place(const struct dynorm_layer *layer,
                                                 size_t first_channel,
                                                 uint16_t *values,
                                                 size_t len);

// Derf on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_derf_f16_wf32_to_i8(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// Derf on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_f16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_derf_bf16(const struct dynorm_layer *layer,
                               const uint16_t *input,
                               uint16_t *output,
                               size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_derf_bf16_in_place(const struct dynorm_layer *layer, uint16_t *values, size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_derf_bf16_channels_first(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *output,
                                              size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_bf16_residual(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        uint16_t *residual,
                                        uint16_t *output,
                                        size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_bf16_part(const struct dynorm_layer *layer,
                                    size_t first_channel,
                                    const uint16_t *input,
                                    uint16_t *output,
                                    size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_derf_bf16_part_in_place(const struct dynorm_layer *layer,
                                             size_t first_channel,
                                             uint16_t *values,
                                             size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_derf_bf16_to_i8(const struct dynorm_layer *layer,
                                     const uint16_t *input,
                                     int8_t *output,
                                     const struct dynorm_scales *scales,
                                     size_t len);

// Derf on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_bf16_residual_to_i8(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *residual,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// Derf on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_derf_bf16_wf32(const struct dynorm_layer *layer,
                                    const uint16_t *input,
                                    uint16_t *output,
                                    size_t len);

// Derf on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_derf_bf16_wf32_in_place(const struct dynorm_layer *layer,
                                             uint16_t *values,
                                             size_t len);

// Derf on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_derf_bf16_wf32_channels_first(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *output,
                                                   size_t len);

// Derf on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_bf16_wf32_residual(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *residual,
                                             uint16_t *output,
                                             size_t len);

// Derf on bf16, with f32 weights, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_bf16_wf32_part(const struct dynorm_layer *layer,
                                         size_t first_channel,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// Derf on bf16, with f32 weights, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_derf_bf16_wf32_part_in_place(const struct dynorm_layer *layer,
                                                  size_t first_channel,
                                                  uint16_t *values,
                                                  size_t len);

// Derf on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_derf_bf16_wf32_to_i8(const struct dynorm_layer *layer,
                                          const uint16_t *input,
                                          int8_t *output,
                                          const struct dynorm_scales *scales,
                                          size_t len);

// Derf on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_bf16_wf32_residual_to_i8(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *residual,
                                                   int8_t *output,
                                                   const struct dynorm_scales *scales,
                                                   size_t len);

// A prepared Derf from i8 to i8, in the Precise tier.
dynorm_status dynorm_derf_i8(const uint32_t *words,
                             size_t word_count,
                             const int8_t *input,
                             int8_t *output,
                             size_t len);

// A prepared Derf from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_derf_i8_in_place(const uint32_t *words,
                                      size_t word_count,
                                      int8_t *values,
                                      size_t len);

// A prepared Derf from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_derf_i8_channels_first(const uint32_t *words,
                                            size_t word_count,
                                            const int8_t *input,
                                            int8_t *output,
                                            size_t len);

// A prepared Derf from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_i8_residual(const uint32_t *words,
                                      size_t word_count,
                                      const int8_t *input,
                                      int8_t *residual,
                                      int8_t *output,
                                      size_t len);

// A prepared Derf from i8 to i8, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_i8_part(const uint32_t *words,
                                  size_t word_count,
                                  size_t first_channel,
                                  const int8_t *input,
                                  int8_t *output,
                                  size_t len);

// A prepared Derf from i8 to i8, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_derf_i8_part_in_place(const uint32_t *words,
                                           size_t word_count,
                                           size_t first_channel,
                                           int8_t *values,
                                           size_t len);

// A prepared Derf from i16 to i16, in the Precise tier.
dynorm_status dynorm_derf_i16(const uint32_t *words,
                              size_t word_count,
                              const int16_t *input,
                              int16_t *output,
                              size_t len);

// A prepared Derf from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_derf_i16_in_place(const uint32_t *words,
                                       size_t word_count,
                                       int16_t *values,
                                       size_t len);

// A prepared Derf from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_derf_i16_channels_first(const uint32_t *words,
                                             size_t word_count,
                                             const int16_t *input,
                                             int16_t *output,
                                             size_t len);

// A prepared Derf from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_i16_residual(const uint32_t *words,
                                       size_t word_count,
                                       const int16_t *input,
                                       int16_t *residual,
                                       int16_t *output,
                                       size_t len);

// A prepared Derf from i16 to i16, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_i16_part(const uint32_t *words,
                                   size_t word_count,
                                   size_t first_channel,
                                   const int16_t *input,
                                   int16_t *output,
                                   size_t len);

// A prepared Derf from i16 to i16, in the Precise tier, on a part of a row, in place.
dynorm_status dynorm_derf_i16_part_in_place(const uint32_t *words,
                                            size_t word_count,
                                            size_t first_channel,
                                            int16_t *values,
                                            size_t len);

// A prepared Derf from i16 to i8, in the Precise tier.
dynorm_status dynorm_derf_i16_i8(const uint32_t *words,
                                 size_t word_count,
                                 const int16_t *input,
                                 int8_t *output,
                                 size_t len);

// A prepared Derf from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_derf_i16_i8_channels_first(const uint32_t *words,
                                                size_t word_count,
                                                const int16_t *input,
                                                int8_t *output,
                                                size_t len);

// A prepared Derf from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_derf_i16_i8_residual(const uint32_t *words,
                                          size_t word_count,
                                          const int16_t *input,
                                          int16_t *residual,
                                          int8_t *output,
                                          size_t len);

// A prepared Derf from i16 to i8, in the Precise tier, on a part of a row.
dynorm_status dynorm_derf_i16_i8_part(const uint32_t *words,
                                      size_t word_count,
                                      size_t first_channel,
                                      const int16_t *input,
                                      int8_t *output,
                                      size_t len);

// Derf on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_derf_f32_fast(const struct dynorm_layer *layer,
                                   const float *input,
                                   float *output,
                                   size_t len);

// Derf on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_derf_f32_fast_in_place(const struct dynorm_layer *layer, float *values, size_t len);

// Derf on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_derf_f32_fast_channels_first(const struct dynorm_layer *layer,
                                                  const float *input,
                                                  float *output,
                                                  size_t len);

// Derf on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_f32_fast_residual(const struct dynorm_layer *layer,
                                            const float *input,
                                            float *residual,
                                            float *output,
                                            size_t len);

// Derf on f32, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_f32_fast_part(const struct dynorm_layer *layer,
                                        size_t first_channel,
                                        const float *input,
                                        float *output,
                                        size_t len);

// Derf on f32, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_derf_f32_fast_part_in_place(const struct dynorm_layer *layer,
                                                 size_t first_channel,
                                                 float *values,
                                                 size_t len);

// Derf on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_derf_f32_fast_to_i8(const struct dynorm_layer *layer,
                                         const float *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// Derf on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_f32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                  const float *input,
                                                  float *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// Derf on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_derf_f16_fast(const struct dynorm_layer *layer,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// Derf on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_derf_f16_fast_in_place(const struct dynorm_layer *layer,
                                            uint16_t *values,
                                            size_t len);

// Derf on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_derf_f16_fast_channels_first(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *output,
                                                  size_t len);

// Derf on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_f16_fast_residual(const struct dynorm_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *residual,
                                            uint16_t *output,
                                            size_t len);

// Derf on f16, with f16 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_f16_fast_part(const struct dynorm_layer *layer,
                                        size_t first_channel,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// Derf on f16, with f16 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_derf_f16_fast_part_in_place(const struct dynorm_layer *layer,
                                                 size_t first_channel,
                                                 uint16_t *values,
                                                 size_t len);

// Derf on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_derf_f16_fast_to_i8(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// Derf on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_f16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// Derf on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_derf_f16_wf32_fast(const struct dynorm_layer *layer,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// Derf on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_derf_f16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                 uint16_t *values,
                                                 size_t len);

// Derf on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_derf_f16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *output,
                                                       size_t len);

// Derf on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_f16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 uint16_t *output,
                                                 size_t len);

// Derf on f16, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_f16_wf32_fast_part(const struct dynorm_layer *layer,
                                             size_t first_channel,
                                             const uint16_t *input,
                                             uint16_t *output,
                                             size_t len);

// Derf on f16, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_derf_f16_wf32_fast_part_in_place(const struct dynorm_layer *layer,
                                                      size_t first_channel,
                                                      uint16_t *values,
                                                      size_t len);

// Derf on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_derf_f16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                              const uint16_t *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// Derf on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_f16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_derf_bf16_fast(const struct dynorm_layer *layer,
                                    const uint16_t *input,
                                    uint16_t *output,
                                    size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_derf_bf16_fast_in_place(const struct dynorm_layer *layer,
                                             uint16_t *values,
                                             size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_derf_bf16_fast_channels_first(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *output,
                                                   size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_bf16_fast_residual(const struct dynorm_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *residual,
                                             uint16_t *output,
                                             size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_bf16_fast_part(const struct dynorm_layer *layer,
                                         size_t first_channel,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_derf_bf16_fast_part_in_place(const struct dynorm_layer *layer,
                                                  size_t first_channel,
                                                  uint16_t *values,
                                                  size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_derf_bf16_fast_to_i8(const struct dynorm_layer *layer,
                                          const uint16_t *input,
                                          int8_t *output,
                                          const struct dynorm_scales *scales,
                                          size_t len);

// Derf on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_bf16_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *residual,
                                                   int8_t *output,
                                                   const struct dynorm_scales *scales,
                                                   size_t len);

// Derf on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_derf_bf16_wf32_fast(const struct dynorm_layer *layer,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// Derf on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_derf_bf16_wf32_fast_in_place(const struct dynorm_layer *layer,
                                                  uint16_t *values,
                                                  size_t len);

// Derf on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_derf_bf16_wf32_fast_channels_first(const struct dynorm_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *output,
                                                        size_t len);

// Derf on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_bf16_wf32_fast_residual(const struct dynorm_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  uint16_t *output,
                                                  size_t len);

// Derf on bf16, with f32 weights, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_bf16_wf32_fast_part(const struct dynorm_layer *layer,
                                              size_t first_channel,
                                              const uint16_t *input,
                                              uint16_t *output,
                                              size_t len);

// Derf on bf16, with f32 weights, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_derf_bf16_wf32_fast_part_in_place(const struct dynorm_layer *layer,
                                                       size_t first_channel,
                                                       uint16_t *values,
                                                       size_t len);

// Derf on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_derf_bf16_wf32_fast_to_i8(const struct dynorm_layer *layer,
                                               const uint16_t *input,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// Derf on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_derf_bf16_wf32_fast_residual_to_i8(const struct dynorm_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        int8_t *output,
                                                        const struct dynorm_scales *scales,
                                                        size_t len);

// A prepared Derf from i8 to i8, in the Fast tier.
dynorm_status dynorm_derf_i8_fast(const uint32_t *words,
                                  size_t word_count,
                                  const int8_t *input,
                                  int8_t *output,
                                  size_t len);

// A prepared Derf from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_derf_i8_fast_in_place(const uint32_t *words,
                                           size_t word_count,
                                           int8_t *values,
                                           size_t len);

// A prepared Derf from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_derf_i8_fast_channels_first(const uint32_t *words,
                                                 size_t word_count,
                                                 const int8_t *input,
                                                 int8_t *output,
                                                 size_t len);

// A prepared Derf from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_i8_fast_residual(const uint32_t *words,
                                           size_t word_count,
                                           const int8_t *input,
                                           int8_t *residual,
                                           int8_t *output,
                                           size_t len);

// A prepared Derf from i8 to i8, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_i8_fast_part(const uint32_t *words,
                                       size_t word_count,
                                       size_t first_channel,
                                       const int8_t *input,
                                       int8_t *output,
                                       size_t len);

// A prepared Derf from i8 to i8, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_derf_i8_fast_part_in_place(const uint32_t *words,
                                                size_t word_count,
                                                size_t first_channel,
                                                int8_t *values,
                                                size_t len);

// A prepared Derf from i16 to i16, in the Fast tier.
dynorm_status dynorm_derf_i16_fast(const uint32_t *words,
                                   size_t word_count,
                                   const int16_t *input,
                                   int16_t *output,
                                   size_t len);

// A prepared Derf from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_derf_i16_fast_in_place(const uint32_t *words,
                                            size_t word_count,
                                            int16_t *values,
                                            size_t len);

// A prepared Derf from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_derf_i16_fast_channels_first(const uint32_t *words,
                                                  size_t word_count,
                                                  const int16_t *input,
                                                  int16_t *output,
                                                  size_t len);

// A prepared Derf from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_i16_fast_residual(const uint32_t *words,
                                            size_t word_count,
                                            const int16_t *input,
                                            int16_t *residual,
                                            int16_t *output,
                                            size_t len);

// A prepared Derf from i16 to i16, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_i16_fast_part(const uint32_t *words,
                                        size_t word_count,
                                        size_t first_channel,
                                        const int16_t *input,
                                        int16_t *output,
                                        size_t len);

// A prepared Derf from i16 to i16, in the Fast tier, on a part of a row, in place.
dynorm_status dynorm_derf_i16_fast_part_in_place(const uint32_t *words,
                                                 size_t word_count,
                                                 size_t first_channel,
                                                 int16_t *values,
                                                 size_t len);

// A prepared Derf from i16 to i8, in the Fast tier.
dynorm_status dynorm_derf_i16_i8_fast(const uint32_t *words,
                                      size_t word_count,
                                      const int16_t *input,
                                      int8_t *output,
                                      size_t len);

// A prepared Derf from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_derf_i16_i8_fast_channels_first(const uint32_t *words,
                                                     size_t word_count,
                                                     const int16_t *input,
                                                     int8_t *output,
                                                     size_t len);

// A prepared Derf from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_derf_i16_i8_fast_residual(const uint32_t *words,
                                               size_t word_count,
                                               const int16_t *input,
                                               int16_t *residual,
                                               int8_t *output,
                                               size_t len);

// A prepared Derf from i16 to i8, in the Fast tier, on a part of a row.
dynorm_status dynorm_derf_i16_i8_fast_part(const uint32_t *words,
                                           size_t word_count,
                                           size_t first_channel,
                                           const int16_t *input,
                                           int8_t *output,
                                           size_t len);

// The operator's kernel for Derf in `f32`.
dynorm_status dynorm_operator_derf_f32(const uint32_t *words,
                                       size_t word_count,
                                       const void *input,
                                       void *output,
                                       size_t len);

// The operator's kernel for Derf in `i8`.
dynorm_status dynorm_operator_derf_i8(const uint32_t *words,
                                      size_t word_count,
                                      const void *input,
                                      void *output,
                                      size_t len);

// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_derf_i8_a0(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 2.
dynorm_status dynorm_operator_derf_i8_a2(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_derf_i8_a3(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_derf_i8_a4(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 5.
dynorm_status dynorm_operator_derf_i8_a5(const uint32_t *words,
                                         size_t word_count,
                                         const void *input,
                                         void *output,
                                         size_t len);

// The operator's kernel for Derf in `i16`.
dynorm_status dynorm_operator_derf_i16(const uint32_t *words,
                                       size_t word_count,
                                       const void *input,
                                       void *output,
                                       size_t len);

// The operator's kernel for Derf in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_derf_i16_a0(const uint32_t *words,
                                          size_t word_count,
                                          const void *input,
                                          void *output,
                                          size_t len);

// The operator's kernel for Derf in `i16`. It links and runs only arithmetic 2.
dynorm_status dynorm_operator_derf_i16_a2(const uint32_t *words,
                                          size_t word_count,
                                          const void *input,
                                          void *output,
                                          size_t len);

// The operator's kernel for Derf in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_derf_i16_a3(const uint32_t *words,
                                          size_t word_count,
                                          const void *input,
                                          void *output,
                                          size_t len);

// The operator's kernel for Derf in `i16_i8`.
dynorm_status dynorm_operator_derf_i16_i8(const uint32_t *words,
                                          size_t word_count,
                                          const void *input,
                                          void *output,
                                          size_t len);

// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_derf_i16_i8_a0(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 2.
dynorm_status dynorm_operator_derf_i16_i8_a2(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_derf_i16_i8_a3(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_derf_i16_i8_a4(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 5.
dynorm_status dynorm_operator_derf_i16_i8_a5(const uint32_t *words,
                                             size_t word_count,
                                             const void *input,
                                             void *output,
                                             size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_f32(const struct dynorm_grouped_layer *layer,
                                         const float *input,
                                         float *output,
                                         size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_rmsnorm_f32_in_place(const struct dynorm_grouped_layer *layer,
                                                  float *values,
                                                  size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_f32_channels_first(const struct dynorm_grouped_layer *layer,
                                                        const float *input,
                                                        float *output,
                                                        size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_f32_residual(const struct dynorm_grouped_layer *layer,
                                                  const float *input,
                                                  float *residual,
                                                  float *output,
                                                  size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_f32_to_i8(const struct dynorm_grouped_layer *layer,
                                               const float *input,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_f32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                        const float *input,
                                                        float *residual,
                                                        int8_t *output,
                                                        const struct dynorm_scales *scales,
                                                        size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_f16(const struct dynorm_grouped_layer *layer,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_rmsnorm_f16_in_place(const struct dynorm_grouped_layer *layer,
                                                  uint16_t *values,
                                                  size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_f16_channels_first(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *output,
                                                        size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_f16_residual(const struct dynorm_grouped_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  uint16_t *output,
                                                  size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_to_i8(const struct dynorm_grouped_layer *layer,
                                               const uint16_t *input,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        int8_t *output,
                                                        const struct dynorm_scales *scales,
                                                        size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32(const struct dynorm_grouped_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *output,
                                              size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_in_place(const struct dynorm_grouped_layer *layer,
                                                       uint16_t *values,
                                                       size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_channels_first(const struct dynorm_grouped_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *output,
                                                             size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_residual(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       uint16_t *output,
                                                       size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_to_i8(const struct dynorm_grouped_layer *layer,
                                                    const uint16_t *input,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *residual,
                                                             int8_t *output,
                                                             const struct dynorm_scales *scales,
                                                             size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_bf16(const struct dynorm_grouped_layer *layer,
                                          const uint16_t *input,
                                          uint16_t *output,
                                          size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_rmsnorm_bf16_in_place(const struct dynorm_grouped_layer *layer,
                                                   uint16_t *values,
                                                   size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_bf16_channels_first(const struct dynorm_grouped_layer *layer,
                                                         const uint16_t *input,
                                                         uint16_t *output,
                                                         size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_bf16_residual(const struct dynorm_grouped_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *residual,
                                                   uint16_t *output,
                                                   size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_to_i8(const struct dynorm_grouped_layer *layer,
                                                const uint16_t *input,
                                                int8_t *output,
                                                const struct dynorm_scales *scales,
                                                size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                         const uint16_t *input,
                                                         uint16_t *residual,
                                                         int8_t *output,
                                                         const struct dynorm_scales *scales,
                                                         size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32(const struct dynorm_grouped_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *output,
                                               size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_in_place(const struct dynorm_grouped_layer *layer,
                                                        uint16_t *values,
                                                        size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_channels_first(const struct dynorm_grouped_layer *layer,
                                                              const uint16_t *input,
                                                              uint16_t *output,
                                                              size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_residual(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        uint16_t *output,
                                                        size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_to_i8(const struct dynorm_grouped_layer *layer,
                                                     const uint16_t *input,
                                                     int8_t *output,
                                                     const struct dynorm_scales *scales,
                                                     size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                              const uint16_t *input,
                                                              uint16_t *residual,
                                                              int8_t *output,
                                                              const struct dynorm_scales *scales,
                                                              size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_i8(const uint32_t *words,
                                        size_t word_count,
                                        const int8_t *input,
                                        int8_t *output,
                                        size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_grouped_rmsnorm_i8_in_place(const uint32_t *words,
                                                 size_t word_count,
                                                 int8_t *values,
                                                 size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_i8_channels_first(const uint32_t *words,
                                                       size_t word_count,
                                                       const int8_t *input,
                                                       int8_t *output,
                                                       size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_i8_residual(const uint32_t *words,
                                                 size_t word_count,
                                                 const int8_t *input,
                                                 int8_t *residual,
                                                 int8_t *output,
                                                 size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_i16(const uint32_t *words,
                                         size_t word_count,
                                         const int16_t *input,
                                         int16_t *output,
                                         size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_grouped_rmsnorm_i16_in_place(const uint32_t *words,
                                                  size_t word_count,
                                                  int16_t *values,
                                                  size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_i16_channels_first(const uint32_t *words,
                                                        size_t word_count,
                                                        const int16_t *input,
                                                        int16_t *output,
                                                        size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_i16_residual(const uint32_t *words,
                                                  size_t word_count,
                                                  const int16_t *input,
                                                  int16_t *residual,
                                                  int16_t *output,
                                                  size_t len);

// A prepared GroupedRmsNorm from i16 to i8, in the Precise tier.
dynorm_status dynorm_grouped_rmsnorm_i16_i8(const uint32_t *words,
                                            size_t word_count,
                                            const int16_t *input,
                                            int8_t *output,
                                            size_t len);

// A prepared GroupedRmsNorm from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_i16_i8_channels_first(const uint32_t *words,
                                                           size_t word_count,
                                                           const int16_t *input,
                                                           int8_t *output,
                                                           size_t len);

// A prepared GroupedRmsNorm from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_i16_i8_residual(const uint32_t *words,
                                                     size_t word_count,
                                                     const int16_t *input,
                                                     int16_t *residual,
                                                     int8_t *output,
                                                     size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_f32_fast(const struct dynorm_grouped_layer *layer,
                                              const float *input,
                                              float *output,
                                              size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_rmsnorm_f32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                       float *values,
                                                       size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_f32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                             const float *input,
                                                             float *output,
                                                             size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_f32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                       const float *input,
                                                       float *residual,
                                                       float *output,
                                                       size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_f32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                    const float *input,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_f32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                             const float *input,
                                                             float *residual,
                                                             int8_t *output,
                                                             const struct dynorm_scales *scales,
                                                             size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_f16_fast(const struct dynorm_grouped_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *output,
                                              size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_rmsnorm_f16_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                       uint16_t *values,
                                                       size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_f16_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *output,
                                                             size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_f16_fast_residual(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       uint16_t *output,
                                                       size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                    const uint16_t *input,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *residual,
                                                             int8_t *output,
                                                             const struct dynorm_scales *scales,
                                                             size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_fast(const struct dynorm_grouped_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *output,
                                                   size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                            uint16_t *values,
                                                            size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                                  const uint16_t *input,
                                                                  uint16_t *output,
                                                                  size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                            const uint16_t *input,
                                                            uint16_t *residual,
                                                            uint16_t *output,
                                                            size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                         const uint16_t *input,
                                                         int8_t *output,
                                                         const struct dynorm_scales *scales,
                                                         size_t len);

// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_f16_wf32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                                  const uint16_t *input,
                                                                  uint16_t *residual,
                                                                  int8_t *output,
                                                                  const struct dynorm_scales *scales,
                                                                  size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_bf16_fast(const struct dynorm_grouped_layer *layer,
                                               const uint16_t *input,
                                               uint16_t *output,
                                               size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_rmsnorm_bf16_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                        uint16_t *values,
                                                        size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_bf16_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                              const uint16_t *input,
                                                              uint16_t *output,
                                                              size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_bf16_fast_residual(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        uint16_t *output,
                                                        size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                     const uint16_t *input,
                                                     int8_t *output,
                                                     const struct dynorm_scales *scales,
                                                     size_t len);

// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                              const uint16_t *input,
                                                              uint16_t *residual,
                                                              int8_t *output,
                                                              const struct dynorm_scales *scales,
                                                              size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_fast(const struct dynorm_grouped_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *output,
                                                    size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                             uint16_t *values,
                                                             size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                                   const uint16_t *input,
                                                                   uint16_t *output,
                                                                   size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *residual,
                                                             uint16_t *output,
                                                             size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                          const uint16_t *input,
                                                          int8_t *output,
                                                          const struct dynorm_scales *scales,
                                                          size_t len);

// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_rmsnorm_bf16_wf32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                                   const uint16_t *input,
                                                                   uint16_t *residual,
                                                                   int8_t *output,
                                                                   const struct dynorm_scales *scales,
                                                                   size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_i8_fast(const uint32_t *words,
                                             size_t word_count,
                                             const int8_t *input,
                                             int8_t *output,
                                             size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_grouped_rmsnorm_i8_fast_in_place(const uint32_t *words,
                                                      size_t word_count,
                                                      int8_t *values,
                                                      size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_i8_fast_channels_first(const uint32_t *words,
                                                            size_t word_count,
                                                            const int8_t *input,
                                                            int8_t *output,
                                                            size_t len);

// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_i8_fast_residual(const uint32_t *words,
                                                      size_t word_count,
                                                      const int8_t *input,
                                                      int8_t *residual,
                                                      int8_t *output,
                                                      size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_i16_fast(const uint32_t *words,
                                              size_t word_count,
                                              const int16_t *input,
                                              int16_t *output,
                                              size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_grouped_rmsnorm_i16_fast_in_place(const uint32_t *words,
                                                       size_t word_count,
                                                       int16_t *values,
                                                       size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_i16_fast_channels_first(const uint32_t *words,
                                                             size_t word_count,
                                                             const int16_t *input,
                                                             int16_t *output,
                                                             size_t len);

// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_i16_fast_residual(const uint32_t *words,
                                                       size_t word_count,
                                                       const int16_t *input,
                                                       int16_t *residual,
                                                       int16_t *output,
                                                       size_t len);

// A prepared GroupedRmsNorm from i16 to i8, in the Fast tier.
dynorm_status dynorm_grouped_rmsnorm_i16_i8_fast(const uint32_t *words,
                                                 size_t word_count,
                                                 const int16_t *input,
                                                 int8_t *output,
                                                 size_t len);

// A prepared GroupedRmsNorm from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_grouped_rmsnorm_i16_i8_fast_channels_first(const uint32_t *words,
                                                                size_t word_count,
                                                                const int16_t *input,
                                                                int8_t *output,
                                                                size_t len);

// A prepared GroupedRmsNorm from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_rmsnorm_i16_i8_fast_residual(const uint32_t *words,
                                                          size_t word_count,
                                                          const int16_t *input,
                                                          int16_t *residual,
                                                          int8_t *output,
                                                          size_t len);

// The operator's kernel for GroupedRmsNorm in `f32`.
dynorm_status dynorm_operator_grouped_rmsnorm_f32(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for GroupedRmsNorm in `i8`.
dynorm_status dynorm_operator_grouped_rmsnorm_i8(const uint32_t *words,
                                                 size_t word_count,
                                                 const void *input,
                                                 void *output,
                                                 size_t len);

// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_grouped_rmsnorm_i8_a0(const uint32_t *words,
                                                    size_t word_count,
                                                    const void *input,
                                                    void *output,
                                                    size_t len);

// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_grouped_rmsnorm_i8_a1(const uint32_t *words,
                                                    size_t word_count,
                                                    const void *input,
                                                    void *output,
                                                    size_t len);

// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_grouped_rmsnorm_i8_a3(const uint32_t *words,
                                                    size_t word_count,
                                                    const void *input,
                                                    void *output,
                                                    size_t len);

// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_grouped_rmsnorm_i8_a4(const uint32_t *words,
                                                    size_t word_count,
                                                    const void *input,
                                                    void *output,
                                                    size_t len);

// The operator's kernel for GroupedRmsNorm in `i16`.
dynorm_status dynorm_operator_grouped_rmsnorm_i16(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for GroupedRmsNorm in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_a0(const uint32_t *words,
                                                     size_t word_count,
                                                     const void *input,
                                                     void *output,
                                                     size_t len);

// The operator's kernel for GroupedRmsNorm in `i16`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_a1(const uint32_t *words,
                                                     size_t word_count,
                                                     const void *input,
                                                     void *output,
                                                     size_t len);

// The operator's kernel for GroupedRmsNorm in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_a3(const uint32_t *words,
                                                     size_t word_count,
                                                     const void *input,
                                                     void *output,
                                                     size_t len);

// The operator's kernel for GroupedRmsNorm in `i16_i8`.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_i8(const uint32_t *words,
                                                     size_t word_count,
                                                     const void *input,
                                                     void *output,
                                                     size_t len);

// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_i8_a0(const uint32_t *words,
                                                        size_t word_count,
                                                        const void *input,
                                                        void *output,
                                                        size_t len);

// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_i8_a1(const uint32_t *words,
                                                        size_t word_count,
                                                        const void *input,
                                                        void *output,
                                                        size_t len);

// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_i8_a3(const uint32_t *words,
                                                        size_t word_count,
                                                        const void *input,
                                                        void *output,
                                                        size_t len);

// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_grouped_rmsnorm_i16_i8_a4(const uint32_t *words,
                                                        size_t word_count,
                                                        const void *input,
                                                        void *output,
                                                        size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_f32(const struct dynorm_grouped_layer *layer,
                                           const float *input,
                                           float *output,
                                           size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_layernorm_f32_in_place(const struct dynorm_grouped_layer *layer,
                                                    float *values,
                                                    size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_f32_channels_first(const struct dynorm_grouped_layer *layer,
                                                          const float *input,
                                                          float *output,
                                                          size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_f32_residual(const struct dynorm_grouped_layer *layer,
                                                    const float *input,
                                                    float *residual,
                                                    float *output,
                                                    size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_layernorm_f32_to_i8(const struct dynorm_grouped_layer *layer,
                                                 const float *input,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_f32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                          const float *input,
                                                          float *residual,
                                                          int8_t *output,
                                                          const struct dynorm_scales *scales,
                                                          size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_f16(const struct dynorm_grouped_layer *layer,
                                           const uint16_t *input,
                                           uint16_t *output,
                                           size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_layernorm_f16_in_place(const struct dynorm_grouped_layer *layer,
                                                    uint16_t *values,
                                                    size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_f16_channels_first(const struct dynorm_grouped_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *output,
                                                          size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_f16_residual(const struct dynorm_grouped_layer *layer,
                                                    const uint16_t *input,
                                                    uint16_t *residual,
                                                    uint16_t *output,
                                                    size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_layernorm_f16_to_i8(const struct dynorm_grouped_layer *layer,
                                                 const uint16_t *input,
                                                 int8_t *output,
                                                 const struct dynorm_scales *scales,
                                                 size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_f16_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *residual,
                                                          int8_t *output,
                                                          const struct dynorm_scales *scales,
                                                          size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_f16_wf32(const struct dynorm_grouped_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *output,
                                                size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_layernorm_f16_wf32_in_place(const struct dynorm_grouped_layer *layer,
                                                         uint16_t *values,
                                                         size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_f16_wf32_channels_first(const struct dynorm_grouped_layer *layer,
                                                               const uint16_t *input,
                                                               uint16_t *output,
                                                               size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_f16_wf32_residual(const struct dynorm_grouped_layer *layer,
                                                         const uint16_t *input,
                                                         uint16_t *residual,
                                                         uint16_t *output,
                                                         size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_layernorm_f16_wf32_to_i8(const struct dynorm_grouped_layer *layer,
                                                      const uint16_t *input,
                                                      int8_t *output,
                                                      const struct dynorm_scales *scales,
                                                      size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_f16_wf32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                               const uint16_t *input,
                                                               uint16_t *residual,
                                                               int8_t *output,
                                                               const struct dynorm_scales *scales,
                                                               size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_bf16(const struct dynorm_grouped_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *output,
                                            size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_layernorm_bf16_in_place(const struct dynorm_grouped_layer *layer,
                                                     uint16_t *values,
                                                     size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_bf16_channels_first(const struct dynorm_grouped_layer *layer,
                                                           const uint16_t *input,
                                                           uint16_t *output,
                                                           size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_bf16_residual(const struct dynorm_grouped_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *residual,
                                                     uint16_t *output,
                                                     size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_to_i8(const struct dynorm_grouped_layer *layer,
                                                  const uint16_t *input,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                           const uint16_t *input,
                                                           uint16_t *residual,
                                                           int8_t *output,
                                                           const struct dynorm_scales *scales,
                                                           size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_bf16_wf32(const struct dynorm_grouped_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *output,
                                                 size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_in_place(const struct dynorm_grouped_layer *layer,
                                                          uint16_t *values,
                                                          size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_channels_first(const struct dynorm_grouped_layer *layer,
                                                                const uint16_t *input,
                                                                uint16_t *output,
                                                                size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_residual(const struct dynorm_grouped_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *residual,
                                                          uint16_t *output,
                                                          size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_to_i8(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                                const uint16_t *input,
                                                                uint16_t *residual,
                                                                int8_t *output,
                                                                const struct dynorm_scales *scales,
                                                                size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_i8(const uint32_t *words,
                                          size_t word_count,
                                          const int8_t *input,
                                          int8_t *output,
                                          size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_grouped_layernorm_i8_in_place(const uint32_t *words,
                                                   size_t word_count,
                                                   int8_t *values,
                                                   size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_i8_channels_first(const uint32_t *words,
                                                         size_t word_count,
                                                         const int8_t *input,
                                                         int8_t *output,
                                                         size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_i8_residual(const uint32_t *words,
                                                   size_t word_count,
                                                   const int8_t *input,
                                                   int8_t *residual,
                                                   int8_t *output,
                                                   size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_i16(const uint32_t *words,
                                           size_t word_count,
                                           const int16_t *input,
                                           int16_t *output,
                                           size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_grouped_layernorm_i16_in_place(const uint32_t *words,
                                                    size_t word_count,
                                                    int16_t *values,
                                                    size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_i16_channels_first(const uint32_t *words,
                                                          size_t word_count,
                                                          const int16_t *input,
                                                          int16_t *output,
                                                          size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_i16_residual(const uint32_t *words,
                                                    size_t word_count,
                                                    const int16_t *input,
                                                    int16_t *residual,
                                                    int16_t *output,
                                                    size_t len);

// A prepared GroupedLayerNorm from i16 to i8, in the Precise tier.
dynorm_status dynorm_grouped_layernorm_i16_i8(const uint32_t *words,
                                              size_t word_count,
                                              const int16_t *input,
                                              int8_t *output,
                                              size_t len);

// A prepared GroupedLayerNorm from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_grouped_layernorm_i16_i8_channels_first(const uint32_t *words,
                                                             size_t word_count,
                                                             const int16_t *input,
                                                             int8_t *output,
                                                             size_t len);

// A prepared GroupedLayerNorm from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_i16_i8_residual(const uint32_t *words,
                                                       size_t word_count,
                                                       const int16_t *input,
                                                       int16_t *residual,
                                                       int8_t *output,
                                                       size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_f32_fast(const struct dynorm_grouped_layer *layer,
                                                const float *input,
                                                float *output,
                                                size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_layernorm_f32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                         float *values,
                                                         size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_f32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                               const float *input,
                                                               float *output,
                                                               size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_f32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                         const float *input,
                                                         float *residual,
                                                         float *output,
                                                         size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_layernorm_f32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                      const float *input,
                                                      int8_t *output,
                                                      const struct dynorm_scales *scales,
                                                      size_t len);

// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_f32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                               const float *input,
                                                               float *residual,
                                                               int8_t *output,
                                                               const struct dynorm_scales *scales,
                                                               size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_f16_fast(const struct dynorm_grouped_layer *layer,
                                                const uint16_t *input,
                                                uint16_t *output,
                                                size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_layernorm_f16_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                         uint16_t *values,
                                                         size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_f16_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                               const uint16_t *input,
                                                               uint16_t *output,
                                                               size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_f16_fast_residual(const struct dynorm_grouped_layer *layer,
                                                         const uint16_t *input,
                                                         uint16_t *residual,
                                                         uint16_t *output,
                                                         size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_layernorm_f16_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                      const uint16_t *input,
                                                      int8_t *output,
                                                      const struct dynorm_scales *scales,
                                                      size_t len);

// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_f16_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                               const uint16_t *input,
                                                               uint16_t *residual,
                                                               int8_t *output,
                                                               const struct dynorm_scales *scales,
                                                               size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_f16_wf32_fast(const struct dynorm_grouped_layer *layer,
                                                     const uint16_t *input,
                                                     uint16_t *output,
                                                     size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_layernorm_f16_wf32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                              uint16_t *values,
                                                              size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_f16_wf32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                                    const uint16_t *input,
                                                                    uint16_t *output,
                                                                    size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_f16_wf32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                              const uint16_t *input,
                                                              uint16_t *residual,
                                                              uint16_t *output,
                                                              size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_layernorm_f16_wf32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                           const uint16_t *input,
                                                           int8_t *output,
                                                           const struct dynorm_scales *scales,
                                                           size_t len);

// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_f16_wf32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                                    const uint16_t *input,
                                                                    uint16_t *residual,
                                                                    int8_t *output,
                                                                    const struct dynorm_scales *scales,
                                                                    size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_bf16_fast(const struct dynorm_grouped_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *output,
                                                 size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_layernorm_bf16_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                          uint16_t *values,
                                                          size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_bf16_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                                const uint16_t *input,
                                                                uint16_t *output,
                                                                size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_bf16_fast_residual(const struct dynorm_grouped_layer *layer,
                                                          const uint16_t *input,
                                                          uint16_t *residual,
                                                          uint16_t *output,
                                                          size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                                const uint16_t *input,
                                                                uint16_t *residual,
                                                                int8_t *output,
                                                                const struct dynorm_scales *scales,
                                                                size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_fast(const struct dynorm_grouped_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *output,
                                                      size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                               uint16_t *values,
                                                               size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                                     const uint16_t *input,
                                                                     uint16_t *output,
                                                                     size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                               const uint16_t *input,
                                                               uint16_t *residual,
                                                               uint16_t *output,
                                                               size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                            const uint16_t *input,
                                                            int8_t *output,
                                                            const struct dynorm_scales *scales,
                                                            size_t len);

// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_grouped_layernorm_bf16_wf32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                                     const uint16_t *input,
                                                                     uint16_t *residual,
                                                                     int8_t *output,
                                                                     const struct dynorm_scales *scales,
                                                                     size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_i8_fast(const uint32_t *words,
                                               size_t word_count,
                                               const int8_t *input,
                                               int8_t *output,
                                               size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_grouped_layernorm_i8_fast_in_place(const uint32_t *words,
                                                        size_t word_count,
                                                        int8_t *values,
                                                        size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_i8_fast_channels_first(const uint32_t *words,
                                                              size_t word_count,
                                                              const int8_t *input,
                                                              int8_t *output,
                                                              size_t len);

// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_i8_fast_residual(const uint32_t *words,
                                                        size_t word_count,
                                                        const int8_t *input,
                                                        int8_t *residual,
                                                        int8_t *output,
                                                        size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_i16_fast(const uint32_t *words,
                                                size_t word_count,
                                                const int16_t *input,
                                                int16_t *output,
                                                size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_grouped_layernorm_i16_fast_in_place(const uint32_t *words,
                                                         size_t word_count,
                                                         int16_t *values,
                                                         size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_i16_fast_channels_first(const uint32_t *words,
                                                               size_t word_count,
                                                               const int16_t *input,
                                                               int16_t *output,
                                                               size_t len);

// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_i16_fast_residual(const uint32_t *words,
                                                         size_t word_count,
                                                         const int16_t *input,
                                                         int16_t *residual,
                                                         int16_t *output,
                                                         size_t len);

// A prepared GroupedLayerNorm from i16 to i8, in the Fast tier.
dynorm_status dynorm_grouped_layernorm_i16_i8_fast(const uint32_t *words,
                                                   size_t word_count,
                                                   const int16_t *input,
                                                   int8_t *output,
                                                   size_t len);

// A prepared GroupedLayerNorm from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_grouped_layernorm_i16_i8_fast_channels_first(const uint32_t *words,
                                                                  size_t word_count,
                                                                  const int16_t *input,
                                                                  int8_t *output,
                                                                  size_t len);

// A prepared GroupedLayerNorm from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_grouped_layernorm_i16_i8_fast_residual(const uint32_t *words,
                                                            size_t word_count,
                                                            const int16_t *input,
                                                            int16_t *residual,
                                                            int8_t *output,
                                                            size_t len);

// The operator's kernel for GroupedLayerNorm in `f32`.
dynorm_status dynorm_operator_grouped_layernorm_f32(const uint32_t *words,
                                                    size_t word_count,
                                                    const void *input,
                                                    void *output,
                                                    size_t len);

// The operator's kernel for GroupedLayerNorm in `i8`.
dynorm_status dynorm_operator_grouped_layernorm_i8(const uint32_t *words,
                                                   size_t word_count,
                                                   const void *input,
                                                   void *output,
                                                   size_t len);

// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_grouped_layernorm_i8_a0(const uint32_t *words,
                                                      size_t word_count,
                                                      const void *input,
                                                      void *output,
                                                      size_t len);

// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_grouped_layernorm_i8_a1(const uint32_t *words,
                                                      size_t word_count,
                                                      const void *input,
                                                      void *output,
                                                      size_t len);

// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_grouped_layernorm_i8_a3(const uint32_t *words,
                                                      size_t word_count,
                                                      const void *input,
                                                      void *output,
                                                      size_t len);

// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_grouped_layernorm_i8_a4(const uint32_t *words,
                                                      size_t word_count,
                                                      const void *input,
                                                      void *output,
                                                      size_t len);

// The operator's kernel for GroupedLayerNorm in `i16`.
dynorm_status dynorm_operator_grouped_layernorm_i16(const uint32_t *words,
                                                    size_t word_count,
                                                    const void *input,
                                                    void *output,
                                                    size_t len);

// The operator's kernel for GroupedLayerNorm in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_grouped_layernorm_i16_a0(const uint32_t *words,
                                                       size_t word_count,
                                                       const void *input,
                                                       void *output,
                                                       size_t len);

// The operator's kernel for GroupedLayerNorm in `i16`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_grouped_layernorm_i16_a1(const uint32_t *words,
                                                       size_t word_count,
                                                       const void *input,
                                                       void *output,
                                                       size_t len);

// The operator's kernel for GroupedLayerNorm in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_grouped_layernorm_i16_a3(const uint32_t *words,
                                                       size_t word_count,
                                                       const void *input,
                                                       void *output,
                                                       size_t len);

// The operator's kernel for GroupedLayerNorm in `i16_i8`.
dynorm_status dynorm_operator_grouped_layernorm_i16_i8(const uint32_t *words,
                                                       size_t word_count,
                                                       const void *input,
                                                       void *output,
                                                       size_t len);

// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_grouped_layernorm_i16_i8_a0(const uint32_t *words,
                                                          size_t word_count,
                                                          const void *input,
                                                          void *output,
                                                          size_t len);

// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_grouped_layernorm_i16_i8_a1(const uint32_t *words,
                                                          size_t word_count,
                                                          const void *input,
                                                          void *output,
                                                          size_t len);

// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_grouped_layernorm_i16_i8_a3(const uint32_t *words,
                                                          size_t word_count,
                                                          const void *input,
                                                          void *output,
                                                          size_t len);

// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_grouped_layernorm_i16_i8_a4(const uint32_t *words,
                                                          size_t word_count,
                                                          const void *input,
                                                          void *output,
                                                          size_t len);

// GroupNorm on f32, with f32 weights, in the Precise tier.
dynorm_status dynorm_groupnorm_f32(const struct dynorm_grouped_layer *layer,
                                   const float *input,
                                   float *output,
                                   size_t len);

// GroupNorm on f32, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_groupnorm_f32_in_place(const struct dynorm_grouped_layer *layer,
                                            float *values,
                                            size_t len);

// GroupNorm on f32, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_f32_channels_first(const struct dynorm_grouped_layer *layer,
                                                  const float *input,
                                                  float *output,
                                                  size_t len);

// GroupNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_f32_residual(const struct dynorm_grouped_layer *layer,
                                            const float *input,
                                            float *residual,
                                            float *output,
                                            size_t len);

// GroupNorm on f32, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_groupnorm_f32_to_i8(const struct dynorm_grouped_layer *layer,
                                         const float *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// GroupNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_f32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                  const float *input,
                                                  float *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// GroupNorm on f16, with f16 weights, in the Precise tier.
dynorm_status dynorm_groupnorm_f16(const struct dynorm_grouped_layer *layer,
                                   const uint16_t *input,
                                   uint16_t *output,
                                   size_t len);

// GroupNorm on f16, with f16 weights, in the Precise tier, in place.
dynorm_status dynorm_groupnorm_f16_in_place(const struct dynorm_grouped_layer *layer,
                                            uint16_t *values,
                                            size_t len);

// GroupNorm on f16, with f16 weights, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_f16_channels_first(const struct dynorm_grouped_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *output,
                                                  size_t len);

// GroupNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_f16_residual(const struct dynorm_grouped_layer *layer,
                                            const uint16_t *input,
                                            uint16_t *residual,
                                            uint16_t *output,
                                            size_t len);

// GroupNorm on f16, with f16 weights, in the Precise tier, to i8.
dynorm_status dynorm_groupnorm_f16_to_i8(const struct dynorm_grouped_layer *layer,
                                         const uint16_t *input,
                                         int8_t *output,
                                         const struct dynorm_scales *scales,
                                         size_t len);

// GroupNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_f16_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  int8_t *output,
                                                  const struct dynorm_scales *scales,
                                                  size_t len);

// GroupNorm on f16, with f32 weights, in the Precise tier.
dynorm_status dynorm_groupnorm_f16_wf32(const struct dynorm_grouped_layer *layer,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// GroupNorm on f16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_groupnorm_f16_wf32_in_place(const struct dynorm_grouped_layer *layer,
                                                 uint16_t *values,
                                                 size_t len);

// GroupNorm on f16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_f16_wf32_channels_first(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *output,
                                                       size_t len);

// GroupNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_f16_wf32_residual(const struct dynorm_grouped_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 uint16_t *output,
                                                 size_t len);

// GroupNorm on f16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_groupnorm_f16_wf32_to_i8(const struct dynorm_grouped_layer *layer,
                                              const uint16_t *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// GroupNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_f16_wf32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// GroupNorm on bf16, with bf16 weights, in the Precise tier.
dynorm_status dynorm_groupnorm_bf16(const struct dynorm_grouped_layer *layer,
                                    const uint16_t *input,
                                    uint16_t *output,
                                    size_t len);

// GroupNorm on bf16, with bf16 weights, in the Precise tier, in place.
dynorm_status dynorm_groupnorm_bf16_in_place(const struct dynorm_grouped_layer *layer,
                                             uint16_t *values,
                                             size_t len);

// GroupNorm on bf16, with bf16 weights, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_bf16_channels_first(const struct dynorm_grouped_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *output,
                                                   size_t len);

// GroupNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_bf16_residual(const struct dynorm_grouped_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *residual,
                                             uint16_t *output,
                                             size_t len);

// GroupNorm on bf16, with bf16 weights, in the Precise tier, to i8.
dynorm_status dynorm_groupnorm_bf16_to_i8(const struct dynorm_grouped_layer *layer,
                                          const uint16_t *input,
                                          int8_t *output,
                                          const struct dynorm_scales *scales,
                                          size_t len);

// GroupNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_bf16_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                   const uint16_t *input,
                                                   uint16_t *residual,
                                                   int8_t *output,
                                                   const struct dynorm_scales *scales,
                                                   size_t len);

// GroupNorm on bf16, with f32 weights, in the Precise tier.
dynorm_status dynorm_groupnorm_bf16_wf32(const struct dynorm_grouped_layer *layer,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// GroupNorm on bf16, with f32 weights, in the Precise tier, in place.
dynorm_status dynorm_groupnorm_bf16_wf32_in_place(const struct dynorm_grouped_layer *layer,
                                                  uint16_t *values,
                                                  size_t len);

// GroupNorm on bf16, with f32 weights, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_bf16_wf32_channels_first(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *output,
                                                        size_t len);

// GroupNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_bf16_wf32_residual(const struct dynorm_grouped_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  uint16_t *output,
                                                  size_t len);

// GroupNorm on bf16, with f32 weights, in the Precise tier, to i8.
dynorm_status dynorm_groupnorm_bf16_wf32_to_i8(const struct dynorm_grouped_layer *layer,
                                               const uint16_t *input,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// GroupNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_bf16_wf32_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        int8_t *output,
                                                        const struct dynorm_scales *scales,
                                                        size_t len);

// A prepared GroupNorm from i8 to i8, in the Precise tier.
dynorm_status dynorm_groupnorm_i8(const uint32_t *words,
                                  size_t word_count,
                                  const int8_t *input,
                                  int8_t *output,
                                  size_t len);

// A prepared GroupNorm from i8 to i8, in the Precise tier, in place.
dynorm_status dynorm_groupnorm_i8_in_place(const uint32_t *words,
                                           size_t word_count,
                                           int8_t *values,
                                           size_t len);

// A prepared GroupNorm from i8 to i8, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_i8_channels_first(const uint32_t *words,
                                                 size_t word_count,
                                                 const int8_t *input,
                                                 int8_t *output,
                                                 size_t len);

// A prepared GroupNorm from i8 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_i8_residual(const uint32_t *words,
                                           size_t word_count,
                                           const int8_t *input,
                                           int8_t *residual,
                                           int8_t *output,
                                           size_t len);

// A prepared GroupNorm from i16 to i16, in the Precise tier.
dynorm_status dynorm_groupnorm_i16(const uint32_t *words,
                                   size_t word_count,
                                   const int16_t *input,
                                   int16_t *output,
                                   size_t len);

// A prepared GroupNorm from i16 to i16, in the Precise tier, in place.
dynorm_status dynorm_groupnorm_i16_in_place(const uint32_t *words,
                                            size_t word_count,
                                            int16_t *values,
                                            size_t len);

// A prepared GroupNorm from i16 to i16, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_i16_channels_first(const uint32_t *words,
                                                  size_t word_count,
                                                  const int16_t *input,
                                                  int16_t *output,
                                                  size_t len);

// A prepared GroupNorm from i16 to i16, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_i16_residual(const uint32_t *words,
                                            size_t word_count,
                                            const int16_t *input,
                                            int16_t *residual,
                                            int16_t *output,
                                            size_t len);

// A prepared GroupNorm from i16 to i8, in the Precise tier.
dynorm_status dynorm_groupnorm_i16_i8(const uint32_t *words,
                                      size_t word_count,
                                      const int16_t *input,
                                      int8_t *output,
                                      size_t len);

// A prepared GroupNorm from i16 to i8, in the Precise tier, channels first.
dynorm_status dynorm_groupnorm_i16_i8_channels_first(const uint32_t *words,
                                                     size_t word_count,
                                                     const int16_t *input,
                                                     int8_t *output,
                                                     size_t len);

// A prepared GroupNorm from i16 to i8, in the Precise tier, after `residual += input`.
dynorm_status dynorm_groupnorm_i16_i8_residual(const uint32_t *words,
                                               size_t word_count,
                                               const int16_t *input,
                                               int16_t *residual,
                                               int8_t *output,
                                               size_t len);

// GroupNorm on f32, with f32 weights, in the Fast tier.
dynorm_status dynorm_groupnorm_f32_fast(const struct dynorm_grouped_layer *layer,
                                        const float *input,
                                        float *output,
                                        size_t len);

// GroupNorm on f32, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_groupnorm_f32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                 float *values,
                                                 size_t len);

// GroupNorm on f32, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_f32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                       const float *input,
                                                       float *output,
                                                       size_t len);

// GroupNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_f32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                 const float *input,
                                                 float *residual,
                                                 float *output,
                                                 size_t len);

// GroupNorm on f32, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_groupnorm_f32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                              const float *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// GroupNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_f32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                       const float *input,
                                                       float *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// GroupNorm on f16, with f16 weights, in the Fast tier.
dynorm_status dynorm_groupnorm_f16_fast(const struct dynorm_grouped_layer *layer,
                                        const uint16_t *input,
                                        uint16_t *output,
                                        size_t len);

// GroupNorm on f16, with f16 weights, in the Fast tier, in place.
dynorm_status dynorm_groupnorm_f16_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                 uint16_t *values,
                                                 size_t len);

// GroupNorm on f16, with f16 weights, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_f16_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *output,
                                                       size_t len);

// GroupNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_f16_fast_residual(const struct dynorm_grouped_layer *layer,
                                                 const uint16_t *input,
                                                 uint16_t *residual,
                                                 uint16_t *output,
                                                 size_t len);

// GroupNorm on f16, with f16 weights, in the Fast tier, to i8.
dynorm_status dynorm_groupnorm_f16_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                              const uint16_t *input,
                                              int8_t *output,
                                              const struct dynorm_scales *scales,
                                              size_t len);

// GroupNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_f16_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       int8_t *output,
                                                       const struct dynorm_scales *scales,
                                                       size_t len);

// GroupNorm on f16, with f32 weights, in the Fast tier.
dynorm_status dynorm_groupnorm_f16_wf32_fast(const struct dynorm_grouped_layer *layer,
                                             const uint16_t *input,
                                             uint16_t *output,
                                             size_t len);

// GroupNorm on f16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_groupnorm_f16_wf32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                      uint16_t *values,
                                                      size_t len);

// GroupNorm on f16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_f16_wf32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                            const uint16_t *input,
                                                            uint16_t *output,
                                                            size_t len);

// GroupNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_f16_wf32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                      const uint16_t *input,
                                                      uint16_t *residual,
                                                      uint16_t *output,
                                                      size_t len);

// GroupNorm on f16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_groupnorm_f16_wf32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                   const uint16_t *input,
                                                   int8_t *output,
                                                   const struct dynorm_scales *scales,
                                                   size_t len);

// GroupNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_f16_wf32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                            const uint16_t *input,
                                                            uint16_t *residual,
                                                            int8_t *output,
                                                            const struct dynorm_scales *scales,
                                                            size_t len);

// GroupNorm on bf16, with bf16 weights, in the Fast tier.
dynorm_status dynorm_groupnorm_bf16_fast(const struct dynorm_grouped_layer *layer,
                                         const uint16_t *input,
                                         uint16_t *output,
                                         size_t len);

// GroupNorm on bf16, with bf16 weights, in the Fast tier, in place.
dynorm_status dynorm_groupnorm_bf16_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                  uint16_t *values,
                                                  size_t len);

// GroupNorm on bf16, with bf16 weights, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_bf16_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *output,
                                                        size_t len);

// GroupNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_bf16_fast_residual(const struct dynorm_grouped_layer *layer,
                                                  const uint16_t *input,
                                                  uint16_t *residual,
                                                  uint16_t *output,
                                                  size_t len);

// GroupNorm on bf16, with bf16 weights, in the Fast tier, to i8.
dynorm_status dynorm_groupnorm_bf16_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                               const uint16_t *input,
                                               int8_t *output,
                                               const struct dynorm_scales *scales,
                                               size_t len);

// GroupNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_bf16_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                        const uint16_t *input,
                                                        uint16_t *residual,
                                                        int8_t *output,
                                                        const struct dynorm_scales *scales,
                                                        size_t len);

// GroupNorm on bf16, with f32 weights, in the Fast tier.
dynorm_status dynorm_groupnorm_bf16_wf32_fast(const struct dynorm_grouped_layer *layer,
                                              const uint16_t *input,
                                              uint16_t *output,
                                              size_t len);

// GroupNorm on bf16, with f32 weights, in the Fast tier, in place.
dynorm_status dynorm_groupnorm_bf16_wf32_fast_in_place(const struct dynorm_grouped_layer *layer,
                                                       uint16_t *values,
                                                       size_t len);

// GroupNorm on bf16, with f32 weights, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_bf16_wf32_fast_channels_first(const struct dynorm_grouped_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *output,
                                                             size_t len);

// GroupNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_bf16_wf32_fast_residual(const struct dynorm_grouped_layer *layer,
                                                       const uint16_t *input,
                                                       uint16_t *residual,
                                                       uint16_t *output,
                                                       size_t len);

// GroupNorm on bf16, with f32 weights, in the Fast tier, to i8.
dynorm_status dynorm_groupnorm_bf16_wf32_fast_to_i8(const struct dynorm_grouped_layer *layer,
                                                    const uint16_t *input,
                                                    int8_t *output,
                                                    const struct dynorm_scales *scales,
                                                    size_t len);

// GroupNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
dynorm_status dynorm_groupnorm_bf16_wf32_fast_residual_to_i8(const struct dynorm_grouped_layer *layer,
                                                             const uint16_t *input,
                                                             uint16_t *residual,
                                                             int8_t *output,
                                                             const struct dynorm_scales *scales,
                                                             size_t len);

// A prepared GroupNorm from i8 to i8, in the Fast tier.
dynorm_status dynorm_groupnorm_i8_fast(const uint32_t *words,
                                       size_t word_count,
                                       const int8_t *input,
                                       int8_t *output,
                                       size_t len);

// A prepared GroupNorm from i8 to i8, in the Fast tier, in place.
dynorm_status dynorm_groupnorm_i8_fast_in_place(const uint32_t *words,
                                                size_t word_count,
                                                int8_t *values,
                                                size_t len);

// A prepared GroupNorm from i8 to i8, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_i8_fast_channels_first(const uint32_t *words,
                                                      size_t word_count,
                                                      const int8_t *input,
                                                      int8_t *output,
                                                      size_t len);

// A prepared GroupNorm from i8 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_i8_fast_residual(const uint32_t *words,
                                                size_t word_count,
                                                const int8_t *input,
                                                int8_t *residual,
                                                int8_t *output,
                                                size_t len);

// A prepared GroupNorm from i16 to i16, in the Fast tier.
dynorm_status dynorm_groupnorm_i16_fast(const uint32_t *words,
                                        size_t word_count,
                                        const int16_t *input,
                                        int16_t *output,
                                        size_t len);

// A prepared GroupNorm from i16 to i16, in the Fast tier, in place.
dynorm_status dynorm_groupnorm_i16_fast_in_place(const uint32_t *words,
                                                 size_t word_count,
                                                 int16_t *values,
                                                 size_t len);

// A prepared GroupNorm from i16 to i16, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_i16_fast_channels_first(const uint32_t *words,
                                                       size_t word_count,
                                                       const int16_t *input,
                                                       int16_t *output,
                                                       size_t len);

// A prepared GroupNorm from i16 to i16, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_i16_fast_residual(const uint32_t *words,
                                                 size_t word_count,
                                                 const int16_t *input,
                                                 int16_t *residual,
                                                 int16_t *output,
                                                 size_t len);

// A prepared GroupNorm from i16 to i8, in the Fast tier.
dynorm_status dynorm_groupnorm_i16_i8_fast(const uint32_t *words,
                                           size_t word_count,
                                           const int16_t *input,
                                           int8_t *output,
                                           size_t len);

// A prepared GroupNorm from i16 to i8, in the Fast tier, channels first.
dynorm_status dynorm_groupnorm_i16_i8_fast_channels_first(const uint32_t *words,
                                                          size_t word_count,
                                                          const int16_t *input,
                                                          int8_t *output,
                                                          size_t len);

// A prepared GroupNorm from i16 to i8, in the Fast tier, after `residual += input`.
dynorm_status dynorm_groupnorm_i16_i8_fast_residual(const uint32_t *words,
                                                    size_t word_count,
                                                    const int16_t *input,
                                                    int16_t *residual,
                                                    int8_t *output,
                                                    size_t len);

// The operator's kernel for GroupNorm in `f32`.
dynorm_status dynorm_operator_groupnorm_f32(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for GroupNorm in `i8`.
dynorm_status dynorm_operator_groupnorm_i8(const uint32_t *words,
                                           size_t word_count,
                                           const void *input,
                                           void *output,
                                           size_t len);

// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_groupnorm_i8_a0(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_groupnorm_i8_a1(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_groupnorm_i8_a3(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_groupnorm_i8_a4(const uint32_t *words,
                                              size_t word_count,
                                              const void *input,
                                              void *output,
                                              size_t len);

// The operator's kernel for GroupNorm in `i16`.
dynorm_status dynorm_operator_groupnorm_i16(const uint32_t *words,
                                            size_t word_count,
                                            const void *input,
                                            void *output,
                                            size_t len);

// The operator's kernel for GroupNorm in `i16`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_groupnorm_i16_a0(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for GroupNorm in `i16`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_groupnorm_i16_a1(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for GroupNorm in `i16`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_groupnorm_i16_a3(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for GroupNorm in `i16_i8`.
dynorm_status dynorm_operator_groupnorm_i16_i8(const uint32_t *words,
                                               size_t word_count,
                                               const void *input,
                                               void *output,
                                               size_t len);

// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_groupnorm_i16_i8_a0(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_groupnorm_i16_i8_a1(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_groupnorm_i16_i8_a3(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_groupnorm_i16_i8_a4(const uint32_t *words,
                                                  size_t word_count,
                                                  const void *input,
                                                  void *output,
                                                  size_t len);

// The operator's kernel for GroupNorm in `f32`, with the channels first.
dynorm_status dynorm_operator_groupnorm_f32_channels_first(const uint32_t *words,
                                                           size_t word_count,
                                                           const void *input,
                                                           void *output,
                                                           size_t len);

// The operator's kernel for GroupNorm in `i8`, with the channels first.
dynorm_status dynorm_operator_groupnorm_i8_channels_first(const uint32_t *words,
                                                          size_t word_count,
                                                          const void *input,
                                                          void *output,
                                                          size_t len);

// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_groupnorm_i8_channels_first_a0(const uint32_t *words,
                                                             size_t word_count,
                                                             const void *input,
                                                             void *output,
                                                             size_t len);

// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_groupnorm_i8_channels_first_a1(const uint32_t *words,
                                                             size_t word_count,
                                                             const void *input,
                                                             void *output,
                                                             size_t len);

// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_groupnorm_i8_channels_first_a3(const uint32_t *words,
                                                             size_t word_count,
                                                             const void *input,
                                                             void *output,
                                                             size_t len);

// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_groupnorm_i8_channels_first_a4(const uint32_t *words,
                                                             size_t word_count,
                                                             const void *input,
                                                             void *output,
                                                             size_t len);

// The operator's kernel for GroupNorm in `i16`, with the channels first.
dynorm_status dynorm_operator_groupnorm_i16_channels_first(const uint32_t *words,
                                                           size_t word_count,
                                                           const void *input,
                                                           void *output,
                                                           size_t len);

// The operator's kernel for GroupNorm in `i16`, with the channels first. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_groupnorm_i16_channels_first_a0(const uint32_t *words,
                                                              size_t word_count,
                                                              const void *input,
                                                              void *output,
                                                              size_t len);

// The operator's kernel for GroupNorm in `i16`, with the channels first. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_groupnorm_i16_channels_first_a1(const uint32_t *words,
                                                              size_t word_count,
                                                              const void *input,
                                                              void *output,
                                                              size_t len);

// The operator's kernel for GroupNorm in `i16`, with the channels first. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_groupnorm_i16_channels_first_a3(const uint32_t *words,
                                                              size_t word_count,
                                                              const void *input,
                                                              void *output,
                                                              size_t len);

// The operator's kernel for GroupNorm in `i16_i8`, with the channels first.
dynorm_status dynorm_operator_groupnorm_i16_i8_channels_first(const uint32_t *words,
                                                              size_t word_count,
                                                              const void *input,
                                                              void *output,
                                                              size_t len);

// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 0.
dynorm_status dynorm_operator_groupnorm_i16_i8_channels_first_a0(const uint32_t *words,
                                                                 size_t word_count,
                                                                 const void *input,
                                                                 void *output,
                                                                 size_t len);

// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 1.
dynorm_status dynorm_operator_groupnorm_i16_i8_channels_first_a1(const uint32_t *words,
                                                                 size_t word_count,
                                                                 const void *input,
                                                                 void *output,
                                                                 size_t len);

// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 3.
dynorm_status dynorm_operator_groupnorm_i16_i8_channels_first_a3(const uint32_t *words,
                                                                 size_t word_count,
                                                                 const void *input,
                                                                 void *output,
                                                                 size_t len);

// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 4.
dynorm_status dynorm_operator_groupnorm_i16_i8_channels_first_a4(const uint32_t *words,
                                                                 size_t word_count,
                                                                 const void *input,
                                                                 void *output,
                                                                 size_t len);

// Checks an operator's words against its tensors, and stores in `chosen` the one of `kernels` that
// runs them. A program links only the kernels that it lists.
dynorm_status dynorm_operator_prepare(const uint32_t *words,
                                      size_t word_count,
                                      const struct dynorm_operand *input,
                                      const struct dynorm_operand *output,
                                      const dynorm_kernel *kernels,
                                      size_t kernel_count,
                                      dynorm_kernel *chosen);

// Prepares a layer from i8 to i8, for either tier. It writes `DYNORM_PREPARED_LEN` words, the same on
// every machine, and borrows nothing. `capacity` is the number of words at `words`.
dynorm_status dynorm_prepare_i8(const struct dynorm_layer *layer,
                                struct dynorm_quantization input,
                                struct dynorm_quantization output,
                                uint32_t *words,
                                size_t capacity);

// As `dynorm_prepare_i8`, from i16 to i16.
dynorm_status dynorm_prepare_i16(const struct dynorm_layer *layer,
                                 struct dynorm_quantization input,
                                 struct dynorm_quantization output,
                                 uint32_t *words,
                                 size_t capacity);

// As `dynorm_prepare_i8`, from i16 to i8.
dynorm_status dynorm_prepare_i16_i8(const struct dynorm_layer *layer,
                                    struct dynorm_quantization input,
                                    struct dynorm_quantization output,
                                    uint32_t *words,
                                    size_t capacity);

// As `dynorm_prepare_i8`, for a layer with groups, each of at most 65,536 values.
dynorm_status dynorm_prepare_grouped_i8(const struct dynorm_grouped_layer *layer,
                                        struct dynorm_quantization input,
                                        struct dynorm_quantization output,
                                        uint32_t *words,
                                        size_t capacity);

// As `dynorm_prepare_i16`, for a layer with groups, each of at most 65,536 values.
dynorm_status dynorm_prepare_grouped_i16(const struct dynorm_grouped_layer *layer,
                                         struct dynorm_quantization input,
                                         struct dynorm_quantization output,
                                         uint32_t *words,
                                         size_t capacity);

// As `dynorm_prepare_i16_i8`, for a layer with groups, each of at most 65,536 values.
dynorm_status dynorm_prepare_grouped_i16_i8(const struct dynorm_grouped_layer *layer,
                                            struct dynorm_quantization input,
                                            struct dynorm_quantization output,
                                            uint32_t *words,
                                            size_t capacity);

// As `dynorm_prepare_i8`, in format version 2, which is faster and often smaller. It stores the number of
// words that it wrote in `word_count`, which is at most `DYNORM_PREPARED_LEN`.
dynorm_status dynorm_prepare_i8_v2(const struct dynorm_layer *layer,
                                   struct dynorm_quantization input,
                                   struct dynorm_quantization output,
                                   uint32_t *words,
                                   size_t capacity,
                                   size_t *word_count);

// As `dynorm_prepare_i16`, in format version 2.
dynorm_status dynorm_prepare_i16_v2(const struct dynorm_layer *layer,
                                    struct dynorm_quantization input,
                                    struct dynorm_quantization output,
                                    uint32_t *words,
                                    size_t capacity,
                                    size_t *word_count);

// As `dynorm_prepare_i16_i8`, in format version 2.
dynorm_status dynorm_prepare_i16_i8_v2(const struct dynorm_layer *layer,
                                       struct dynorm_quantization input,
                                       struct dynorm_quantization output,
                                       uint32_t *words,
                                       size_t capacity,
                                       size_t *word_count);

// As `dynorm_prepare_grouped_i8`, in format version 2.
dynorm_status dynorm_prepare_grouped_i8_v2(const struct dynorm_grouped_layer *layer,
                                           struct dynorm_quantization input,
                                           struct dynorm_quantization output,
                                           uint32_t *words,
                                           size_t capacity,
                                           size_t *word_count);

// As `dynorm_prepare_grouped_i16`, in format version 2.
dynorm_status dynorm_prepare_grouped_i16_v2(const struct dynorm_grouped_layer *layer,
                                            struct dynorm_quantization input,
                                            struct dynorm_quantization output,
                                            uint32_t *words,
                                            size_t capacity,
                                            size_t *word_count);

// As `dynorm_prepare_grouped_i16_i8`, in format version 2.
dynorm_status dynorm_prepare_grouped_i16_i8_v2(const struct dynorm_grouped_layer *layer,
                                               struct dynorm_quantization input,
                                               struct dynorm_quantization output,
                                               uint32_t *words,
                                               size_t capacity,
                                               size_t *word_count);

// A short text for a status. It is never null.
const char *dynorm_status_text(int32_t status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DYNORM_H */
