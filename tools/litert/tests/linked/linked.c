// The library loads, and has the functions of its header. The Python tests run it on LiteRT.
#include <stdlib.h>

#include "dynorm_litert.h"

int main(void) {
    struct TfLiteDelegate *delegate = dynorm_litert_create_delegate();
    int status = delegate ? EXIT_SUCCESS : EXIT_FAILURE;
    dynorm_litert_delete_delegate(delegate);
    dynorm_litert_delete_delegate(NULL);
    return status;
}
