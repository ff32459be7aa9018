import sys
import time

from game.shell import warm_up
from game.shell.warm_up import Kernels, WarmUp


def test_the_chosen_mode_does_not_wait_for_another_to_compile(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    loaded = []
    endless = Kernels(min, lambda: loaded.append("endless"))
    chosen = Kernels(max, lambda: loaded.append("chosen"))
    sleeps_s = {endless.load: 600, chosen.load: 0}
    monkeypatch.setattr(warm_up, "missing_from_cache", lambda entry: True)
    monkeypatch.setattr(warm_up, "freeze_long_lived_objects", lambda: None)
    monkeypatch.setattr(
        warm_up,
        "compile_command",
        lambda load: [sys.executable, "-c", f"import time; time.sleep({sleeps_s[load]})"],
    )
    (warming := WarmUp()).queue([endless, chosen])
    warming.start(None, then=lambda: None)
    give_up_s = time.monotonic() + 60
    try:
        while not warming.compiling and time.monotonic() < give_up_s:
            time.sleep(0.01)
        while warming.progress(chosen) < 1 and time.monotonic() < give_up_s:
            time.sleep(0.01)
        assert loaded == ["chosen"]
        assert warming.progress(endless) < 1  # it is still to be done
    finally:
        warming.stop()


def test_a_compiler_that_was_stopped_midway_runs_again_though_the_entry_is_cached(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))

    def launch(entry_is_missing, compiler_finishes):
        started = []
        monkeypatch.setattr(warm_up, "missing_from_cache", lambda entry: entry_is_missing)
        monkeypatch.setattr(WarmUp, "_compile_elsewhere", lambda *_: started.append(1) or compiler_finishes)
        WarmUp()._load_mode(Kernels(min, lambda: None))
        return bool(started)

    assert [launch(True, False), launch(False, True), launch(False, True)] == [True, True, False]
