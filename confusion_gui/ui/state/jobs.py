"""Work off the window's thread. A job returns a frozen result, and a cancelled or superseded job's is dropped."""

import threading
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")
Progress = Callable[[float], None]
Post = Callable[[Callable[[], None]], object]  # has the window's thread make a call, from any thread


class JobCancelled(BaseException):
    """Raised inside a job, from its progress callback. No handler of ordinary errors should catch it."""


class Jobs:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._current: dict[Hashable, threading.Thread] = {}
        self._threads: list[threading.Thread] = []
        self._is_shut_down = False

    @property
    def is_idle(self) -> bool:
        return not self._current

    def is_running(self, key: Hashable) -> bool:
        return key in self._current

    def run(
        self,
        key: Hashable,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object],
        progressed: Progress = lambda _: None,
    ) -> None:
        """Start `work`, in place of any job with the same key. The callbacks run on the window's thread."""
        if self._is_shut_down:  # a timer can outlast the closing of the window
            return

        def is_current() -> bool:
            return self._current.get(key) is thread

        def post(callback: Callable[[], object], *, last: bool) -> None:
            def deliver() -> None:
                if is_current():
                    if last:
                        del self._current[key]
                    callback()

            if is_current():
                self._post(deliver)

        def progress(share: float) -> None:
            if not is_current():
                raise JobCancelled
            post(partial(progressed, share), last=False)

        def target() -> None:
            try:
                post(partial(done, work(progress)), last=True)
            except JobCancelled:
                pass
            except Exception as error:
                post(partial(failed, error), last=True)

        thread = self._current[key] = threading.Thread(target=target, name=f"job {key}", daemon=True)
        self._threads = [*(earlier for earlier in self._threads if earlier.is_alive()), thread]
        thread.start()

    def cancel(self, key: Hashable) -> None:
        self._current.pop(key, None)

    def shut_down(self) -> None:
        self._is_shut_down = True
        self._current.clear()
        for thread in self._threads:
            thread.join(timeout=5)  # a read from a stalled drive must not keep the program from quitting
