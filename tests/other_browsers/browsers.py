"""Starts Firefox and WebKit for Selenium, with no way out of this machine."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.server import free_port, wait_for_port
from tests.tools import conda_program, program

QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}

# On x86-64, WebKitGTK 2.50's newer WebAssembly interpreter reads below its stack pointer as a call returns.
# A signal at that moment overwrites what it reads, and the page crashes.
OLDER_WASM_INTERPRETER = {"JSC_useWasmIPInt": "false", "JSC_useWasmLLInt": "true"}


def firefox_esr():
    return _firefox(program("firefox-esr"))


def firefox_130():
    return _firefox(conda_program("FirefoxApp/firefox"))


def _firefox(binary):
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    # Selenium asks for a debugger, always on port 9222. A second Firefox finds that taken, and quits.
    options.set_capability("moz:debuggerAddress", False)
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without this, Firefox ignores the preference for its settings server.
    return _driven([conda_program("geckodriver")], options, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")


def webkit():
    command = [
        program("xvfb-run", "xvfb xauth"),
        "--auto-servernum",
        program("dbus-run-session", "dbus-x11"),
        program("WebKitWebDriver", "webkit2gtk-driver"),
    ]
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if binary is None:
        pytest.skip("needs WebKitGTK's MiniBrowser: on Debian, apt install webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(binary)
    options.add_argument("--automation")
    options.page_load_strategy = "none"  # its wait for a load can hang
    return _driven(
        command, options, NO_AT_BRIDGE="1", WEBKIT_DISABLE_COMPOSITING_MODE="1", **OLDER_WASM_INTERPRETER
    )


@contextmanager
def _driven(command, options, **environment):
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        _dead_end() as proxy,
        _running(command, environment | {"TMPDIR": scratch}) as url,
    ):
        options.proxy = proxy
        with webdriver.Remote(RemoteConnection(client_config=ClientConfig(url)), options=options) as browser:
            yield browser


@contextmanager
def _dead_end():
    """Yield a proxy for everything but loopback, on a port that we hold and never listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        yield Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})


@contextmanager
def _running(command, environment):
    """Run a WebDriver server, in a process group of its own so that its screen and browser end with it."""
    port = free_port()
    process = subprocess.Popen(
        [*command, f"--port={port}"],
        env=os.environ | environment,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        wait_for_port(port, process)
        yield f"http://127.0.0.1:{port}"
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
