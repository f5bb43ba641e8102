// dynorm's delegate for ordinary LiteRT, which runs the DYNORM operators of a rewritten model.
// docs/litert.md is the manual.
//
// Link libdynorm_litert.so. It is also an external delegate, which any binding can load by its path.

#ifndef DYNORM_LITERT_H
#define DYNORM_LITERT_H

#ifdef __cplusplus
extern "C" {
#endif

struct TfLiteDelegate;

// A delegate for `ModifyGraphWithDelegate` or `TfLiteInterpreterOptionsAddDelegate`. It has no state, so
// any number of interpreters may share it, and it must outlive them.
struct TfLiteDelegate *dynorm_litert_create_delegate(void);

// Frees a delegate. It ignores a null pointer.
void dynorm_litert_delete_delegate(struct TfLiteDelegate *delegate);

#ifdef __cplusplus
}
#endif

#endif
