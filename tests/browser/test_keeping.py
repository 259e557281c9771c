"""The rules hold through Back, Forward, a new tab, the next day and a guest's link."""

from tests.browser.driver import DESK
from tests.browser.test_history import back

RUNS = "/compare?hands=AsKhQd-Ah2s3d"
A23_BEST = "button[data-event*=a23][data-event*=highest]"


def winner_at_a_bare_address(tab):
    tab.open("/compare").enter("#typed", "AKQ vs A23")
    return tab.status[:6]


def test_rules_hold_through_back_forward_a_new_tab_and_the_next_day(tab, visitor):
    assert "Hand 1 wins" in tab.open(RUNS).status
    tab.click(".rules-chip")
    tab.click(A23_BEST)
    assert "Hand 2 wins" in back(tab).status and not tab.has("#rules-offer")
    assert back(tab, 1).has(f"{A23_BEST}[aria-pressed=true]")
    tab.click("#menu summary")
    tab.click("#menu a[href*=compare]")
    assert "Hand 2 wins" in tab.status
    assert winner_at_a_bare_address(tab.beside()) == "Hand 2"

    next_day = visitor(storage_state=tab.page.context.storage_state())
    assert winner_at_a_bare_address(next_day) == "Hand 2"
    assert "Hand 1 wins" in next_day.open(RUNS).status
    next_day.click("#own-rules")
    assert "Hand 2 wins" in next_day.status


def test_a_guest_who_chose_nothing_keeps_the_hosts_rules_and_is_told(tab):
    tab.open("/?preset=family&a23=highest&boot=5&tonight=muflis")
    assert all(words in tab.text("#open-invitation") for words in ("best run", "boot of 5", "Muflis"))
    tab.click(".ways a[href*=learn]")
    assert not tab.has("#rules-offer")
    assert tab.open("/").text(".rules-chip") == "House rules" and not tab.has("#rules-offer")
    tab.click("#forget-invitation")
    assert tab.open("/").text(".rules-chip") == "Family rules" and not tab.has("#rules-offer")


def test_no_price_shows_at_a_bare_address_until_the_rules_are_known(tab):
    tab.open("/rules").enter("#boot", "5")
    tab.page.route("**/respond", lambda route: route.abort())
    tab.page.goto(tab.url + "/stakes")
    assert tab.has("main h1") and not tab.page.locator("main h1").is_visible()
    tab.page.unroute("**/respond")
    assert "10" in tab.settle().status and tab.page.locator("main h1").is_visible()


def test_the_whole_menu_is_in_reach_on_a_phone_and_a_desk(tab, visitor):
    tab.open("/").click("#menu summary")
    assert tab.on_screen("#menu nav")
    desk = visitor(DESK).open("/")
    desk.click("#pages-play")
    desk.click(".wide-menu a[href*=stakes]")
    assert desk.has(".page-stakes") and not desk.has(".wide-menu [open]")
