"""The flags of `teen-patti`."""

import shlex
import subprocess
import sys
import time

import pytest

from tests.released import private
from tests.server import SCRIPTS, Server


@pytest.mark.parametrize(
    ("flags", "place"),
    [
        ("", ("127.0.0.1", 8501)),
        ("--port 9000", ("127.0.0.1", 9000)),
        ("--lan", ("0.0.0.0", 8501)),
        ("--port=9000 --lan", ("0.0.0.0", 9000)),
    ],
)
def test_the_flags_choose_where_to_listen(flags, place, monkeypatch):
    assert private.where_the_command_listens(["--no-browser", *flags.split()], monkeypatch) == place


def test_help_names_the_flags():
    told = subprocess.run(
        [SCRIPTS / "teen-patti", "--help"], capture_output=True, text=True, check=True
    ).stdout
    assert all(flag in told for flag in ("--port", "--no-browser", "--lan"))


@pytest.mark.slow
def test_a_browser_opens_unless_it_is_declined(tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    opened.touch()
    note = f"import sys; print(sys.argv[1], file=open({str(opened)!r}, 'a'))"
    monkeypatch.setenv("BROWSER", shlex.join([sys.executable, "-c", note, "%s"]))
    with Server(), Server([SCRIPTS / "teen-patti", "--port", "{port}"]) as opening:
        deadline = time.monotonic() + 30
        while opening.url not in opened.read_text() and time.monotonic() < deadline:
            time.sleep(0.05)
    assert [address.rstrip("/") for address in opened.read_text().split()] == [opening.url]
