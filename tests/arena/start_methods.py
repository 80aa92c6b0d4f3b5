"""The ways in which this system can start a process."""

import multiprocessing

import pytest

METHODS = multiprocessing.get_all_start_methods()
EACH_METHOD = [
    METHODS[0],
    *(pytest.param(method, marks=pytest.mark.slow) for method in METHODS[1:]),
]
