from playwright.sync_api import expect


def test_a_ruling_is_found_as_you_type_and_its_link_opens_on_it(tab, visitor):
    tab.open("/").click('main a[href^="./rulings"]')
    tab.page.fill("#q", "paise khatam")
    expect(tab.page.locator(".ruling").first).to_contain_text("They pack, unless")
    tab.click("#open-no_points")
    guest = visitor().open("/" + tab.page.input_value("#share-link").rpartition("/")[2])
    expect(guest.page.locator("#ruling-no_points .ruling-text")).to_be_in_viewport(ratio=1)


def test_a_number_can_be_cleared_and_mistyped_without_losing_the_rule(tab):
    tab.open("/rules").enter("#boot", "")
    expect(tab.page.locator("#boot")).to_have_value("")
    tab.enter("#boot", "5")
    tab.page.fill("#boot", "5x")
    expect(tab.page.locator("#boot-fault")).to_contain_text("In use for now: 5.")
    assert "Pay 10" in tab.beside().open("/stakes").text("#price")


def test_a_typed_bet_needs_no_enter_and_large_bets_fit(tab):
    tab.open("/stakes?me=blind").click("#last-8")
    tab.page.fill("#last", "150")
    expect(tab.page.locator("#price strong")).to_have_text("Pay 150")
    tab.page.set_viewport_size({"width": 320, "height": 640})
    tab.open("/stakes?boot=100000&lang=hi")
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 320
    assert tab.page.eval_on_selector_all(
        ".last-bet button", "chips => chips.every((chip) => chip.scrollWidth <= chip.clientWidth)"
    )
