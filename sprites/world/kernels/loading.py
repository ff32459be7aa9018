"""Compiles the world's kernels, or loads them from the cache."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sim import kernel_cache
from sprites.world.kernels import crowd, project, raster, relief
from sprites.world.kernels.marking import HELPERS, table_at, take_next

# As in sim/core/kernel.py, kernels never allocate, and so do without reference counting.
_OPTIONS = {"error_model": "numpy", "fastmath": True, "_nrt": False}
_SIGNATURES: dict[Callable[..., Any], str] = {
    project.lay_out: (
        "(i8[:,::1],f8[:,::1],f4[:,::1],f8[:,::1],f8[::1],f4[::1],f4[:,::1],"
        "f4[:,::1],u4[:,::1],u4[::1],u4[::1],u4[::1],u4[::1])"
    ),
    relief.noise: "(c16[::1], f8, f8[:,::1], f8[::1])",
    relief.spread: "(c16[::1], f4[:,::1], f8[:,::1])",
    relief.nearest: "(c16[::1], c16[::1], f8[::1], i8[::1], f8, f8[:,::1])",
    raster.paint: (
        "(u4[:,::1],f4[:,::1],u4[::1],u4[::1],u1[:,:,::1],i8,i8[::1],f4[:,::1],u4[:,::1],u4[::1])"
    ),
    crowd.part: "(f8[:,::1], i8)",
}


class Compiled(NamedTuple):
    lay_out: Callable[..., int]
    noise: Callable[..., None]
    spread: Callable[..., None]
    nearest: Callable[..., None]
    paint: Callable[..., None]
    part: Callable[..., None]


on_its_way = threading.Event()  # set while another thread has undertaken to call `load`
_loaded: list[Compiled] = []
_loading = threading.Lock()


def load() -> Compiled:
    """The compiled kernels. The first call takes seconds, or a fraction of one from the cache."""
    if not _loaded:
        with _loading:
            if not _loaded:
                _loaded.append(_compile())
    return _loaded[0]


def worth_waiting() -> bool:
    """Whether `load` would stall a frame on work that another thread is going to do."""
    return on_its_way.is_set() and not _loaded


def missing_from_cache() -> bool:
    """Whether compiling in another process would save this one the wait."""
    folder = _cache_folder()
    return any(kernel_cache.lacks(folder, entry) for entry in _SIGNATURES)


def _compile() -> Compiled:
    from numba.extending import register_jitable

    if HELPERS:
        _make_take_next_atomic()
        _compile_table_at()
    while HELPERS:
        register_jitable(forceinline=True, **_OPTIONS)(HELPERS.pop())
    folder = _cache_folder()
    build = partial(kernel_cache.compile_entry, folder)
    return Compiled(*(build(entry, signature, **_OPTIONS) for entry, signature in _SIGNATURES.items()))


def _make_take_next_atomic() -> None:
    """numba has no atomic operations for the processor, so this asks LLVM for one."""
    from numba import extending, types

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        counter = context.make_array(signature.args[0])(context, builder, arguments[0])
        return builder.atomic_rmw("add", counter.data, context.get_constant(types.int64, 1), "monotonic")

    extending.type_callable(take_next)(lambda _context: lambda counter: counter.dtype)
    extending.lower_builtin(take_next, types.Array)(lower)


def _compile_table_at() -> None:
    """It copies the other table's description, and changes its address and its number of rows."""
    from numba import extending, types

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address, rows, like = arguments
        table = context.make_array(signature.return_type)(context, builder, like)
        table.data = builder.inttoptr(address, table.data.type)
        table.shape = builder.insert_value(table.shape, rows, 0)
        return table._getvalue()

    extending.type_callable(table_at)(lambda _context: lambda address, rows, like: like)
    extending.lower_builtin(table_at, types.int64, types.int64, types.Array)(lower)


def _cache_folder() -> Path | None:
    return kernel_cache.cache_folder("world", sorted(Path(__file__).parent.glob("*.py")))
