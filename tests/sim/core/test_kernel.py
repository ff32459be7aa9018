import os
import shutil
import subprocess
import sys
from pathlib import Path

import sim

SIM = Path(sim.__file__).parent
RIDE = """
from sim.core.kernel import compiled, missing_from_cache
from sim.toy.entry import entry
print(missing_from_cache(entry), compiled(entry, 1.0)(1.0))
"""


def toy_project(folder, factor):
    """A discipline whose entry calls a kernel in another file."""
    shutil.copytree(SIM / "core", folder / "sim" / "core", dirs_exist_ok=True)
    toy = folder / "sim" / "toy"
    toy.mkdir(exist_ok=True)
    (folder / "sim" / "__init__.py").touch()
    shutil.copy(SIM / "kernel_cache.py", folder / "sim")
    (toy / "callee.py").write_text(
        f"from sim.core.kernel import kernel\n@kernel\ndef f(x): return {factor} * x\n"
    )
    if not (toy / "entry.py").exists():
        (toy / "entry.py").write_text("from sim.toy.callee import f\ndef entry(x): return f(x)\n")


def ride(folder, cache="cache"):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / cache), "NUMBA_DISABLE_JIT": "0"}
    command = [sys.executable, "-B", "-c", RIDE]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True).stdout.strip()


def test_the_cache_is_used_until_a_callee_in_another_file_changes(tmp_path):
    toy_project(tmp_path, 2)
    assert [ride(tmp_path), ride(tmp_path)] == ["True 2.0", "False 2.0"]
    toy_project(tmp_path, 3)
    assert ride(tmp_path) == "True 3.0"


def test_a_truncated_cache_is_thrown_away(tmp_path):
    toy_project(tmp_path, 2)
    ride(tmp_path)
    for file in (tmp_path / "cache").rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:40])
    assert [ride(tmp_path), ride(tmp_path)] == ["False 2.0", "True 2.0"]


def test_kernels_compile_where_no_cache_can_be_made(tmp_path):
    toy_project(tmp_path, 2)
    (tmp_path / "file").touch()
    assert ride(tmp_path, cache="file/cache") == "False 2.0"
    assert not list(tmp_path.rglob("*.nbc"))
