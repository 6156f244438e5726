"""Python runs this in each process that `python -m perf_opt.triton` starts, workers too."""

import importlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType


def _install(module: ModuleType) -> None:
    try:
        # The package itself may be what is importing Triton, and so have no names yet.
        from perf_opt.triton._install import CATCH_VARIABLE, INSTALL_VARIABLE, install

        if CATCH_VARIABLE in os.environ:
            from perf_opt.triton._tune.catch import catch_launches

            catch_launches(**json.loads(os.environ[CATCH_VARIABLE]))
        else:
            install(**json.loads(os.environ[INSTALL_VARIABLE]))
    except Exception as error:
        print(f"warning: perf_opt leaves autotuning to Triton: {error!r}", file=sys.stderr)


def _run_hidden_namesake() -> None:
    """Python imports only the first sitecustomize on its path, and the user may have one."""
    folder = Path(__file__).parent
    sys.path[:] = [each for each in sys.path if Path(each) != folder]
    this_module = sys.modules.pop(__name__)
    try:
        importlib.import_module(__name__)
    except ModuleNotFoundError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, this_module)


# A child may be the Python of another environment.
with suppress(ImportError):
    from perf_opt._imports import when_imported
    from perf_opt._torch_private import SEAMS

    # One of these may be what imports Triton, and `install` must then wait for its end.
    for seam in SEAMS:
        when_imported(seam.module, lambda module: None)
    # Not at once: a script may set Triton's environment variables before it imports it.
    when_imported("triton", _install)
_run_hidden_namesake()
