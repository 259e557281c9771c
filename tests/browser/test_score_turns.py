"""A real round, followed turn by turn on a phone."""

from tests.browser.test_score import NAMES, cut_off, sheet, start, winners

PAUSE_MS = 350  # between deliberate taps. The browser still counts them as one long double tap


def start_turns(tab, names):
    start(tab, names)
    tab.click("#mode-turns")
    return tab


def tap(tab, *selectors):
    for selector in selectors:
        tab.page.wait_for_timeout(PAUSE_MS)
        tab.click(selector)


def tap_stay(tab, *milliseconds):
    """Tap Stay in at these times on the events' own clock, without waiting for any reply."""
    box = tab.page.locator("#turn-chaal").bounding_box()
    spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left"}
    now = tab.page.evaluate("Date.now()") + 1000
    devtools = tab.page.context.new_cdp_session(tab.page)
    for count, delay in enumerate(milliseconds, 1):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "clickCount": count, "timestamp": (now + delay) / 1000}
            devtools.send("Input.dispatchMouseEvent", spot | event)


def test_a_round_with_a_side_show_a_reload_and_the_referee(tab):
    start_turns(tab, NAMES[:5])
    place = tab.page.locator("#turn-chaal").bounding_box()
    tap(tab, "#turn-see", "#turn-raise", "#raise-4", "#seat-p1", "#turn-see", "#turn-side_show", "#loses-p3")
    assert tab.reload().text("#turn-prompt") == "Dev's turn"
    assert tab.text("#pot, #prices") == "Pot 13 Blind pays 2 Seen pays 4"
    assert tab.page.locator("#turn-chaal").bounding_box() == place
    assert tab.on_screen("#to-form")

    tap(tab, "#turn-chaal", "#undo", "#turn-pack", "#turn-pack", "#turn-show", "#to-cards")
    tab.enter("#typed", "As Kd 9c vs Qh Qc 2d")
    tab.click("#to-score")
    assert "Round 1: Asha took 17." in tab.status
    assert tab.page.locator("#turn-chaal").bounding_box() == place


def test_a_double_tap_pays_once_and_deliberate_taps_all_count(tab):
    start_turns(tab, [*NAMES, "Ira", "Jai", "Kim", "Lata"])
    assert tab.on_screen("#modes") and tab.on_screen("#turn-pack")
    held = []
    tab.page.route("**/respond", lambda route: held.append(route))
    tap_stay(tab, 0, 150, 550, 950, 1100)
    tab.page.wait_for_selector("#queued")
    assert tab.text("#queued") == "Sending: Stay in, Stay in, Stay in"
    tab.page.unroute("**/respond")
    assert tab.settle().text("#pot, #queued, #turn-prompt") == "Pot 15 Esha's turn"


def test_a_cut_link_keeps_one_tap_and_another_tab_can_overtake_it(tab):
    start_turns(tab, NAMES[:3])
    with cut_off(tab) as tap_anyway:
        tap_anyway("#turn-chaal")
        tab.page.wait_for_selector(".cut-off")
        tap_anyway("#turn-pack")
        assert "takes nothing more" in tab.text("#lock-note")
    assert tab.text("#turn-prompt") == "Chitra's turn"

    other = tab.beside().open("/score")
    with cut_off(other) as tap_anyway:
        tap_anyway("#turn-pack")
        tap(tab, "#turn-chaal")
    assert "wasn't taken" in other.text("#problem")
    assert sheet(tab)["draft"]["turns"]["moves"] == [["p2", "chaal", 1], ["p3", "chaal", 1]]


def test_a_round_by_keyboard_keeps_the_focus_and_ignores_a_held_key(tab):
    start_turns(tab, NAMES[:3])
    tab.page.focus("#turn-pack")
    for _ in range(2):
        tab.page.keyboard.down("Enter")
        tab.page.wait_for_timeout(PAUSE_MS)
    tab.page.keyboard.up("Enter")
    assert tab.settle().text("#turn-prompt") == "Chitra's turn"
    tab.page.keyboard.press("Enter")
    assert winners(tab.settle()) == [["p1"]]
    assert tab.has("#turn-pack:focus")
