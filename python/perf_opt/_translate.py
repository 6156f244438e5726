"""The wheel's perf-translate, which runs in the library that the package has anyway."""

import ctypes
import os
import signal
import sys

from . import _capi


def main() -> int:
    # Python would hold an interrupt back until the call ends.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    arguments = (ctypes.c_char_p * len(sys.argv))(*map(os.fsencode, sys.argv))
    return int(_capi.library.perfTranslateMain(len(arguments), arguments))
