"""Debian's Firefox and WebKit, behind the few things that a player needs of a browser.

Playwright needs builds of its own, and Debian has no geckodriver. So Firefox is spoken to in WebDriver BiDi,
which it knows by itself, and Selenium drives WebKit. Nothing is downloaded.
"""

import json
import os
import re
import shutil
import subprocess
import warnings
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from websockets.sync.client import connect

from tests.support.browser import PHONE
from tests.support.needs import need
from tests.support.server import eventually

_NO_BACKGROUND_NETWORKING = {
    "network.dns.disabled": True,  # the tests' server needs no name
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
}
# WebKit's driver does not show the console. A script that fails earlier keeps the page from going live.
_COLLECT_ERRORS = """
    window.errors = [];
    console.error = (...parts) => errors.push(parts.join(" "));
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
_CLEAR_STORAGE = "() => { localStorage.clear(); sessionStorage.clear(); }"
_WEBKIT_PACKAGES = "install it with `apt install webkit2gtk-driver xvfb`"


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count()
        self._errors = []
        self._command("session.new", capabilities={})
        self._command("session.subscribe", events=["log.entryAdded"])
        self._tab = self._command("browsingContext.create", type="tab")["context"]

    def resize(self, width, height):
        self._command(
            "browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height}
        )

    def open(self, url):
        self._command("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def call(self, function, argument=None):
        """The result of a JavaScript function, which may be asynchronous."""
        expression = (
            f"Promise.resolve({_applied(function, argument)}).then((value) => JSON.stringify(value ?? null))"
        )
        answer = self._command(
            "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._command("input.performActions", context=self._tab, actions=[mouse])

    def errors(self):
        self.call("() => null")  # events are read only while waiting for an answer
        return self._errors

    def forget(self):
        """Leaves the page, and keeps nothing of it."""
        self.call(_CLEAR_STORAGE)
        self.open("about:blank")
        self._command("storage.deleteCookies")
        self._errors.clear()

    def _command(self, method, **params):
        id = next(self._ids)
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(timeout=60))).get("id") != id:
            if message["method"] == "log.entryAdded" and message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class WebKit:
    def __init__(self, driver):
        self._driver = driver

    def open(self, url):
        self._driver.get(url)
        self._driver.execute_script(_COLLECT_ERRORS)

    def call(self, function, argument=None):
        return self._driver.execute_script(f"return {_applied(function, argument)}")

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def errors(self):
        return self.call("() => errors")

    def forget(self):
        self.call(_CLEAR_STORAGE)
        self._driver.delete_all_cookies()
        self._driver.get("about:blank")


def _applied(function, argument):
    return f"(\n{function.rstrip().removesuffix(';')}\n)({json.dumps(argument)})"


@contextmanager
def firefox(folder):
    """With a phone's screen. It keeps its files in `folder`."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "Firefox", "install it with `apt install firefox-esr`")
    lines = [
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in _NO_BACKGROUND_NETWORKING.items()
    ]
    (folder / "user.js").write_text("".join(lines))
    output = folder / "output.txt"
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with (
        output.open("w") as log,
        _running(command, stdout=log, stderr=log, env=os.environ | {"HOME": str(folder)}),
    ):
        address = eventually(lambda: re.search(r"BiDi listening on (ws://\S+)\n", output.read_text()), 60)[1]
        with connect(f"{address}/session", proxy=None, open_timeout=60) as socket:
            browser = Firefox(socket)
            browser.resize(*PHONE)
            yield browser


@contextmanager
def webkit(folder):
    """Its window cannot be narrower than about 450 px. It keeps its files in `folder`."""
    driver_program = need(shutil.which("WebKitWebDriver"), "WebKit's driver", _WEBKIT_PACKAGES)
    programs = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(need(programs, "WebKit", _WEBKIT_PACKAGES)[-1])
    options.add_argument("--automation")
    with _screen() as display:
        environment = {"DISPLAY": display, "HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        # Given the driver's path, Selenium never starts its Manager, which downloads and sends statistics.
        service = webdriver.WebKitGTKService(driver_program, env=os.environ | environment)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of Selenium, to itself
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            driver.set_window_size(*PHONE)
            driver.set_window_size(PHONE[0], 2 * PHONE[1] - driver.execute_script("return innerHeight"))
            yield WebKit(driver)


@contextmanager
def _screen():
    """WebKitGTK cannot run without a screen. Xvfb picks a free number, and prints it when it is ready."""
    command = [need(shutil.which("Xvfb"), "Xvfb", _WEBKIT_PACKAGES), "-displayfd", "1", "-nolisten", "tcp"]
    with _running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
