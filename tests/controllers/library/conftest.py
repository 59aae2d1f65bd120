import pytest

from tests.controllers.library.teacher import Teacher


@pytest.fixture
def teacher(qapp):
    teacher = Teacher(rolls=[6])
    yield teacher
    teacher.close()


@pytest.fixture
def file(tmp_path):
    def write(content, name="Quiz.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return tmp_path / name

    return write
