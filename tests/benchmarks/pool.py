"""The slowest requests to the pool, under caps on memory and time: python -m tests.benchmarks.pool"""

import base64
import gc
import json
import random

from teenpatti_course.classroom.pool.cells import MAX_CELLS, MAX_ROWS, MAX_TEXT
from teenpatti_course.classroom.pool.record import MAX_GROUPS
from tests.app.visitor import Visitor
from tests.benchmarks.capped import print_costs, request
from tests.content.tally_sheets import HANDS, KINDS, dealt
from tests.content.workbooks import repeating, with_parts, with_rows, workbook
from tutor_app.exchange.request import MAX_EVENTS, MAX_SIZE
from tutor_app.host.replies import reply_to

POOL = "/teach?view=pool"
HEADING = ["Group", *KINDS]


def groups(count):
    rng = random.Random(0)
    return [[f"Group {n}", *dealt(rng, 50)] for n in range(count)]


def deals(count):
    kinds = random.Random(0).choices(KINDS, HANDS, k=count)
    rows = [
        [f"12/1/2026 10:{n // 60 % 60:02}:{n % 60:02}", f"Group {n % 8}", kind]
        for n, kind in enumerate(kinds)
    ]
    return [["Timestamp", "Group", "Hand"], *rows]


def as_text(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def to_pool(events):
    return request(Visitor(POOL).send(), events)


def paste(text):
    return to_pool([("paste", {"text": text[:MAX_TEXT]})])


def upload(content, name="a.xlsx", times=1):
    values = {"name": name, "size": len(content), "content": base64.b64encode(content).decode()}
    return to_pool([("upload", values)] * times)


def edits(count, times):
    visitor = Visitor(POOL).send().send("paste", text=as_text(groups(count)))
    visitor.memory["importing"]["is_ready"] = True
    keys = list(json.loads(visitor.send("finish_import", how="add").saved["pool"])["groups"])
    events = [("type_in", {"key": keys[n % count], "field": "pair", "text": str(n)}) for n in range(times)]
    return request(visitor, events)


def before(closing, filler, times):
    return lambda xml: xml.replace(closing, filler * times + closing)


def cases():
    plain = workbook([HEADING, *groups(8)])
    sheet = '<sheet name="x" sheetId="2" r:id="rId2" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"/>'
    lines = (
        "1 1\n",
        "1,1,1,1\n",
        "1,",
        "(",
        "a ",
        "pair\n",
        "1,x,x,x\n",
        "a b c d\n",
        "a ⑴",
        '"a',
        "pair 1 ",
        "a\npair 1\n",
    )
    return {
        "A usual class, and ten times that": {
            **{f"one edit to {n} groups": edits(n, 1) for n in (8, 80)},
            **{f"pasting {n} groups": paste(as_text([HEADING, *groups(n)])) for n in (8, 80)},
            **{f"pasting a form of {n} deals": paste(as_text(deals(n))) for n in (400, 4000)},
            **{f"uploading a workbook of {n} deals": upload(workbook(deals(n))) for n in (400, 4000)},
        },
        "Taps": {
            f"{MAX_EVENTS} edits to {MAX_GROUPS} groups": edits(MAX_GROUPS, MAX_EVENTS),
            "the longest stored text, migrated": request(
                Visitor(POOL, saved={"tallies": as_text(groups(1900))}), []
            ),
            "the largest request, of empty lists": to_pool([("x", {"x": "X"})]).replace(
                '"X"', "[" + "[]," * (MAX_SIZE // 3 - 400) + "[]]"
            ),
        },
        "Pastes": {
            "most groups": paste(as_text([HEADING, *groups(MAX_GROUPS)])),
            "most groups, with no heading": paste(as_text(groups(MAX_GROUPS))),
            "most groups, in columns": paste(as_text(zip(HEADING, *groups(MAX_GROUPS), strict=True))),
            "most deals": paste(as_text(deals(MAX_ROWS - 1))),
            "a wide heading": paste("Trail,Pair,Run" + ",x" * 120 + "\n1,1,1" * 1990),
            "many tables side by side": paste("Trail,Pair,Run," * 1600 + ("\n" + "1," * 4800) * 3),
            "many columns of deals": paste(("Pair," * 100 + "\n") * 190),
            "one heading over many tables": paste("Trail,Pair,Run" + ",x" * 17 + "\n1,1,1\na" * 190),
            "long words": paste(("pair " * 8 + "\n") * (MAX_ROWS - 1)),
            **{
                f"{line!r} repeated": paste(
                    line * min(MAX_ROWS // max(1, line.count("\n")) if "\n" in line else MAX_TEXT, MAX_CELLS)
                )
                for line in lines
            },
        },
        "Files": {
            "one long shared string": upload(repeating("x " * 16_000, 200, 100)),
            "most groups": upload(workbook([HEADING, *groups(MAX_GROUPS)])),
            "most cells": upload(with_rows(("<row>" + "<c><v>1</v></c>" * 7 + "</row>") * 4000)),
            "empty cells": upload(with_rows(("<row>" + "<c/>" * 100 + "</row>") * 600)),
            "far cells": upload(with_rows('<row><c r="XFD1"/></row>' * 20_000)),
            "a far row": upload(with_rows('<row r="1048576"><c><v>1</v></c></row>')),
            "styles": upload(with_parts(plain, styles=before("</cellXfs>", "<xf/>", 12_000))),
            "fonts": upload(with_parts(plain, styles=before("</fonts>", "<font/>", 12_000))),
            "shared strings": upload(with_parts(plain, "<si/>" * 30_000)),
            "one sheet named many times": upload(
                with_parts(plain, workbook=before("</sheets>", sheet, 5000))
            ),
            f"{MAX_EVENTS} workbooks at once": upload(workbook(deals(2000)), times=MAX_EVENTS),
            "a megabyte of text": upload("Zoë,1\n".encode("cp1252") * 170_000, "a.csv"),
            "a megabyte of noise": upload(random.Random(0).randbytes(2**20), "a.csv"),
        },
    }


if __name__ == "__main__":
    all_cases = cases()
    reply_to(upload(workbook([HEADING, *groups(8)])))
    gc.freeze()  # as the server does
    for kind, requests in all_cases.items():
        print(kind)
        print_costs(requests)
