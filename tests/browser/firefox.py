"""Firefox, driven over WebDriver BiDi."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

from websockets.sync.client import connect

from tests.browser.chromium import PHONE
from tests.browser.webdriver import Page
from tests.servers import eventually

_PREFERENCES = {
    # With no names and no proxy, nothing but this computer can be reached.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}


class FirefoxPage(Page):
    def __init__(self, connection):
        self._connection = connection
        self._ids = count()
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self._context, viewport=PHONE)

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def address(self):
        return self._send("browsingContext.getTree", root=self._context)["contexts"][0]["url"]

    def run(self, expression):
        target = {"context": self._context}
        ran = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert ran["type"] == "success", ran["exceptionDetails"]["text"]
        return ran["result"]["value"]

    def perform(self, actions):
        self._send("input.performActions", context=self._context, actions=actions)

    def _send(self, method, **params):
        self._connection.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        answer = json.loads(self._connection.recv())
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr")
    assert program, "install firefox-esr"
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]

    def port():
        assert process.poll() is None, "Firefox stopped"
        with suppress(FileNotFoundError, ValueError):
            return json.loads((folder / "WebDriverBiDiServer.json").read_text())["ws_port"]

    with subprocess.Popen(command, env=os.environ | {"HOME": str(folder)}) as process:
        try:
            address = f"ws://127.0.0.1:{eventually(port)}/session"
            with connect(address, proxy=None, max_size=None, ping_interval=None) as connection:
                yield FirefoxPage(connection)
        finally:
            process.terminate()
