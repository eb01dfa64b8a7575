"""`make demo` with a Python that is too old. With no index, a run that goes well ends at its first download."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import ROOT


@pytest.fixture
def old_python(tmp_path):
    """In a fresh checkout. It is this Python, giving its version as 3.9."""
    for name in ("Makefile", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, name)
    (folder := tmp_path / "old").mkdir()
    (folder / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 18, 'final', 0)")
    (program := folder / "python").write_text(f'#!/bin/sh\nPYTHONPATH="{folder}" exec "{sys.executable}" "$@"\n')
    program.chmod(0o755)
    return program


def make_demo(python):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "PIP_"))}
    env |= {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
    return subprocess.run(["make", "demo", f"PYTHON={python}"], env=env, capture_output=True, text=True)


def test_an_old_python_is_named_and_leaves_nothing_behind(old_python):
    result = make_demo(old_python)
    assert f"Frontdesk needs Python 3.11 to 3.13, and {old_python} is 3.9." in result.stderr
    assert (result.returncode, Path(".venv").exists()) == (2, False)


@pytest.mark.slow
@pytest.mark.patient
@pytest.mark.parametrize("left_by", ["an old Python", "a Python that is gone"])
def test_an_environment_that_cannot_work_is_made_again(old_python, left_by):
    Path(".venv/bin").mkdir(parents=True)
    Path(".venv/bin/python").symlink_to(old_python if left_by == "an old Python" else "gone")
    Path(".venv/installed").touch()
    assert "No matching distribution found for uv" in make_demo(sys.executable).stderr
    assert Path(".venv/bin/python").samefile(sys.executable)
