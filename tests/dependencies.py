"""Checks what pyproject.toml declares: every desktop gets wheels, and the lowest versions ride a race."""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
DESKTOPS = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],  # numba left the Intel Mac before it took up 3.14
}
RACE = ("play", "keirin", "--headless", "--demo", "--seed", "1", "--fps", "2", "--json")


def uv(*arguments, given=""):
    command = [sys.executable, "-m", "uv", "--quiet", *arguments]
    return subprocess.check_output(command, input=given, encoding="utf-8", cwd=CHECKOUT)


def resolve(*arguments, given=""):
    return uv("pip", "compile", "--python", sys.executable, *arguments, given=given)


def check_wheels():
    """An installer takes the newest version even if that has no wheel, so versions are chosen first."""
    everything = ("pyproject.toml", "--all-extras")
    as_uv_run_chooses = resolve(*everything, "--universal", "--python-version", PYTHONS[0])

    def check(desktop, python):
        target = ("--python-platform", desktop, "--python-version", python)
        as_pip_chooses = resolve(*everything, *target)
        for versions in as_pip_chooses, as_uv_run_chooses:
            resolve("-", *target, "--no-deps", "--only-binary", ":all:", given=versions)
        return f"{desktop} has wheels for Python {python}."

    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(check, desktop, python) for desktop in DESKTOPS for python in DESKTOPS[desktop]]
        print(*(job.result() for job in jobs), sep="\n")


def check_lowest_versions(folder):
    """The race must be the one that this environment rides, to the bit."""
    uv("venv", "--python", sys.executable, folder / "env")
    lowest = ("--resolution", "lowest-direct", "--only-binary", ":all:", "--no-compile-bytecode")
    uv("pip", "install", "--python", folder / "env", *lowest, "-r", "pyproject.toml")
    python = Path(sysconfig.get_path("scripts", "venv", {"base": folder / "env"}), "python")

    def ride(python, kernels, *options):
        environment = os.environ | {"DERNY_HOME": str(folder / "home"), "NUMBA_CACHE_DIR": str(kernels)}
        command = [python, "-m", "game.cli.main", *RACE, *options]
        return json.loads(subprocess.check_output(command, cwd=CHECKOUT, env=environment))

    result = ride(
        python, folder / "kernels", "--shot", f"end:{folder / 'end.png'}", "--save", folder / "a.derny"
    )
    assert result["riders"][0]["status"] == "finished"
    assert (folder / "end.png").stat().st_size > 10_000
    assert (
        result["fingerprint"] == ride(sys.executable, CHECKOUT / ".pytest_cache" / "kernels")["fingerprint"]
    )
    print("The lowest versions ride the same race.")


if __name__ == "__main__":
    check_wheels()
    with tempfile.TemporaryDirectory() as scratch:
        check_lowest_versions(Path(scratch))
