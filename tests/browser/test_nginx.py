import psutil

from teenpatti_course.mistakes import ENGINE
from tests.browser.learner import do_task, stored, task_of
from tests.server import Server
from tests.tools import ROOT, program


def nginx_before(first, second, folder):
    """The documented configuration, with only its ports changed."""
    nginx = Server([program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"])
    site = (ROOT / "docs" / "nginx.conf").read_text().replace("listen 80", f"listen 127.0.0.1:{nginx.port}")
    site = site.replace(":8501;", f":{first.port};").replace(":8502;", f":{second.port};")
    temporary = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {temporary} {site} }}"
    )
    return nginx


def is_connected(server):
    return any(link.status == "ESTABLISHED" for link in psutil.Process(server.process.pid).net_connections())


def test_a_learner_loses_nothing_when_their_process_stops(visitor, tmp_path):
    with Server() as first, Server() as second, nginx_before(first, second, tmp_path) as nginx:
        tab = visitor(url=nginx.url).open("/learn?lesson=plain_hands")
        for _ in range(2):
            do_task(tab, ENGINE)
            tab.click("#next")
        before = task_of(tab.reload())
        (serving,) = filter(is_connected, (first, second))
        serving.stop()
        do_task(tab, ENGINE)
        assert tab.status.startswith("Right!") and task_of(tab)["seed"] == before["seed"]
        assert len(stored(tab)["answers"]) == len(stored(tab)["steps"]) == 3
