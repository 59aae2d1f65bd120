import os

import pytest


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    """Has every child process run this code first."""
    others = os.environ.get("PYTHONPATH")

    def plant(code):
        (tmp_path / "sitecustomize.py").write_text(code)
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(tmp_path), others])))
        monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    return plant
