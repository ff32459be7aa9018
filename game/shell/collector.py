"""Keeping Python's garbage collector out of a race's frames, and freeing memory between races."""

import ctypes
import gc
import sys

_USUAL = gc.get_threshold()
_NEVER = 1 << 30
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX, _PR_SET_THP_DISABLE = -1, -3, -8, 41


def hold_full_collections(held: bool) -> None:
    """A full collection takes longer than a frame. Young garbage, which is nearly all of it, still goes.

    It goes little and often, since ten young collections' survivors take over a millisecond to scan.
    """
    gc.set_threshold(*((_USUAL[0], 1, _NEVER) if held else _USUAL))


def keep_memory_tidy() -> None:
    """Left to itself, Linux's allocator keeps a heap for each thread, and large arrays leave holes in each.

    It would also give a trace its memory 2 MB at a time, and clearing so much takes much of a frame.
    """
    if _LIBC and hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_ARENA_MAX, 1)
        _LIBC.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 8 << 20)
        _LIBC.prctl(_PR_SET_THP_DISABLE, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def give_back_memory() -> None:
    """Linux's allocator holds on to what has been freed, which after a long road is 100 MB."""
    if _LIBC and hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)


def clear_out() -> None:
    """Frees the races that are over. The collector goes by the number of objects, and a trace is only two."""
    gc.collect()
    give_back_memory()
