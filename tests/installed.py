"""Builds a wheel, and runs every mode from it: outside the checkout, with an awkward home folder."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
MODES = ("road", "keirin", "sprint", "elimination", "kilo", "200m", "descent", "lanes")


def check(folder):
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, CHECKOUT], check=True
    )
    venv.create(folder / "env")
    programs = folder / "env" / "bin"
    install = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "-q", "--no-compile"]
    subprocess.run([*install, *folder.glob("*.whl")], check=True)
    for path in (folder / "env" / "lib").rglob("*"):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode & ~0o222)
    home = folder / "Zoë’s 家"
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "NUMBA_CACHE_DIR")
    }
    environment = inherited | {"DERNY_HOME": str(home)}

    def derny(*arguments):
        command = [programs / "derny", *arguments, "--json"]
        return json.loads(
            subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, check=True).stdout
        )

    def play(mode):
        result = derny(
            "play", mode, "--headless", "--demo", "--seed", "1", "--fps", "2", "--shot", f"end:{mode}.png"
        )
        assert result["riders"][0]["status"] == "finished", mode
        assert (folder / f"{mode}.png").stat().st_size > 10_000, mode
        return result["fingerprint"]

    with ThreadPoolExecutor(2) as pool:
        fingerprints = dict(zip(MODES, pool.map(play, MODES), strict=True))
    assert len(derny("season", "plan")["teams"]) == 36
    summit = "from levels.career import circuit; print(circuit().summit.name)"
    subprocess.run(
        [programs / "python", "-c", summit], cwd=folder, env=environment, check=True, capture_output=True
    )
    compiled = list(home.glob("cache/descent-*/**/*.nb?"))
    assert compiled
    for path in compiled:
        path.write_bytes(b"damaged")
    assert play("descent") == fingerprints["descent"]
    print("The wheel runs every mode.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch))
