// Tells the linker which archive the board's flags ask for. The scripts in the folders here compare it with theirs.
#include "../include/dynorm_archive.h"

#ifdef DYNORM_ARCHIVE_NUMBER
#define QUOTED(text) #text
#define VALUE_OF(macro) QUOTED(macro)
__asm__(".globl dynorm_archive_number\n.set dynorm_archive_number, " VALUE_OF(DYNORM_ARCHIVE_NUMBER));
#else
#error "dynorm has no archive for this board's core and float ABI. Its docs/c.md lists the archives, and tells how to build one."
#endif
