"""Each of pytest's workers starts a Firefox, so they must share no port."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("browser", ["firefox_esr"], indirect=True)
def test_firefox_opens_no_debugger_port(browser):
    command = Path(f"/proc/{browser.capabilities['moz:processID']}/cmdline").read_text().split("\0")
    assert "--marionette" in command and "--remote-debugging-port" not in command
