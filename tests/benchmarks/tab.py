"""A Chromium tab that nothing watches.

Playwright records all of a page's traffic, which slows every picture down and keeps it in memory.
"""

import json
import time
import urllib.request
from contextlib import closing, contextmanager

import psutil
import websocket

from tests.browser.harness import CHROMIUM, OFFLINE, free_port, serving


class Tab:
    def __init__(self, socket, process):
        self.socket, self.process = socket, process
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def call(self, method, **parameters):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        return json.loads(self.socket.recv())["result"]

    def evaluate(self, code):
        reply = self.call("Runtime.evaluate", expression=code, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def apply(self, function, selector):
        return self.evaluate(f"({function})(document.querySelector({selector!r}))")

    def wait_for(self, condition):
        for _ in range(600):
            if self.evaluate(f"Boolean({condition})"):
                return
            time.sleep(0.1)
        raise TimeoutError(condition)

    def hold(self, key, seconds):
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, code=key)
        time.sleep(seconds)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key, code=key)

    def megabytes(self):
        return sum(part.memory_full_info().pss for part in self.process.children(recursive=True)) / 1e6


@contextmanager
def open_tab(home, address):
    port = free_port()
    listing = f"http://127.0.0.1:{port}/json"
    flags = [
        "--headless",
        "--no-sandbox",
        "--window-size=1280,2200",
        f"--remote-debugging-port={port}",
    ]
    with serving(
        [CHROMIUM, *OFFLINE, *flags, f"--user-data-dir={home}", "about:blank"], home, listing
    ) as process:
        with urllib.request.urlopen(urllib.request.Request(f"{listing}/new", method="PUT")) as reply:
            page = json.load(reply)["webSocketDebuggerUrl"]
        with closing(websocket.create_connection(page, timeout=120, suppress_origin=True)) as socket:
            tab = Tab(socket, psutil.Process(process.pid))
            tab.call("Page.navigate", url=address)
            yield tab
            tab.call("Browser.close")
            process.wait(30)
