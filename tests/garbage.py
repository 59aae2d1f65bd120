"""A pytest plug-in that keeps the garbage collector to the objects of the running test.

Left alone, it goes over every module and test again and again, for a fifth of the run.
"""

import gc

import pytest

# Python's own is 700, which suits a small program.
NEW_OBJECTS_A_COLLECTION = 10_000


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(NEW_OBJECTS_A_COLLECTION)
        gc.enable()


def pytest_runtest_logfinish():
    gc.collect()
    gc.freeze()


def pytest_sessionfinish():
    gc.unfreeze()  # so that pytest's last collection still finds any file that was left open
