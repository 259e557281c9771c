"""Links to papers and worksheets keep their questions, and so do their swaps."""

from urllib.parse import parse_qs

import pytest

from tests.released import pins, private

PRINTED = pins.pinned("printing.txt")


def spell(option):
    if isinstance(option, frozenset):
        return "{" + "".join(sorted(map(str, option))) + "}"
    return f"{option.a}:{option.how}:{option.b}" if hasattr(option, "how") else pins.spell(option)


def last_version(link):
    """A line a question: its sort, then its options or its parts' answers, with a star on what is right."""
    questions = private.later_printing(link, int(parse_qs(link)["versions"][0]))
    return [
        " ".join([sort, *("*" * right + spell(each) for right, each in options)])
        for sort, options in questions
    ]


@pytest.mark.parametrize("link", PRINTED)
def test_a_link_prints_what_it_did(link):
    assert last_version(link) == PRINTED[link]
