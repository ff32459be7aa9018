"""Builds a wheel, and runs every mode from it: outside the checkout, read-only, with an awkward home folder.

With the argument `git`, it installs the last commit by its address instead.
"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
WINDOWS = sys.platform == "win32"
MODES = (
    "road",
    "keirin",
    "sprint",
    "elimination",
    "kilo",
    "200m",
    "segment",
    "descent",
    "lanes",
    "criterium",
)


OWN_FOLDERS = ("PYTHONPATH", "NUMBA_CACHE_DIR", "DERNY_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
BOTH_CAREERS = """
import pygame
from game.cli.launch import open_app
from game.menus.home import HomeScene
from game.menus.places import DIRECTOR_CAREER, KEIRIN_CAREER
app = open_app(headless=True)
for place, home in ((KEIRIN_CAREER, "CareerHome"), (DIRECTOR_CAREER, "DirectorsHome")):
    app.push(HomeScene(app))
    app.draw()
    app.scenes[-1].visit(place)
    app.scenes[-1].type("Ana")
    for _ in range(9):
        app.update(0.1)
        app.draw()
        if type(app.scenes[-1]).__name__ == home:
            break
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
    assert type(app.scenes[-1]).__name__ == home
"""


def wheel(folder):
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, CHECKOUT], check=True
    )
    return next(folder.glob("*.whl"))


def check(folder, package):
    venv.create(folder / "env")
    programs = Path(sysconfig.get_path("scripts", "venv", {"base": folder / "env"}))
    install = [sys.executable, "-m", "pip", "--python", folder / "env", "install", "-q", "--no-compile"]
    subprocess.run([*install, package], check=True)
    for path in (folder / "env" / "lib").rglob("*"):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode & ~0o222)
    home = folder / "Zoë’s 家"
    home.mkdir()
    environment = {name: value for name, value in os.environ.items() if name not in OWN_FOLDERS}
    environment["DERNY_HOME" if WINDOWS else "HOME"] = str(home)  # Windows finds its folders without HOME
    # Nothing is read-only to root, unless it gives that power up.
    is_root = sys.platform == "linux" and os.geteuid() == 0  # noqa: TID251
    unprivileged = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] * is_root
    installed = set((folder / "env").rglob("*"))

    def run(*command):
        return subprocess.check_output([*unprivileged, *command], cwd=home, env=environment)

    def derny(*arguments):
        return json.loads(run(programs / "derny", *arguments, "--json"))

    def play(mode):
        result = derny(
            "play", mode, "--headless", "--demo", "--seed", "1", "--fps", "2", "--shot", f"end:{mode}.png"
        )
        assert result["riders"][0]["status"] == "finished", mode
        assert (home / f"{mode}.png").stat().st_size > 10_000, mode
        return result["fingerprint"]

    with ThreadPoolExecutor(2) as pool:
        fingerprints = dict(zip(MODES, pool.map(play, MODES), strict=True))
    assert len(derny("season", "plan")["teams"]) == 36
    run(programs / "python", "-c", BOTH_CAREERS)
    compiled = list(home.glob("**/descent-*/**/*.nb?"))
    assert compiled
    for path in compiled:
        path.write_bytes(b"damaged")
    assert play("descent") == fingerprints["descent"]
    assert set((folder / "env").rglob("*")) == installed
    print("The install runs every mode.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch), f"git+{CHECKOUT.as_uri()}" if sys.argv[1:] == ["git"] else wheel(Path(scratch)))
