import pytest

from tiletable.tangram import guessing
from tiletable.tangram.guessing import shelf


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch, tmp_path):
    """Each test starts without a model, and with an empty cache of its own."""
    monkeypatch.setenv("TILETABLE_VISION", "off")
    monkeypatch.setattr(guessing, "_standbys", {})
    monkeypatch.setattr(shelf, "user_cache_path", lambda *_, **__: tmp_path / "cache")
