// Arduino puts only this folder on the include path.
#include "../include/dynorm.h"
