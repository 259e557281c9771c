from http.client import HTTPConnection

import pytest

from teenpatti_course.mistakes import ENGINE
from tests.browser.learner import do_task, stored, task_of
from tests.browser.test_compare import SIX, VERDICT
from tests.server import Server
from tests.tools import ROOT, program

HANDS = "hands=JsJhAd-JdJc8s"
MAX_BODY = 7 * 1024 * 1024
# The changes that the configuration's comment asks for.
UNDER_A_PREFIX = {
    "location / {": "location /tutor/ {",
    "proxy_pass http://tutor;": "proxy_pass http://tutor/;",
    'X-Forwarded-Prefix "";': "X-Forwarded-Prefix /tutor;",
}


def nginx_before(first, second, folder, changes=None):
    """Return nginx as documented, on free ports, inside a configuration that logs more than Debian's."""
    nginx = Server([program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"])
    ports = {
        "listen 80;": f"listen 127.0.0.1:{nginx.port};",
        ":8501 ": f":{first.port} ",
        ":8502 ": f":{second.port} ",
    }
    site = (ROOT / "docs" / "nginx.conf").read_text()
    for old, new in (ports | (changes or {})).items():
        assert old in site
        site = site.replace(old, new)
    temporary = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; error_log error.log info; events {}"
        f"http {{ access_log access.log; {temporary} {site} }}"
    )
    return nginx


def status_of(nginx, method, address, length=0, body=None):
    connection = HTTPConnection("127.0.0.1", nginx.port, timeout=30)
    headers = {"Referer": f"{nginx.url}/compare?{HANDS}", "Content-Length": str(length)}
    connection.request(method, address, body, headers)
    with connection.getresponse() as response:
        return response.status


def test_a_learner_loses_nothing_when_their_process_stops(visitor, tmp_path):
    second = Server()  # not started yet, so the learner begins on the first
    with Server() as first, nginx_before(first, second, tmp_path) as nginx:
        tab = visitor(url=nginx.url).open("/learn?lesson=plain_hands")
        for _ in range(2):
            do_task(tab, ENGINE)
            tab.click("#next")
        before = task_of(tab.reload())
        first.stop()
        with second:
            do_task(tab, ENGINE)
        assert tab.status.startswith("Right!") and task_of(tab)["seed"] == before["seed"]
        assert len(stored(tab)["answers"]) == len(stored(tab)["steps"]) == 3


def test_taps_reach_whichever_process_is_up(visitor, tmp_path):
    with Server() as first, Server() as second, nginx_before(first, second, tmp_path) as nginx:
        tab = visitor(url=nginx.url).open("/compare")
        tab.tap(*SIX[:2])
        first.stop()
        tab.tap(*SIX[2:4])
        first.start()
        second.stop()
        tab.tap(*SIX[4:])
        assert tab.status == VERDICT


def test_no_log_holds_an_address_even_when_requests_fail(tmp_path):
    never_started = Server()
    with nginx_before(never_started, never_started, tmp_path) as nginx:
        assert status_of(nginx, "GET", f"/compare?{HANDS}") == 502
        assert status_of(nginx, "GET", f"/../compare?{HANDS}") == 400
        assert status_of(nginx, "GET", f"/compare?{HANDS}{'-' * 10_000}") == 414
        assert status_of(nginx, "POST", "/respond", MAX_BODY + 1) == 413
        assert status_of(nginx, "POST", "/respond", MAX_BODY, b" " * MAX_BODY) == 502  # let through
    assert (tmp_path / "access.log").read_text() == ""
    assert HANDS not in (tmp_path / "error.log").read_text()


@pytest.fixture
def under_a_prefix(visitor, server, tmp_path):
    with nginx_before(server, server, tmp_path, UNDER_A_PREFIX) as nginx:
        yield visitor(url=nginx.url + "/tutor")


@pytest.mark.parametrize("path", ["/compare", "/Compare", "/compare/"])
def test_a_link_under_a_prefix_reaches_its_page(under_a_prefix, path):
    tab = under_a_prefix.open(f"{path}?{HANDS}")
    assert tab.status == VERDICT and tab.page.url == f"{tab.url}/compare?{HANDS}"


def test_six_taps_under_a_prefix(under_a_prefix):
    tab = under_a_prefix.open("/")
    tab.tap("Which hand wins?", *SIX)
    assert tab.status == VERDICT and tab.page.url == f"{tab.url}/compare?{HANDS}"


def test_an_unknown_address_under_a_prefix_gets_our_own_page(under_a_prefix):
    tab = under_a_prefix
    assert tab.page.goto(tab.url + "/learn/quick").status == 404
    assert "Mukta" in tab.settle().page.evaluate(
        "getComputedStyle(document.querySelector('main')).fontFamily"
    )
    links = tab.page.evaluate("[...document.querySelectorAll('.tutor a[href]')].map((link) => link.href)")
    assert links
    for link in set(links):
        assert link.startswith(tab.url + "/") and tab.page.request.get(link).ok, link
    tab.click("main a")
    assert tab.page.url == tab.url + "/" and tab.has(".hero")


def test_a_preview_under_a_prefix_names_addresses_that_work(under_a_prefix):
    tab = under_a_prefix.open(f"/compare?{HANDS}")
    url, image = (tab.page.get_attribute(f"meta[property='og:{tag}']", "content") for tag in ("url", "image"))
    assert url == f"{tab.url}/compare?{HANDS}"
    assert image.startswith(tab.url + "/")
    assert tab.page.request.get(image).headers["content-type"].startswith("image/")
