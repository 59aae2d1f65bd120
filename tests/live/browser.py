"""Real Chromium, for the `open_page` fixture.

Playwright blocks until a page has answered, and the app that serves the page needs this thread.
So Playwright lives on a thread of its own, and Qt's events are handled while a call waits for it.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.parse import urlsplit

import pytest
from playwright import sync_api
from PySide6.QtCore import QCoreApplication

from qtgames.system_packages import find_chromium

PHONE = (390, 844)
PATIENCE_MS = 30_000  # for a busy machine: nothing that works waits this long
# For each device Chromium would load its own toolbar's pages, and start a process to spare.
UNWANTED = ["InitialWebUI", "WebUIReloadButton", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]
UNWANTED += ["WebUIOmniboxFullPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"]
# The list takes the place of Playwright's, which has these.
UNWANTED += ["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"]
UNWANTED += ["OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"]
UNWANTED += ["LensOverlay", "DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"]

_thread = ThreadPoolExecutor(1, "playwright")


def _call(function, *arguments, **named):
    future = _thread.submit(function, *map(_unwrapped, arguments), **_unwrapped(named))
    while wait([future], timeout=0.003).not_done:
        QCoreApplication.processEvents()
    return _wrapped(future.result())


def _wrapped(value):
    if isinstance(value, list):
        return [_wrapped(each) for each in value]
    is_playwrights = type(value).__module__.startswith("playwright.sync_api")
    return _Remote(value) if is_playwrights else value


def _unwrapped(value):
    if isinstance(value, dict):
        return {key: _unwrapped(each) for key, each in value.items()}
    return value.target if isinstance(value, _Remote) else value


class _Remote:
    """Stands for one of Playwright's objects. A handler that is given to it runs on its thread."""

    def __init__(self, target):
        self.target = target

    def __getattr__(self, name):
        if isinstance(getattr(type(self.target), name), property):
            return _call(getattr, self.target, name)
        return lambda *arguments, **named: _call(getattr(self.target, name), *arguments, **named)


def expect(subject):
    """Playwright's own, which waits until the page is as it should be."""
    return _call(sync_api.expect, subject)


def says(page, words):
    """Under the question."""
    expect(page.locator(".verdict")).to_contain_text(words)


def in_classroom(url):
    """By a name, since a page from 127.0.0.1 may do what one from a real room's address may not."""
    return url.replace("127.0.0.1", os.environ["QTGAMES_LIVE_NAME"], 1)


class Chromium:
    def __init__(self):
        program = find_chromium()
        if not program and sys.platform == "linux":
            pytest.fail("The page's tests need Chromium. `python3 run.py test` installs it.")
        self.faults = []  # what no page may do, whatever its test is about
        rules = f"MAP {os.environ['QTGAMES_LIVE_NAME']} 127.0.0.1, MAP * ~NOTFOUND"
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        flags += ["--disable-quic", "--no-first-run", "--no-proxy-server", "--disable-gpu"]
        flags += [f"--disable-features={','.join(UNWANTED)}"]
        sync_api.expect.set_options(timeout=PATIENCE_MS)
        self._playwright = _call(lambda: sync_api.sync_playwright().start())
        which = {"executable_path": program} if program else {"channel": "chrome"}
        self._browser = self._playwright.chromium.launch(
            args=[*flags, f"--host-resolver-rules={rules}"], **which
        )

    def open_page(self, url, size=PHONE, script="", **options):
        """On a device of its own. `script` runs first, and `options` are for `new_context`."""
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce", **options}  # drawing costs more than all the rest
        context = self._browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_MS)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", lambda message: self._note_console(message))
        page.on("request", lambda request: self._note_request(request))
        page.goto(in_classroom(url))
        return page

    def close_pages(self):
        for context in self._browser.contexts:
            context.close()
        faults, self.faults = self.faults, []
        assert not faults

    def close(self):
        self._browser.close()
        self._playwright.stop()

    def _note_console(self, message):
        if "Content Security Policy" in message.text or "attribute" in message.text:
            self.faults.append(message.text)

    def _note_request(self, request):
        if urlsplit(request.url).hostname not in (os.environ["QTGAMES_LIVE_NAME"], None):
            self.faults.append(f"It asked for {request.url}")


# Scripts for `open_page`.

# As in the versions of Safari whose WebSocket to a local address never opens, and never fails.
HANGING_SOCKETS = "window.WebSocket = class { send() {} close() {} };"

# `wifi.drop()` closes the socket. While `wifi.deaf` or `wifi.mute` is set, sockets look open and
# carry nothing in that direction. Both last through a reload.
FAULTY_WIFI = """
window.wifi = { sent: [], drop: () => wifi.socket.close() };
for (const fault of ["deaf", "mute"]) {
  Object.defineProperty(wifi, fault, {
    get: () => sessionStorage[fault] === "true",
    set: (value) => (sessionStorage[fault] = value),
  });
}
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    wifi.socket = this;
    this.addEventListener("message", (event) => wifi.deaf && event.stopImmediatePropagation());
  }
  send(text) {
    wifi.sent.push(JSON.parse(text));
    if (!wifi.mute) super.send(text);
  }
};
"""
