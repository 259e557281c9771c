"""A walk-through without a browser: its script in AppTest, and the page that frames it."""

import html
import json
import re
from urllib.parse import parse_qsl, urlencode

from streamlit.testing.v1 import AppTest

from teenpatti import parse_cards
from tests.app.visitor import Visitor
from tutor_app.streamlit_pages import SCRIPTS

ADDRESSES = {
    "rankings": "/rankings?view=walk",
    "stakes": "/stakes?view=walk",
    "side_show": "/stakes?view=side_show",
    "variants": "/variants?view=walk",
}
STEPS = {
    "rankings": ["kinds", "compare", "chart", "rarity", "quiz"],
    "stakes": ["boot", "laps", "chart", "quiz"],
    "side_show": ["who", "price", "accepted", "level", "two_left", "tie", "quiz"],
    "variants": ["pick", "judge", "chart", "quiz"],
}


def plain(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?b>|\*\*", "", markup))).split())


class Walker:
    """Opens an address of the tutor. As in a browser, the page hears of each change to the script's address."""

    def __init__(self, address, saved=None):
        self.page = Visitor(address, saved=saved).send()
        query = dict(parse_qsl(html.unescape(re.search(r'data-frame="./frame\?([^"]*)', self.page.html)[1])))
        self.script = query["script"]
        self.app = AppTest.from_file(SCRIPTS[self.script], default_timeout=120)
        self.app.query_params.update({name: value for name, value in query.items() if "embed" not in name})
        self._ran(self.app)

    def _ran(self, changed):
        before = dict(self.app.query_params)
        changed.run()
        assert not self.app.exception, self.app.exception[0].stack_trace
        if self.app.query_params != before:
            self.page.send("frame", query=urlencode(self.app.query_params))
        return self

    def reloaded(self):
        return Walker(f"/{self.page.page}?{self.page.query}", self.page.saved)

    def tap(self, *keys):
        for key in keys:
            self._ran(self.app.button(key=key).click())
        return self

    def widget(self, name):
        """Return the widget that is linked to a parameter."""
        widgets = [*self.app.get("button_group"), *self.app.selectbox, *self.app.select_slider]
        return next(widget for widget in widgets if widget.key.rpartition("_")[0] == name)

    def choose(self, **values):
        for name, value in values.items():
            self._ran(self.widget(name).set_value(value))
        return self

    def pick(self, cards):
        """Tap each card in the picker."""
        for card in parse_cards(cards):
            picked = self.widget("cards").value
            self.choose(
                cards=[other for other in picked if other != card] if card in picked else [*picked, card]
            )
        return self

    @property
    def query(self):
        return dict(parse_qsl(self.page.query))

    @property
    def html(self):
        return " ".join(each.value for each in self.app.markdown)

    @property
    def text(self):
        app = self.app
        written = [
            *app.header,
            *app.subheader,
            *app.markdown,
            *app.caption,
            *app.info,
            *app.success,
            *app.error,
            *app.warning,
        ]
        return plain(" ".join([each.value for each in written] + [button.label for button in app.button]))

    @property
    def result(self):
        return plain(" ".join(re.findall(r'<div class="result[^>]*>(.*?)</div>', self.html)))

    @property
    def felts(self):
        """Return each felt's hands, as lists of cards, and the seats that are marked as winning."""
        felts = []
        for each in self.app.markdown:
            if seats := each.value.partition('class="turned-up"')[0].split('<div class="seat ')[1:]:
                hands = [re.findall(r'data-card="(..)"', seat) for seat in seats]
                felts.append((hands, tuple(n for n, seat in enumerate(seats) if seat.startswith("won"))))
        return felts

    @property
    def traces(self):
        return [
            trace for chart in self.app.get("plotly_chart") for trace in json.loads(chart.proto.spec)["data"]
        ]

    @property
    def notices(self):
        return self.page.notices + [each.value for each in self.app.text]
