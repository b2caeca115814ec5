import pytest

from tiletable.tangram.guessing import vision


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(vision, "user_cache_path", lambda *_, **__: tmp_path / "cache")
