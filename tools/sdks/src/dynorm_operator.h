// The header that the rewriter writes beside a model includes this.
#include "../litert-micro/dynorm_operator.h"
