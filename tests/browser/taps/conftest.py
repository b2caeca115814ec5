import pytest

from tests.browser.taps.thumb import Thumb


@pytest.fixture(params=["answered between", "answered after"])
def slow(request):
    return request.param == "answered after"


@pytest.fixture
def hasty(devices):
    """Sits a hasty person at a seat, or at the seats of a shared device."""

    def sit(seat, *others, device=devices.phone, **how):
        page = device(path=None, storage_state=devices.holding(seat, *others))
        return Thumb(page, f"t/{seat.code}", **how)

    return sit
