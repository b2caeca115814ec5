"""An event loop on which time passes only by being skipped, and threads are seeded delays."""

import asyncio
import selectors
from unittest.mock import patch

# Each turn takes a little time, or a timer that is a rounding error away would never come due.
SECONDS_OF_A_TURN = 1e-6
_MAX_TURNS_WITHOUT_REST = 10_000


class _SkippingSelector(selectors.SelectSelector):
    now = 1000.0
    _busy_turns = 0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits, and nothing is due"
        self._busy_turns = 0 if timeout > SECONDS_OF_A_TURN else self._busy_turns + 1
        assert self._busy_turns != _MAX_TURNS_WITHOUT_REST, "the server spins"
        self.now += max(timeout, SECONDS_OF_A_TURN)
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, rng):
        self._skipper = _SkippingSelector()
        self._rng = rng
        super().__init__(self._skipper)

    def time(self):
        return self._skipper.now

    def freeze(self, seconds):
        """Time passes and nothing runs, as under SIGSTOP."""
        self._skipper.now += seconds

    def run_in_executor(self, _executor, work, *arguments):
        future = self.create_future()

        def run():
            if not future.cancelled():
                try:
                    future.set_result(work(*arguments))
                except Exception as error:
                    future.set_exception(error)

        self.call_later(self._rng.uniform(0, 0.004), run)
        return future


def run_virtually(rng, main):
    """`main` is a function that returns the coroutine to run."""
    with (
        asyncio.Runner(loop_factory=lambda: VirtualLoop(rng)) as runner,
        patch("time.monotonic", runner.get_loop().time),
        patch("time.perf_counter", runner.get_loop().time),
        patch("secrets.token_bytes", rng.randbytes),
    ):
        return runner.run(main())
