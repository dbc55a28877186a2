import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_every_public_function_refuses_nonsense_clearly(tmp_path):
    pytest.importorskip("resource", reason="Windows cannot cap a process's memory this way")
    script, environment = (
        Path(__file__).with_name("try_bad_input.py"),
        {**os.environ, "OPENBLAS_NUM_THREADS": "1"},
    )
    result = subprocess.run(
        [sys.executable, script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (result.stdout, result.stderr, result.returncode) == ("", "", 0)
