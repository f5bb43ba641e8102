// Just what the operator uses of LiteRT Micro's interface, whose headers are in no package registry.
// The other headers in this folder include this one.
#ifndef STAND_IN_H
#define STAND_IN_H

#include <stddef.h>
#include <stdint.h>

// Newer releases declare their C types in a namespace.
#ifdef TYPES_IN_NAMESPACE
namespace tflite {
namespace micro {
#endif

enum TfLiteStatus { kTfLiteOk, kTfLiteError };
enum TfLiteType { kTfLiteFloat32, kTfLiteInt8, kTfLiteInt16, kTfLiteInt32 };
enum TfLiteAllocationType { kTfLiteArenaRw, kTfLiteMmapRo };

struct TfLiteIntArray {
  int size;
  int data[4];
};

struct TfLiteTensor {
  TfLiteType type;
  struct { void* data; } data;
  TfLiteIntArray* dims;
  struct { float scale; int32_t zero_point; } params;
  TfLiteAllocationType allocation_type;
};
using TfLiteEvalTensor = TfLiteTensor;

struct TfLiteNode {
  TfLiteIntArray *inputs, *outputs;
  void* user_data;
};

// Here it is its own MicroContext. Its arena has room for one node.
struct TfLiteContext {
  TfLiteTensor* tensors;
  int borrowed;
  size_t arena_bytes;
  void* persistent[4];
  uint32_t scratch[64];

  void* AllocatePersistentBuffer(TfLiteContext*, size_t bytes) { return arena_bytes += bytes, persistent; }
  TfLiteStatus RequestScratchBufferInArena(TfLiteContext*, size_t bytes, int* index) {
    arena_bytes += bytes, *index = 7;
    return bytes <= sizeof scratch ? kTfLiteOk : kTfLiteError;
  }
  void* GetScratchBuffer(TfLiteContext*, int index) { return index == 7 ? scratch : nullptr; }

  TfLiteTensor* AllocateTempInputTensor(TfLiteNode* node, int place) { return Borrow(node->inputs->data[place]); }
  TfLiteTensor* AllocateTempOutputTensor(TfLiteNode* node, int place) { return Borrow(node->outputs->data[place]); }
  void DeallocateTempTfLiteTensor(TfLiteTensor*) { borrowed--; }
  TfLiteTensor* Borrow(int index) { return index < 0 ? nullptr : (borrowed++, &tensors[index]); }
};

#ifndef TYPES_IN_NAMESPACE
namespace tflite {
namespace micro {
#endif

using Callback = TfLiteStatus (*)(TfLiteContext*, TfLiteNode*);
struct Registration {
  Callback prepare, invoke;
};

inline Registration RegisterOp(void*, Callback prepare, Callback invoke) { return {prepare, invoke}; }

inline const TfLiteEvalTensor* GetEvalInput(TfLiteContext* context, TfLiteNode* node, int place) {
  return &context->tensors[node->inputs->data[place]];
}

inline TfLiteEvalTensor* GetEvalOutput(TfLiteContext* context, TfLiteNode* node, int place) {
  return &context->tensors[node->outputs->data[place]];
}

struct Resolver {
  const char* name;
  Registration registration;

  // In older releases this pointer is not `const`.
  TfLiteStatus AddCustom(const char* new_name, Registration* added) {
    name = new_name;
    registration = *added;
    return kTfLiteOk;
  }
};

using Context = TfLiteContext;
}  // namespace micro

inline micro::Context* GetMicroContext(micro::Context* context) { return context; }

template <unsigned kSlots>
using MicroMutableOpResolver = micro::Resolver;
}  // namespace tflite

void MicroPrintf(const char* format, ...);

#endif
