"""A Chromium, and the devices that a test opens in it."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.devices import HOST, PATIENCE_MS, Devices, launch_chromium
from tests.browser.profiles import Profiles
from tests.running import Server

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running on this thread, which would break any async test after it.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def profiles(browser: Browser) -> Profiles:
    return Profiles(browser)


@pytest.fixture
def devices(
    browser: Browser, profiles: Profiles, server: Server, shared_server: Server
) -> Iterator[Devices]:
    # Another server has another address, so its files would be kept for nothing.
    kept = profiles if server is shared_server else None
    opened = Devices(browser, f"http://{HOST}:{server.port}/", kept)
    yield opened
    opened.close()
    assert not opened.faults, "\n".join(opened.faults)
