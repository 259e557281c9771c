"""The data page: its Streamlit script through AppTest, and the page round it."""

import html
import re
from urllib.parse import parse_qsl

import numpy as np
import pandas as pd
import pytest
from streamlit.testing.v1 import AppTest

from teenpatti_course.language.wording import wording
from tests.app.visitor import Visitor
from tutor_app.streamlit_pages import SCRIPTS
from tutor_app.streamlit_pages.parts.explore import label


def opened(query=""):
    app = AppTest.from_file(SCRIPTS["data"], default_timeout=120)
    app.query_params.update(parse_qsl(query), script="data")
    return ran(app)


def ran(app):
    app = app.run()
    assert not app.exception
    return app


def table(app, first_heading):
    return next(each.value for each in app.dataframe if each.value.columns[0] == first_heading)


def words(app):
    return " ".join(each.value for each in [*app.markdown, *app.text, *app.error, *app.info])


def test_filtering_and_crossing_give_the_textbook_counts():
    app = opened()
    assert list(app.dataframe[0].value["Number of hands"]) == [52, 48, 720, 1096, 3744, 16440]
    app.multiselect(key="only_kind").select("pair")
    ran(app.selectbox(key="columns").select("aces"))
    assert app.dataframe[0].value.to_numpy().tolist() == [["Pair", 12 * 6 * 44, 12 * 6 * 4, 6 * 48]]
    assert len(table(app, "Card 1")) == 3744 and "**3,744** of all 22,100" in words(app)
    ran(app.multiselect(key="only_suits").select(1))
    assert "No hand passes" in words(app)


def test_a_change_of_variant_keeps_the_choices_that_still_fit():
    app = opened("variant=ak47&only_wilds=1&only_kind=pair&only_aces=1&rows=wilds&columns=reds")
    ran(app.selectbox(key="variant").select("999"))
    assert "**4,512** of all" in words(app) and app.selectbox(key="columns").value == "reds"
    ran(app.selectbox(key="variant").select("open_cards"))
    assert "shown='7s Qh 3d'" in app.code[0].value


@pytest.mark.parametrize(
    "query",
    [
        "only_reds=0,3&only_top_rank=13,14&rows=top_rank&measure=share&a23=highest&lang=hi",
        "variant=open_cards&shown=2h9cKd&columns=wilds&measure=row_share",
        "variant=999&deals=500&seed=4&rows=faces&columns=kind&measure=share",
        "variant=own&hand_size=4&wild_ranks=T2&wild_cards=As&wins=low&turned_up=bust&deals=900&columns=suits",
        pytest.param("variant=five_card&only_aces=2,3&columns=reds", marks=pytest.mark.slow),
    ],
)
def test_the_notebook_lines_give_the_table_on_the_page(query):
    app, notebook, asked = opened(query), {}, dict(parse_qsl(query))
    exec(app.code[0].value, notebook)
    say, theirs = wording(asked.get("lang", "en")), pd.DataFrame(notebook["table"])
    theirs.index = [label(say, asked.get("rows", "kind"), value) for value in theirs.index]
    ours = app.dataframe[0].value
    ours = ours.set_index(ours.columns[0])
    if asked.get("columns") == "kind":
        theirs = theirs[ours.columns]
    assert ours.shape == theirs.shape and np.allclose(ours, theirs.loc[ours.index])
    assert ("sampled" in words(app)) == ("deals" in asked)


def test_the_frame_is_told_the_stored_language_and_rules():
    saved = Visitor("/rules").send("set", a23="highest").saved | {"language": "hi"}
    address = html.unescape(
        re.search('data-frame="./frame.([^"]*)', Visitor("/data", saved=saved).send().html)[1]
    )
    assert dict(parse_qsl(address)).items() >= {"a23": "highest", "lang": "hi", "script": "data"}.items()


def test_a_links_bad_value_is_named():
    (notice,) = Visitor("/data?rows=colour").send().notices
    assert "Group by" in notice and "colour" in notice
