"""Making the table words in a task tappable. Each carries its meaning, which meanings.js shows."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from teenpatti_course.language.table_words import MARKUP_PLACEHOLDER, find_table_words
from teenpatti_course.language.wording import Wording, capitalise

# Controls are matched only to be skipped whole. So is the pocket card, an article kept clean for screenshots.
_CONTROL_OR_PROSE = re.compile(r"<(button|a|label|summary|article|p|li|h2)\b[^>]*>.*?</\1>", re.DOTALL)
_PROSE_TAGS = ("p", "li", "h2")
_CONTROL_OR_TAG = re.compile(r"<(button|a|label)\b.*?</\1>|<[^>]*>", re.DOTALL)
# This is a span because a button can't wrap with its sentence.
_TAPPABLE_WORD = Markup(
    '<span class="table-word" role="button" tabindex="0" aria-expanded="false"'
    ' data-word="{}" data-meaning="{}">{}</span>'
)
_BUBBLE = Markup('<p class="meaning" id="meaning" lang="{}" aria-live="polite"></p>')


def with_meanings(say: Wording, task: Markup, withheld: Iterable[str] = ()) -> Markup:
    """Return a task's HTML with the first use of each table word made tappable, except those `withheld`."""
    words_to_skip = set(withheld)

    def mark_element(element: re.Match[str]) -> str:
        html = element[0]
        tag_name = element[1]
        return _mark_words(say, html, words_to_skip) if tag_name in _PROSE_TAGS else html

    marked_html = _CONTROL_OR_PROSE.sub(mark_element, str(task))
    return Markup(marked_html) + _BUBBLE.format(say.language)


def _mark_words(say: Wording, html: str, words_to_skip: set[str]) -> str:
    """Return the HTML with its table words made tappable, and add those words to `words_to_skip`."""
    # Tags and controls are blanked out at their own length, so positions in the text hold for the HTML.
    text = _CONTROL_OR_TAG.sub(lambda match: MARKUP_PLACEHOLDER * len(match[0]), html)
    pieces = []
    copied_up_to = 0
    for start, end, word in find_table_words(say, text):
        if word.id in words_to_skip or MARKUP_PLACEHOLDER in text[start:end]:
            continue
        words_to_skip.add(word.id)
        name = capitalise(say(word.name))
        pieces.append(html[copied_up_to:start])
        pieces.append(_TAPPABLE_WORD.format(name, say(word.meaning), Markup(html[start:end])))
        copied_up_to = end
    pieces.append(html[copied_up_to:])
    return "".join(pieces)
