"""The server's thread, and the few calls that the window's thread makes to it."""

import asyncio
import socket
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from threading import Event, Thread

from qtgames.live import limits
from qtgames.live.addresses import accepted_hosts, listening_socket
from qtgames.live.channel import Channels
from qtgames.live.connection import Connection, Shared
from qtgames.live.crowd import Crowd
from qtgames.live.inbox import Device, Inbox
from qtgames.live.site import Site

_BACKLOG = 1024  # a class that opens the page at once
_ACCEPTS_A_TURN = 32  # so that a flood of connections leaves turns for those that are open
_OTHER_FILES = 200  # that the app may have open
_KERNEL_BUFFER_BYTES = 64 * 1024  # left alone, it grows to megabytes for a device that never reads
_CLOSING_SECONDS = 1
_SENDING_SECONDS = 0.02


class Server:
    """It listens from when it is made until it is closed. No call waits for a device."""

    sweep_seconds = 0.5

    def __init__(
        self,
        host: str,
        port: int | None,
        site: Site,
        inbox: Inbox,
        clock: limits.Clock = time.monotonic,
    ) -> None:
        """Raises `ListenError`."""
        most = _most_connections()
        self._listener = listening_socket(host, port)
        self._listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)
        self.host, self.port = host, int(self._listener.getsockname()[1])
        self._channels = Channels(inbox, clock)
        self._shared = Shared(accepted_hosts(host, self.port), site, self._channels, Crowd(most))
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = asyncio.Event()
        self._is_closed = self._lingers = False
        self._has_stopped, has_loop = Event(), Event()
        # A daemon, so that nothing can keep the port open after the window has gone.
        Thread(target=self._run, args=[has_loop], name="live server", daemon=True).start()
        has_loop.wait()

    def send(self, post: Mapping[Device, Sequence[str]], *, waits: bool = False) -> None:
        """If it `waits`, the server's thread has Python's lock to itself, and is much quicker."""
        if post:
            self._call(self._deliver, post)
            if waits:
                self._call((has_left := Event()).set)
                has_left.wait(_SENDING_SECONDS)

    def drop(self, device: Device) -> None:
        self._call(self._drop, device)

    def close(self, *, lingers: bool = False) -> None:
        """The port is free on return, unless it `lingers`, so that pollers get what was sent."""
        if not self._is_closed:
            self._is_closed, self._lingers = True, lingers
            self._call(self._closing.set)
            self._has_stopped.wait(0.05 if lingers else _CLOSING_SECONDS)

    def _call(self, work: Callable[..., object], *arguments: object) -> None:
        if self._loop:
            with suppress(RuntimeError):  # it has closed
                self._loop.call_soon_threadsafe(work, *arguments)

    def _deliver(self, post: Mapping[Device, Sequence[str]]) -> None:
        for device, texts in post.items():
            if channel := self._channels.by_device.get(device):
                channel.send(texts)

    def _drop(self, device: Device) -> None:
        if channel := self._channels.by_device.get(device):
            channel.drop()

    def _run(self, has_loop: Event) -> None:
        try:
            # Windows' usual loop stops listening for good if a device leaves as it is accepted.
            self._loop = asyncio.SelectorEventLoop()
        finally:
            has_loop.set()
        self._loop.set_default_executor(ThreadPoolExecutor(2, "live files"))
        with self._listener, closing(self._loop):
            self._loop.run_until_complete(self._serve())
        self._has_stopped.set()

    async def _serve(self) -> None:
        self._shared.site.list_own_files()
        server = await asyncio.get_running_loop().create_server(
            partial(Connection, self._shared), sock=self._listener, backlog=_ACCEPTS_A_TURN
        )
        self._listener.listen(_BACKLOG)  # asyncio has one setting for the two
        while not self._closing.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), self.sweep_seconds)
            self._sweep()
        deadline = time.monotonic() + _CLOSING_SECONDS
        while self._lingers and self._has_unsent() and time.monotonic() < deadline:
            await asyncio.sleep(0.01)
        await self._stop(server)

    def _sweep(self) -> None:
        now = self._channels.clock()
        for channel in self._channels.crowd:
            channel.check_time(now)
        for connection in self._shared.connections:
            connection.check_time(now)

    def _has_unsent(self) -> bool:
        is_any_waiting = any(each.has_unsent for each in self._channels.crowd)
        return is_any_waiting or any(each.has_unsent for each in self._shared.connections)

    async def _stop(self, server: asyncio.Server) -> None:
        # A connection that was just accepted takes some turns of the loop to arrive. asyncio fails
        # an assertion if its server has closed by then, so only the accepting stops for now.
        asyncio.get_running_loop().remove_reader(self._listener)
        while len(asyncio.all_tasks()) > 1:
            await asyncio.sleep(0)
        server.close()
        for channel in self._channels.crowd:
            channel.drop()
        for connection in self._shared.connections:
            connection.drop()
        await asyncio.sleep(0)  # in which they close


def _most_connections() -> int:
    """macOS lets a program open only 256 files, unless it asks for more."""
    if sys.platform == "win32":
        return min(limits.CONNECTIONS, limits.CONNECTIONS_ON_WINDOWS)
    import resource

    spare = 4 * _ACCEPTS_A_TURN + _OTHER_FILES  # some are accepted before any is dropped
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = limits.CONNECTIONS + spare
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            raised = wanted if ceiling < 0 else min(wanted, ceiling)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
            allowed = raised
        return max(allowed - spare, allowed // 2)
    return limits.CONNECTIONS
