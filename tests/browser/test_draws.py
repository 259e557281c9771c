def test_a_teacher_removes_cards_and_grows_a_tree(visitor):
    tab = visitor().open("/odds")
    tab.tap("Draw cards")
    for kind in ("red_face", "Ks"):
        tab.page.select_option("#remove", kind)
        tab.settle()
        assert tab.page.input_value("#remove") == ""
    assert "1/45" in tab.status
    tab.tap("Put back the king of spades")
    tab.page.select_option("#draw", "2")
    tab.settle()
    assert "1/1,035" in tab.status and tab.text(".tree .end.lit") == "1/1,035"
    tab.page.reload()
    tab.settle()
    assert tab.page.locator(".whole-deck .gone").count() == 6


def test_a_teacher_keeps_five_cards_and_then_asks_about_a_large_hand(visitor):
    tab = visitor().open("/odds?view=draws")

    def choose(**values):
        for name, value in values.items():
            tab.page.select_option(f"#{name}", value)
            tab.settle()

    choose(remove="keep")
    for button in [*(f"ranks-{rank}" for rank in "TJQKA"), "suits-d", "use-picked"]:
        tab.click(f"#{button}")
    choose(card_a="face")
    assert "3/5" in tab.status
    tab.tap("Undo")
    choose(draw="7", outcome="exactly", how_many="4", card_a="king")
    assert "1/7,735" in tab.status
    assert "C(4, 4) × C(48, 3)" in tab.reload().text()
