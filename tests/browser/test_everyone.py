"""Language, contrast, small screens and the keyboard."""

from contextlib import contextmanager

import pytest

from teenpatti_course.mistakes import ENGINE
from tests.app.addresses import SCREENS
from tests.browser.driver import PHONE
from tests.browser.learner import controls_for, task_of
from tests.languages import FAMILY_ONLY, SWEPT
from tests.tools import node_package

FAULTS = """async (rules) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], rules: rules ?? {} });
    const faults = violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    for (const control of document.querySelectorAll(".tutor :is(button, a, select, summary, input:not(.unseen))")) {
        const { width, height } = control.getBoundingClientRect();
        if (control.checkVisibility() && Math.min(width, height) < 43.5) faults.push(`small: ${control.outerHTML.slice(0, 150)}`);
    }
    return faults;
}"""
SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"
LOW_CONTRAST = """async () => (await axe.run({ runOnly: ["color-contrast"], resultTypes: ["violations"] }))
    .violations.map(({ nodes }) => `in the dark: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`)"""
# Arrows move between the picker's keys, and a form is sent by its button.
OUT_OF_REACH = """() => [...document.querySelectorAll(".tutor :is([data-event], a, button, summary, input, select, textarea)")]
    .filter((control) => control.checkVisibility() && !control.matches("form, .key, :disabled, [inert] *"))
    .filter((control) => {
        control.focus({ preventScroll: true });
        return control.tabIndex !== 0 || document.activeElement !== control;
    })
    .map((control) => `no keyboard: ${control.outerHTML.slice(0, 150)}`)"""
CHARTS_FIT = """[...document.querySelectorAll(".chart")].filter((chart) => chart.checkVisibility())
    .every((chart) => chart.querySelector(".main-svg")?.clientWidth <= chart.clientWidth + 1)"""
NARROWEST = {"width": 320, "height": 740}
# In some languages these are the English views again, so one of each page is enough.
TEACHING_VIEWS = ("/odds?view=", "/teach?view=")
# Taps, and text to type in a field, that lead to screens with no address of their own.
FURTHER = {
    "/table?variant=own": [
        "#setup .primary",
        "#move-see",
        "#move-pack",
        "#review .buttons button",
        "#replay .plain",
    ],
    "/learn?lesson=first_round": ["#skip", "#move-shuffle", "#move-cut", "#move-boot", "#skip", "#move-see"],
    "/learn?lesson=sitting_down": ["#move-raise", "#move-pack"],
    "/learn?lesson=prices": ["#hint", "#option-0"],
    "/learn?lesson=tonight&tonight=muflis": ["#know-game", "#next", "#pick-0", "#pick-1", "#pick-2"],
    "/quiz?topic=order_hands": ["#pick-0", "#pick-1", "#pick-2"],
    "/score": [
        ("#names", "Asha\nBilal\nChitra"),
        "#begin",
        "#won-p1",
        "#record",
        ".tabs a[href*=standings]",
        "#to-count",
        *((f"#count-p{seat}", "90") for seat in (1, 2, 3)),
        "#record-count",
        "#record-anyway",
        ".tabs a[href*=players]",
        "#seats summary",
        ".tabs a[href*=variants]",
        ".tabs a:first-child",
        "#mode-turns",
        "#turn-raise",
        "#cancel",
        "#turn-see",
        "#turn-chaal",
        "#seat-p1",
        "#turn-side_show",
        "#loses-p1",
        "#turn-show",
        "#to-form",
    ],
    "/teach?view=pool": [".pool .buttons button + button"],
    "/teach?view=homework&class=own&topics=one_card,which_wins": ["#homework-key summary"],
    "/homework?classroom=on&class=10&length=8&set=1": [("#pupil", "Asha"), "form:has(#pupil) button"],
    "/rankings": ["#kind-pair summary"],
    "/rules": ["#more-rules > summary", "#example-tie summary"],
    "/": ["#menu summary"],
}


def screens_from(tab, address):
    """Stop at each screen, and yield the tap that led to it. A deal may leave a move out."""
    tab.open(address)
    yield None
    for step in FURTHER.get(address, []):
        if isinstance(step, tuple):
            tab.page.fill(*step)
        elif tab.has(step):
            if tab.has("#turn-step"):
                tab.page.wait_for_timeout(350)  # or it would be the second half of a double tap
            tab.click(step)
            yield step


@contextmanager
def doubled_text(tab):
    """Double the text's size, as the browser's own setting does."""
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    yield
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    devtools.detach()


def resize(tab, viewport):
    tab.page.set_viewport_size(viewport)
    tab.page.wait_for_function(CHARTS_FIT)


