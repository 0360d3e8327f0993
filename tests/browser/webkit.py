"""WebKit, the engine of every browser on an iPhone: WebKitGTK over WebDriver, under Xvfb."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.browser.chromium import PHONE
from tests.browser.webdriver import Page
from tests.servers import eventually

_CAPABILITIES = {"proxy": {"proxyType": "direct"}, "timeouts": {"script": 120_000}}
_REDUCED_MOTION = "[Settings]\ngtk-enable-animations=false\n"
_ENVIRONMENT = {
    # There is no graphics card, and imitating one is slow.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "NO_AT_BRIDGE": "1",
}


class WebKitPage(Page):
    def __init__(self, http):
        self._http = http
        self._session = "/session"
        made = self._send("POST", "", capabilities={"alwaysMatch": _CAPABILITIES})
        self._session += f"/{made['sessionId']}"
        # The window comes out 447 px wide, as its toolbar is no narrower.
        toolbar = self.evaluate("() => outerHeight - innerHeight")
        self._send("POST", "/window/rect", width=PHONE["width"], height=PHONE["height"] + toolbar)

    def goto(self, url):
        self._send("POST", "/url", url=url)

    def address(self):
        return self._send("GET", "/url")

    def run(self, expression):
        return self._send("POST", "/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self._send("POST", "/actions", actions=actions)

    def close(self):
        self._send("DELETE", "")

    def _send(self, method, path, **body):
        answer = self._http.request(method, self._session + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]


@contextmanager
def webkit(folder):
    assert shutil.which("WebKitWebDriver"), "install webkit2gtk-driver and xvfb"
    settings = folder / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    settings.write_text(_REDUCED_MOTION)
    with ExitStack() as stack:

        def start(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        own = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(folder)}
        own["XDG_CONFIG_HOME"] = own["HOME"]
        port = _free_port()
        start("WebKitWebDriver", f"--port={port}", env=os.environ | _ENVIRONMENT | own)
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=150, trust_env=False)
        stack.enter_context(http)

        def listening():
            with suppress(httpx.ConnectError):
                return http.get("/status")

        eventually(listening)
        page = WebKitPage(http)
        stack.callback(page.close)
        yield page


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
