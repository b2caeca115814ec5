"""The only way to skip a test."""

import os

import pytest


def need(condition, what):
    """Skips, and says so at the end of the run. Under `scripts/test --all` it fails instead."""
    if condition:
        return
    if os.environ.get("TILETABLE_TEST_ALL"):
        pytest.fail(f"needs {what}", pytrace=False)
    pytest.skip(f"needs {what}", allow_module_level=True)
