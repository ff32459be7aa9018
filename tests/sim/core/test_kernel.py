import os
import runpy
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from unittest.mock import Mock

import numba
import pytest
from llvmlite import binding as llvm

import sim
from sim import kernel_cache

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
        f"from sim.core.kernel import kernel\n@kernel\ndef f(x): return {factor} * x\n", "utf-8"
    )
    if not (toy / "entry.py").exists():
        (toy / "entry.py").write_text("from sim.toy.callee import f\ndef entry(x): return f(x)\n", "utf-8")


def ride(folder, cache="cache"):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / cache), "NUMBA_DISABLE_JIT": "0"}
    command = [sys.executable, "-B", "-c", RIDE]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    ).stdout.strip()


def test_the_cache_is_used_until_a_callee_in_another_file_changes(tmp_path):
    toy_project(tmp_path, 2)
    assert [ride(tmp_path), ride(tmp_path)] == ["True 2.0", "False 2.0"]
    toy_project(tmp_path, 3)
    assert ride(tmp_path) == "True 3.0"


@pytest.mark.parametrize("change", ["Python", "numba", "processor", "features", "source's date", "place"])
def test_a_kernel_that_numba_would_compile_again_is_missing(tmp_path, monkeypatch, change):
    def toy_in(folder):
        folder.mkdir(exist_ok=True)
        (folder / "toy.py").write_text("def entry(x): return x", "utf-8")
        os.utime(folder / "toy.py", (1e9, 1e9))
        return runpy.run_path(str(folder / "toy.py"))["entry"]

    monkeypatch.setattr(kernel_cache, "_toolchain", kernel_cache._toolchain.__wrapped__)
    monkeypatch.setattr(numba, "njit", lambda **options: lambda entry: Mock())
    kernel_cache.compile_entry(tmp_path, entry := toy_in(tmp_path), ())
    assert not kernel_cache.lacks(tmp_path, entry)
    if change == "Python":
        monkeypatch.setattr(sys, "version", "3.99.0")
    elif change == "numba":
        version = metadata.version
        monkeypatch.setattr(metadata, "version", lambda name: "0.99" if name == "numba" else version(name))
    elif change == "processor":
        monkeypatch.setattr(llvm, "get_host_cpu_name", lambda: "another")
    elif change == "features":
        monkeypatch.setattr(llvm, "get_host_cpu_features", lambda: llvm.FeatureMap(another=True))
    elif change == "source's date":
        os.utime(tmp_path / "toy.py")
    else:
        entry = toy_in(tmp_path / "elsewhere")
    assert kernel_cache.lacks(tmp_path, entry)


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
