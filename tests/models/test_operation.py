from threading import Event, current_thread, main_thread

import pytest

from qtgames.errors import BadInputError
from qtgames.models.operation import Operation


@pytest.fixture
def operation(qapp):
    operation = Operation()
    operation.heard = []
    operation.succeeded.connect(operation.heard.append)
    operation.failed.connect(operation.heard.append)
    return operation


def test_work_runs_on_a_worker_and_reports_its_progress(operation, qtbot):
    go_on = Event()

    def work(report):
        report(0.5)
        go_on.wait(10)
        return current_thread() is main_thread()

    with qtbot.waitSignal(operation.progressed, check_params_cb=lambda done: done == 0.5):
        operation.start(work)
    with qtbot.waitSignal(operation.succeeded):
        go_on.set()
    assert operation.heard == [False]
    assert not operation.is_running


@pytest.mark.parametrize("newer", [[], ["new"]])
def test_cancelled_or_replaced_work_is_stopped_and_never_heard(operation, newer):
    go_on, ended, steps = Event(), Event(), []

    def work(report):
        go_on.wait(10)
        try:
            report(0.1)
            steps.append("went on")
        finally:
            ended.set()

    operation.start(work)
    if newer:
        operation.start(lambda _: "new")
    else:
        operation.cancel()
    go_on.set()
    assert ended.wait(10)
    operation.wait()
    assert (operation.heard, steps) == (newer, [])


def test_bad_input_is_a_failure_and_any_other_error_is_raised(operation):
    error = BadInputError("No such file.")

    def refuse(_):
        raise error

    operation.start(refuse)
    operation.wait()
    operation.start(lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        operation.wait()
    assert operation.heard == [error]
    assert not operation.is_running
