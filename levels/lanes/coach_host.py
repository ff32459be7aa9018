"""The program that runs a person's coach, in a process of its own. `coach_process.py` is the game's side.

A request is a pickled pair on standard input: the name of a method of `Host`, and its arguments. Each gets
one pickled reply on standard output, with any number of heartbeats between.
"""

import faulthandler
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from types import ModuleType
from typing import Any, BinaryIO

import numpy as np

from sim.core.table import as_array, table
from sim.lanes.coaching import (
    PATH_LEFT_OUT,
    Fault,
    error_text,
    fault_of,
    take_orders,
    view_for,
    wrong_shape_message,
)
from sim.lanes.rules import Rules
from sim.lanes.state import VisibleRider

ANSWER, HEARTBEAT = "answer", "heartbeat"
_HEARTBEAT_S = 0.2
_FROZEN_S = 60  # longer than the game waits for any call


class Host:
    """Holds the coach and serves the game's requests. A method returns a `Fault` if the coach failed."""

    def __init__(self) -> None:
        self.file = ""
        self._coach: Any = None
        self._printed_full_error = False

    def load(self, file: str, source: bytes) -> Fault | int | None:
        """Makes a new coach in a new module, and returns the line number of his `orders` method."""
        module = sys.modules["derny_coach"] = ModuleType("derny_coach")
        self.file = module.__file__ = file
        try:
            exec(compile(source, file, "exec"), vars(module))
            self._coach = module.Coach() if hasattr(module, "Coach") else None
        except BaseException as error:
            lines = [
                n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file
            ]
            return Fault(error_text(error), lines[-1] if lines else getattr(error, "lineno", None), 0.0)
        if not callable(getattr(self._coach, "orders", None)):
            return Fault("needs a class named Coach, with a method orders(self, race)", None, 0.0)
        return fault_of(self._coach, "", 0.0).line

    def line_up(self, rules: Rules, coaches: tuple[str, ...], team: int) -> None:
        seen, self._clock = table(VisibleRider, len(coaches) * rules.riders), np.zeros(1)
        self._seen_bytes = as_array(seen).view(np.uint8).data
        self._race = view_for(rules, coaches, team, seen, self._clock)
        self._orders = np.zeros((rules.riders, 2))

    def orders(self, time_s: float, riders: bytes) -> Fault | bytes | None:
        self._clock[0], self._seen_bytes[:] = time_s, riders
        try:
            given = self._coach.orders(self._race)
            if given is None:
                return None
            if take_orders(given, self._orders):
                return self._orders.tobytes()
            return fault_of(self._coach, wrong_shape_message(given, len(self._orders)), time_s)
        except BaseException as error:
            return self._fault(error)

    def finish(self, time_s: float, riders: bytes) -> Fault | None:
        self._clock[0], self._seen_bytes[:] = time_s, riders
        try:
            if callable(finish := getattr(self._coach, "finish", None)):
                finish(self._race)
        except BaseException as error:
            return self._fault(error)
        return None

    def _fault(self, error: BaseException) -> Fault:
        """Turns an error into a fault, which holds no path. The first to lose a path is printed whole."""
        fault = fault_of(self._coach, error, 0.0)
        if PATH_LEFT_OUT in fault.message and not self._printed_full_error:
            self._printed_full_error = True
            print(f"{self.file}, line {fault.line}: {error_text(error)}", file=sys.stderr)
        return fault


def _send_heartbeats(host: Host, replies: BinaryIO) -> None:
    """Tells the game which line of his file the coach is on, and ends the process if the game has gone."""
    while True:
        faulthandler.dump_traceback_later(_FROZEN_S, exit=True)  # if one endless C call stops this thread too
        time.sleep(_HEARTBEAT_S)
        stack = traceback.walk_stack(sys._current_frames().get(threading.main_thread().ident or 0))
        line = next((number for frame, number in stack if frame.f_code.co_filename == host.file), None)
        _send(replies, HEARTBEAT, line)


def _send(replies: BinaryIO, kind: str, content: object) -> None:
    try:
        replies.write(pickle.dumps((kind, content)))  # in one write, since two threads send
        replies.flush()
    except OSError:
        os._exit(1)


def serve() -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is the game's to act on
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.pipe()[0], 0)  # the coach's input never comes, and what he prints goes to standard error
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    host = Host()
    threading.Thread(target=_send_heartbeats, args=(host, replies), daemon=True).start()
    while requests.peek(1):
        method, arguments = pickle.load(requests)
        _send(replies, ANSWER, getattr(host, method)(*arguments))


if __name__ == "__main__":
    serve()
