"""What a first reply loads. In a browser every module costs time, and NumPy is a separate download."""

import json
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

import teenpatti
import teenpatti_course
from teenpatti.hands.variants import VARIANTS
from teenpatti.hands.wilds import WILDS
from teenpatti_course.language import wording as catalogue
from teenpatti_course.language.wording import (
    compile_messages,
    language_name,
    languages,
    read_messages,
    wording,
)
from teenpatti_course.rulebook.variants import VARIANT_EXAMPLES
from tutor_app.exchange.links import card_codes

VERDICT = "compare?hands=AsKsQs-2h2d9c"
PRELUDE = """
import json, sys
from pathlib import Path
from tutor_app.exchange.request import Event, Request

def visit(address, **values):
    from tutor_app.reply import respond

    page, _, query = address.partition("?")
    events = [Event("land"), Event("arrive"), *(Event(name, values=each) for name, each in values.items())]
    return respond(Request(page, id="1", query=query, events=events)).html
"""
HEAVY = (
    "numpy",
    "segno",
    "ssl",
    "email",
    "urllib.request",
    "difflib",
    "charset_normalizer",
    "teenpatti.betting",
    "teenpatti.counting",
    "teenpatti.hands.conversation",
    "teenpatti.parsing.questions",
    "teenpatti_course.language.games",
    "teenpatti_course.learning",
    "teenpatti_course.mistakes",
    "teenpatti_course.questions",
)


def modules_after(script):
    """Run a script in a fresh Python, and return the names of the modules that it has imported."""
    program = f"{PRELUDE}\n{dedent(script)}\nprint(json.dumps(list(sys.modules)))"
    result = subprocess.run([sys.executable, "-"], input=program, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, "")  # a page that fails is logged there
    return set(json.loads(result.stdout))


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled") / "locales"
    shutil.copytree(catalogue.LOCALES, folder)
    for language in languages():
        compile_messages(folder / language)
    return folder


def test_a_first_verdict_imports_none_of_the_heavy_parts():
    modules = modules_after(f"assert 'Hand 1 wins' in visit({VERDICT!r})")
    assert modules.intersection(HEAVY) == set()


def test_tapped_and_typed_verdicts_need_no_numpy():
    script = """
        assert "Hand 1 wins" in visit("compare?hands=AsKsQs-2h2d", card={"card": "9c"})
        assert "Hand 2 wins" in visit("compare", type={"text": "Ks Kh 4d vs 2c 3c 4c"})
        assert "Hand 1 wins" in visit("compare", type={"text": "K K 4 vs Q J 7"})
        assert "wins" in visit("compare", type={"text": "KK4 vs QJ7, joker 7"})
        assert "beats" in visit("compare", type={"text": "trail vs pure sequence"})
        visit("compare", type={"text": "no cards at all"})
    """
    assert "numpy" not in modules_after(script)


def test_a_variant_needs_no_numpy_unless_its_wilds_depend_on_the_hand():
    lines = []
    for name, (hands, shown) in VARIANT_EXAMPLES.items():
        if not WILDS[VARIANTS[name].wild_rule].by_hand:
            address = (
                f"compare?variant={name}&hands={'-'.join(map(card_codes, hands))}&shown={card_codes(shown)}"
            )
            lines.append(f"assert 'Hand 1 wins' in (html := visit({address!r})) or 'Hand 2 wins' in html")
    assert "numpy" not in modules_after("\n".join(lines))


def test_a_first_hand_is_rated_without_numpy_unless_its_wilds_depend_on_the_hand():
    lines = ["assert 'It beats' in visit('compare?view=rate', type={'text': 'is 995 any good'})"]
    for name, ((hand, _), shown) in VARIANT_EXAMPLES.items():
        if not WILDS[VARIANTS[name].wild_rule].by_hand:
            address = f"compare?variant={name}&hands={card_codes(hand)}&shown={card_codes(shown)}"
            lines.append(f"assert 'It beats' in visit({address!r})")
    assert "numpy" not in modules_after("\n".join(lines))


def test_the_quick_pages_need_no_numpy():
    script = """
        for page in ("home", "rulings", "stakes", "score", "rules", "tonight?boot=5&tonight=muflis,ak47"):
            visit(page)
    """
    assert "numpy" not in modules_after(script)


def test_a_request_can_be_run_again_after_numpy_was_missing():
    modules_after("""
        class NotDownloaded(BaseException):
            pass

        class Finder:
            def find_spec(self, name, path, target=None):
                if name == "numpy":
                    raise NotDownloaded

        addresses = ["compare?variant=lowest_joker&hands=AsKsQs-2h2d9c", "quiz", "learn", "odds", "table"]
        sys.meta_path.insert(0, Finder())
        for address in addresses:
            try:
                visit(address)
            except NotDownloaded:
                continue
            raise AssertionError(address)
        del sys.meta_path[0]
        for address in addresses:
            visit(address)
    """)


def test_a_page_reads_only_its_own_language_and_english():
    modules_after(f"""
        from teenpatti_course.language.wording import wording

        assert "ગુજરાતી" in visit("{VERDICT}&lang=hi")
        read = wording.cache_info().misses
        wording("gu")
        wording("hi-Latn")
        assert wording.cache_info().misses == read + 2
    """)


def test_a_verdict_from_compiled_messages_imports_no_tomllib(compiled):
    script = f"""
        from teenpatti_course.language import wording

        wording.LOCALES = Path({str(compiled)!r})
        assert "Hand 1 wins" in visit({VERDICT!r})
    """
    assert "tomllib" not in modules_after(script)


@pytest.mark.parametrize("folder", [*languages(), "en/teaching"])
def test_compiled_messages_are_the_same_and_in_the_same_order(compiled, folder):
    written = read_messages(catalogue.LOCALES / folder)
    assert list(read_messages(compiled / folder).items()) == list(written.items()) != []
    assert list(compiled.rglob("*.toml")) == []


@pytest.mark.parametrize("language", languages())
def test_a_language_has_one_name_in_both_forms(compiled, language, monkeypatch):
    name = wording(language)("language")
    assert language_name(language) == name
    monkeypatch.setattr(catalogue, "LOCALES", compiled)
    assert language_name.__wrapped__(language) == name


@pytest.mark.parametrize("package", [teenpatti, teenpatti_course], ids=lambda package: package.__name__)
def test_public_names_are_listed_before_they_are_imported(package):
    modules_after(f"""
        import {package.__name__} as package

        assert "numpy" not in sys.modules
        assert set(package.__all__) <= set(dir(package))
        assert not hasattr(package, "no_such_name")
        from {package.__name__} import *

        assert set(package.__all__) <= set(globals())
    """)
