"""Has PlatformIO link the archive that suits the board's compiler flags."""

import re
import subprocess
from pathlib import Path

from SCons.Script import DefaultEnvironment

firmware = DefaultEnvironment()
# SCons runs a script in its own folder.
root = Path.cwd().parent
command = [str(word) for word in firmware.subst_list("$CC $CFLAGS $CCFLAGS")[0]]
command[0] = firmware.WhereIs(command[0]) or command[0]
command += ["-E", "-dM", "-x", "c", str(root / "include" / "dynorm_archive.h")]
macros = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

# Where no archive suits, src/archive.c says so as it is compiled.
if archive := re.search(r'#define DYNORM_ARCHIVE "(.+)"', macros):
    print(f"dynorm: the archive is {archive[1]}")
    firmware.Append(LIBS=[firmware.File(str(root / "lib" / archive[1] / "libdynorm.a")), "m"])