def faults_on_screen(tab, with_contrast):
    resize(tab, PHONE)
    faults = tab.page.evaluate(FAULTS, {"color-contrast": {"enabled": with_contrast}})
    faults += tab.page.evaluate(OUT_OF_REACH)
    if with_contrast:
        tab.page.emulate_media(color_scheme="dark")
        faults += tab.page.evaluate(LOW_CONTRAST)
        tab.page.emulate_media(color_scheme="light")
    with doubled_text(tab):
        if tab.page.evaluate(SCROLLS_SIDEWAYS):
            faults.append("scrolls sideways with text at 200%")
    resize(tab, NARROWEST)
    if tab.page.evaluate(SCROLLS_SIDEWAYS):
        faults.append("scrolls sideways at 320 px")
    return faults


@pytest.mark.parametrize("language", SWEPT)
def test_no_serious_axe_finding_sideways_scroll_or_control_out_of_reach(tab, language):
    faults = {}
    tab.page.add_init_script(f"localStorage.setItem('teen-patti.language', '{language}')")
    tab.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    for address in SCREENS:
        if language in FAMILY_ONLY and address.startswith(TEACHING_VIEWS):
            continue
        for control in screens_from(tab, address):
            assert tab.page.get_attribute("html", "lang") == language
            # Colours are the same in every language.
            if found := faults_on_screen(tab, with_contrast=language == "en"):
                faults[address, control] = found
    assert not faults, "\n".join(f"{screen}: {found}" for screen, found in faults.items())


def test_text_follows_the_size_set_in_the_browser(tab):
    size = "parseFloat(getComputedStyle(document.querySelector('.ways p')).fontSize)"
    usual = tab.open("/").page.evaluate(size)
    with doubled_text(tab):
        assert tab.page.evaluate(size) == 2 * usual


@pytest.mark.parametrize("language", SWEPT)
def test_the_three_ways_in_and_the_pocket_card_each_fit_one_screen(tab, language):
    tab.open(f"/?lang={language}").page.evaluate("document.fonts.ready")
    assert tab.on_screen(".ways > :nth-child(3) .button:first-child")
    tab.open(f"/rules?view=card&lang={language}").page.evaluate("document.fonts.ready")
    assert tab.on_screen(".pocket")


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)
    tab.settle()
    assert tab.has(".tutor :focus"), "focus was lost"


def read_then_enter(tab):
    """Pause, then press Enter.

    Without the pause, Enter straight after Enter is a double press, and is ignored.
    """
    tab.page.wait_for_timeout(600)
    press(tab, "Enter")


def tab_to(tab, selector, most=30):
    for _ in range(most):
        if tab.has(f":is({selector}):focus"):
            return
        tab.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {selector}")


def test_the_picker_by_keyboard(tab):
    tab_to(tab.open("/compare"), ".key")
    press(tab, "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter")
    press(tab, "End", "Space", "ArrowUp", "ArrowUp", "Space", "ArrowUp", "ArrowUp", "Space")
    assert tab.status == "Hand 2 wins: a trail beats a pure sequence."
    assert tab.page.get_attribute(":focus", "aria-label") == "Two of hearts"
    press(tab, "Tab")
    assert tab.has("#undo:focus")


def test_a_lesson_by_keyboard(tab):
    tab.open("/learn?lesson=muflis")
    for _ in tab.steps_until("#finished"):
        for control in controls_for(tab, ENGINE):
            tab_to(tab, control)
            read_then_enter(tab)
        assert tab.status.startswith("Right!") and tab.has("#next:focus")
        read_then_enter(tab)
    assert task_of(tab)["scored"] == 4


def test_a_round_by_keyboard(tab):
    tab_to(tab.open("/table"), "#setup .primary")
    press(tab, "Enter")
    for _ in tab.steps_until("#next-round"):
        open_moves = (
            f"#{name}:not(.refused)"
            for name in ("go-on", "move-accept", "move-show", "move-chaal", "move-pack")
        )
        tab_to(tab, next(filter(tab.has, open_moves)), most=60)
        read_then_enter(tab)
        assert "You" in tab.status
    assert "take" in tab.status


def test_the_language_follows_the_browser_then_the_choice_then_the_link(visitor):
    fonts, tab = [], visitor(locale="hi-IN")
    assert tab.open("/").page.get_attribute("html", "lang") == "hi"
    tab.tap("English")
    assert tab.open("/compare").page.get_attribute("html", "lang") == "en"
    assert tab.open("/compare?lang=hi").page.get_attribute("html", "lang") == "hi"
    assert tab.page.get_by_role("button", name="चिड़ी की बेगम").count() == 1

    tab = visitor()
    tab.page.on("request", lambda request: "devanagari" in request.url and fonts.append(request.url))
    task = task_of(tab.open("/quiz"))
    assert not fonts
    with tab.page.expect_request("**/*devanagari*"):
        tab.click("#footer [lang=hi]")
    assert (
        task_of(tab) == task
        and "lang=hi" in tab.page.url
        and "lang=hi" in tab.page.get_attribute(".brand", "href")
    )
