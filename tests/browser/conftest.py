"""A Chromium, and the devices that a test opens in it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.devices import HOST, PATIENCE_MS, Devices
from tests.needs import need
from tests.running import Server

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running on this thread, which would break any async test after it.
@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        installed = shutil.which("chromium") or shutil.which("chromium-browser")
        program = installed or playwright.chromium.executable_path
        need(Path(program).exists(), "Chromium")
        flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
        chromium = playwright.chromium.launch(executable_path=program, args=flags)
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser: Browser, server: Server) -> Iterator[Devices]:
    opened = Devices(browser, f"http://{HOST}:{server.port}/")
    yield opened
    opened.close()
    assert not opened.faults, "\n".join(opened.faults)
