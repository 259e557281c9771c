"""The real `teen-patti` command on a free loopback port."""

import json
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

SCRIPTS = Path(sys.executable).parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_port(port, process):
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError(f"nothing came to listen on port {port}")


class Server:
    """`command` may hold {port}. It runs in a folder that is not the project's, unless one is given."""

    log = None  # a file for every server's standard error

    def __init__(self, command=None, folder=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = command or [SCRIPTS / "teen-patti", "--no-browser", "--port", "{port}"]
        self.command = [str(word).replace("{port}", str(self.port)) for word in command]
        self.folder = folder or tempfile.gettempdir()

    def start(self):
        self.process = subprocess.Popen(
            self.command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=self.log
        )
        wait_for_port(self.port, self.process)
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()

    def reply_to(self, request):
        """Post a request as the browser does, and return the reply."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("POST", "/respond", json.dumps(request), {"Content-Type": "application/json"})
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return json.load(response)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def streamlit_run(script, *options, scripts=SCRIPTS):
    quiet = ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false", "--server.headless=true"]
    return [scripts / "streamlit", "run", script, "--server.port={port}", *quiet, *options]
