"""Fixtures that give a process pool and then Dask, and choose how processes start.

`GOFISH_START_METHOD=spawn` runs all these tests as Windows and macOS would.
"""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

import pytest


@pytest.fixture(
    params=["processes", pytest.param("dask", marks=pytest.mark.slow)], scope="module"
)
def executor(request):
    if request.param == "processes":
        with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
            yield pool
        return
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client.get_executor()


@pytest.fixture(autouse=True)
def start_method():
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(os.environ.get("GOFISH_START_METHOD"), force=True)
    yield lambda method: multiprocessing.set_start_method(method, force=True)
    multiprocessing.set_start_method(before, force=True)
