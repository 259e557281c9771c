"""The walk-throughs in a real browser, framed and plain. A request that leaves loopback fails any test."""

import json

import pytest
from playwright.sync_api import expect

from teenpatti.rules import FAMILY
from teenpatti_course.language.wording import wording
from teenpatti_course.learning.short_quiz import ShortQuiz
from tests.app.walker import ADDRESSES, STEPS, plain
from tests.browser.driver import DESK, PHONE
from tests.browser.walking import PATIENCE, Walking
from tests.relay import Relay
from tests.server import Server, streamlit_run
from tests.tools import ROOT, node_package

FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const faults = violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
    const main = document.querySelector(".stMain");
    if (main.scrollWidth > main.clientWidth) faults.push("scrolls sideways");
    for (const button of main.querySelectorAll(":is(.stButton, .stButtonGroup) button")) {
        const { width, height } = button.getBoundingClientRect();
        if (button.checkVisibility() && Math.min(width, height) < 43.5) faults.push(`small: ${button.innerText}`);
    }
    return faults;
}"""
# For each walk-through: where to start, what to tap, the address that follows, and what is then on screen.
TRIES = {
    "rankings": (
        "step=compare",
        [
            "Ace of spades",
            "King of spades",
            "Queen of spades",
            "Two of hearts",
            "Two of diamonds",
            "Two of clubs",
        ],
        {"hands": "AsKsQs-2h2d2c"},
        "Hand 2 wins: a trail beats a pure sequence.",
    ),
    "stakes": ("step=laps&try_boot=5&laps=l", ["Raise"], {"laps": "lr"}, "Seen pays 2 × 10 = 20."),
    "side_show": ("step=price", ["Refuse"], {"answer": "refuse"}, "Tiger refuses."),
    "variants": (
        "hands=AsAh4d-9c5d",
        ["Two of hearts", "Next"],
        {"hands": "AsAh4d-9c5d2h", "step": "judge"},
        "Hand 2 wins: low wins here",
    ),
}


@pytest.fixture(scope="module")
def guide():
    with Server(streamlit_run(ROOT / "tutor_app" / "guide.py")) as server:
        yield server


@pytest.fixture(params=["framed", "plain"])
def walking(request, visitor):
    """Return a function that makes a new visitor, who reaches the app over `walking.link`."""
    is_framed = request.param == "framed"
    with Relay(request.getfixturevalue("server" if is_framed else "guide").port) as link:

        def new(viewport=PHONE, **options):
            return Walking(visitor(viewport, url=link.url, **options).page, link.url, is_framed)

        new.link = link
        yield new


def stored_answers(page):
    return list(json.loads(page.evaluate("localStorage['teen-patti.progress']"))["answers"].values())


@pytest.mark.parametrize("walk", ADDRESSES)
def test_a_choice_outlasts_a_reload_and_a_dropped_link_and_a_wrong_answer_names_its_belief(walking, walk):
    query, taps, chosen, result = TRIES[walk]
    learner = walking().open(walk, query)
    entries = learner.page.evaluate("history.length")
    learner.tap(*taps).shows(result).reaches(**chosen)
    assert learner.page.evaluate("history.length") == entries
    learner.reload().shows(result)

    quiz = ShortQuiz(walk, 2, FAMILY)
    question = quiz.question(0)
    trap = next(option for option in question.options if option in question.traps.values())
    learner.open(walk, "step=quiz&quiz=2").tap("Hint").reaches(hints="1")
    walking.link.cut()
    app = learner.script.locator(".stApp")
    expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED", timeout=PATIENCE)
    with learner.page.expect_event("framenavigated"):
        walking.link.mend()
    learner.settle().shows(plain(wording()(question.hints[0])))

    learner.script.locator(f".st-key-option_open_0_{question.options.index(trap)} button").dblclick()
    belief = wording().all(question.mark(trap).belief)
    learner.shows(f"Not quite. {belief}").reaches(answers=str(question.options.index(trap)))
    expect(learner.script.locator(".st-key-go_on button")).to_be_in_viewport()
    if learner.is_framed:
        learner.page.wait_for_selector(".tutor:not([data-busy])")
    learner.reload().shows(belief).script.locator(".st-key-go_on button").dblclick()
    learner.shows("Question 2 of 5").reaches(question="2")
    assert learner.script.locator(".st-key-quiz .stAlert").count() == 0
    if learner.is_framed:
        (answer,) = stored_answers(learner.page)
        assert (answer["right"], answer["mistake"]) == (False, question.mark(trap).mistake)


@pytest.mark.parametrize(("viewport", "scheme", "language"), [(PHONE, "light", "hi"), (DESK, "dark", "en")])
@pytest.mark.parametrize("walk", ADDRESSES)
def test_every_step_has_our_look_and_no_serious_axe_finding(walking, walk, viewport, scheme, language):
    learner = walking(viewport, color_scheme=scheme)
    learner.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    script = learner.open(walk, f"lang={language}").script
    paper = {"light": "rgb(255, 247, 234)", "dark": "rgb(28, 15, 20)"}[scheme]
    expect(script.locator(".stApp")).to_have_css("background-color", paper)
    for step in STEPS[walk]:
        learner.shows(
            wording(language)("quiz.short" if step == "quiz" else f"walk.{walk}.{step}.title")
        ).settle()
        if step == "chart":
            expect(script.locator(".bars .point").first).to_be_attached(timeout=PATIENCE)
        else:
            expect(script.locator(".felt .card").first).to_have_css("position", "relative")
        learner.page.mouse.move(0, 0)
        learner.page.wait_for_timeout(500)  # Streamlit fades a button's colours
        assert script.locator("body").evaluate(FAULTS) == [], step
        if step != "quiz":
            script.locator(".st-key-next button").click()
    fonts = script.locator("body").evaluate(
        "() => [...document.fonts].filter(font => font.status == 'loaded').map(font => font.family)"
    )
    assert ("MuktaHindi" if language == "hi" else "Mukta") in fonts


def test_quick_taps_on_a_slow_link_all_count(walking):
    learner = walking().open("rankings", "step=compare")
    walking.link.delay = 0.3
    _, taps, chosen, result = TRIES["rankings"]
    learner.tap(*taps).shows(result).reaches(**chosen)
    learner.tap("Three of clubs").shows("no room").tap("King of spades").shows(
        "Tap one more card for Hand 1."
    )
    expect(learner.script.locator(".st-key-picker [aria-pressed=true]")).to_have_count(5)


def test_the_tutor_leads_in_and_back_and_keeps_the_place_through_other_settings(tab):
    learner = Walking(tab.page, tab.url, is_framed=True)
    tab.open("/learn").click("#walk-stakes")
    learner.settle().tap("50", "Next").shows("Pay 100").reaches(try_boot="50", step="laps")
    tab.settle().click("#footer button[lang=hi]")
    learner.shows("1 × 50 = 50").shows("चक्कर")
    tab.click("#to-reference")
    assert "2" in tab.text("#price") and tab.page.evaluate("localStorage['teen-patti.rules']") is None
    tab.page.go_back()
    learner.shows("1 × 50 = 50")
    tab.click("#walk-side_show")
    learner.shows("साइड शो")
    tab.page.go_back()
    learner.shows("1 × 50 = 50")
    tab.page.go_back()
    expect(tab.page.locator("#walk-stakes")).to_be_visible()
    assert "/learn" in tab.page.url


def test_the_plain_app_carries_its_sidebar_from_page_to_page(visitor, guide):
    learner = Walking(visitor(DESK).page, guide.url, is_framed=False).open("side_show", "step=tie")
    page = learner.shows("You take 5.").page

    def select(key, option):
        page.locator(f"[class*=st-key-{key}] input").click()
        page.get_by_role("option", name=option, exact=True).click()

    select("preset_", wording()("preset.standard"))
    learner.shows("Tiger takes 9.")
    page.get_by_role("link", name="Explore the data").click()
    select("columns", "Aces")
    learner.shows("pd.crosstab").reaches(columns="aces", preset="standard")
    select("lang_", "हिन्दी")
    learner.shows("आँकड़े").shows("pd.crosstab").reaches(columns="aces", lang="hi")
    page.go_back()
    learner.shows("शो में बराबरी").reaches(step="tie", lang="hi", preset="standard")


@pytest.mark.parametrize("lack", ["websockets", "a new browser"])
def test_where_streamlit_cannot_run_the_page_says_so_and_leads_to_the_lesson(visitor, server, lack):
    with Relay(server.port, websockets=lack != "websockets") as proxy:
        tab = visitor(url=proxy.url)
        if lack == "a new browser":
            tab.page.add_init_script("delete Iterator.prototype.toArray")
        fetched = []
        tab.page.on("request", lambda request: fetched.append(request.url))
        tab.open("/stakes?step=refused")
        expect(
            tab.page.locator(".when-unconnected" if lack == "websockets" else ".when-unable")
        ).to_be_visible()
        tab.click("#to-lesson")
        assert tab.has("#task") and "lesson=shows" in tab.page.url
        assert [url for url in fetched if "/static/js/" in url] == []


def test_it_starts_once_websockets_get_through(visitor, server):
    with Relay(server.port, websockets=False) as proxy:
        learner = Walking(visitor(url=proxy.url).page, proxy.url, is_framed=True)
        learner.page.goto(f"{proxy.url}/rankings?view=walk")
        expect(learner.page.locator("#to-lesson")).to_be_visible()
        proxy.websockets = True
        learner.settle()
        expect(learner.page.locator("#to-lesson")).to_be_hidden()


def test_it_starts_again_if_streamlits_scripts_fail_to_come(tab):
    tab.page.route("**/static/js/index.*", lambda route: route.abort(), times=1)
    Walking(tab.page, tab.url, is_framed=True).open("stakes", "laps=r").shows("Seen pays 2 × 2 = 4.")
