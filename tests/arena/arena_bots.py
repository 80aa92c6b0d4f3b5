"""Bots with every kind of fault, in a module that spawned processes can load."""

import importlib
import os
import sys
import threading
import time

import psutil

from gofish import RuleSet
from gofish.bots import by_name

RANDOM = by_name("random")
SHORT = RuleSet(num_ranks=5, hand_size=3)
# Coverage replaces `os._exit` with a version that takes time, at the bot's cost.
crash = importlib.import_module(os.name)._exit


class Stubborn(BaseException):
    def __str__(self):
        raise RuntimeError


class Locked(Exception):  # noqa: N818
    def __init__(self):
        super().__init__("locked")
        self.lock = threading.Lock()


def first_choice(view, rng):
    return view.legal_actions()[0]


def raises(view, rng):
    raise ValueError("x" * 10_000)


def exits(view, rng):
    sys.exit()


def stubborn(view, rng):
    raise Stubborn


def locked(view, rng):
    raise Locked


def junk(view, rng):
    return object()


def flaky(view, rng):
    return RANDOM(view, rng) if rng.random() > 0.05 else 1 / 0


def interrupts(view, rng):
    raise KeyboardInterrupt


def reads(view, rng):
    return input()


def loops(view, rng):
    while True:
        pass


def sleeps(view, rng):
    time.sleep(1000)


def dies(view, rng):
    crash(3)


def seldom_dies(view, rng):
    return RANDOM(view, rng) if rng.random() > 0.01 else crash(3)


def chatty(view, rng):
    print("thinking \ud800")
    os.write(2, b"hmm")
    return RANDOM(view, rng)


def all_gone(processes):
    """Wait for processes to end, and say whether they did. None is left either way."""

    def running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 30
    while (left := list(filter(running, processes))) and time.monotonic() < deadline:
        time.sleep(0.05)
    for process in left:
        process.kill()
    return not left


def wait_for(path):
    deadline = time.monotonic() + 120
    while not path.exists():
        assert time.monotonic() < deadline
        time.sleep(0.05)
