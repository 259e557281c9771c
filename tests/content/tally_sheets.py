"""Random sheets of tallies in each layout, written from counts that are known."""

import csv
import io
from itertools import accumulate

KINDS = ["Trail", "Pure sequence", "Sequence", "Colour", "Pair", "High card"]
SPELLINGS = [
    KINDS,
    [kind.upper() for kind in KINDS],
    ["trio", "straight flush", "run", "flush", "pair", "no pair"],
    ["Trails", "Pure sequences", "Sequences", "Colors", "Pairs", "High cards"],
    ["ट्रेल", "प्योर सीक्वेंस", "सीक्वेंस", "कलर", "जोड़ी", "हाई कार्ड"],
]
HANDS = [52, 48, 720, 1096, 3744, 16440]  # of 22,100, as published
NAMES = ["Red", "Blue", "All Stars", "Group 1", "Team 2", "Zoë", "कमल", "Mean Girls", "Back row", "A", "10B"]
TITLES = ["Class 10 B", "Probability lesson, 12 October", "Our tallies", "Observed and expected counts"]
OBSERVED = ["O", "Observed", "Obs.", "Count", "Frequency", "Ours", "We got", "Dealt"]
EXPECTED = ["E", "Expected", "Exp. freq", "Theory", "Maths says", "Should be", "Book", "अपेक्षित", "Ideal"]


def dealt(rng, deals):
    drawn = rng.choices(range(6), HANDS, k=deals)
    return [drawn.count(kind) for kind in range(6)]


def expected(rng, deals):
    exact = [deals * hands / 22100 for hands in HANDS]
    whole = [round(each) for each in exact]
    return rng.choice([whole, [*whole[:5], deals - sum(whole[:5])], [f"{each:.2f}" for each in exact]])


def summed(groups):
    return [sum(column) for column in zip(*groups.values(), strict=True)]


def worked_out(rng, counts):
    """Return some lines of figures that a teacher might put beside these counts, by their headings."""
    deals = sum(counts)
    gaps = [count - round(deals * hands / 22100) for count, hands in zip(counts, HANDS, strict=True)]
    choices = {
        rng.choice(EXPECTED): expected(rng, deals),
        rng.choice(["Out of", "Deals made", "N"]): [deals] * 6,
        rng.choice(["Difference", "Off by"]): rng.choice([gaps, list(map(abs, gaps))]),
        rng.choice(["%", "Percent", "Per hundred"]): [round(100 * count / deals) for count in counts],
        rng.choice(["Cumulative", "Up to here"]): list(accumulate(counts)),
        rng.choice(["Ways", "In the deck"]): HANDS,
    }
    return dict(rng.sample(list(choices.items()), rng.randint(1, 3)))


def table(kinds, lines, corner="Group"):
    return [[corner, *kinds], *([name, *figures] for name, figures in lines.items())]


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def with_totals(rng, groups):
    extra = {rng.choice(["Total", "Class total", "Both", "Whole lot", ""]): summed(groups)}
    return groups | extra if len(groups) > 1 and rng.random() < 0.5 else groups


def across(rng, kinds, groups):
    rows = table(kinds, with_totals(rng, groups))
    if rng.random() < 0.5:
        rows = [[*rows[0], "Total"], *([*row, sum(row[1:])] for row in rows[1:])]
    return rows


def unheaded(rng, kinds, groups):
    return across(rng, kinds, groups)[1:]


def down(rng, kinds, groups):
    return turned(table(kinds, with_totals(rng, groups), "Hand"))


def observed_beside_expected(rng, kinds, groups):
    counts = summed(groups)
    lines = {rng.choice(OBSERVED): counts} | worked_out(rng, counts)
    return rng.choice([turned, list])(table(kinds, lines, rng.choice(["Hand", "Kind", ""])))


def groups_beside_expected(rng, kinds, groups):
    lines = groups | {rng.choice(EXPECTED[1:]): expected(rng, sum(summed(groups)))}
    return rng.choice([turned, list])(table(kinds, lines, ""))


def blocks(rng, kinds, groups):
    heading = rng.choice([[], [["Hand", "Count"]]])
    each = [[[name], *heading, *turned([kinds, counts]), []] for name, counts in groups.items()]
    if rng.random() < 0.3:
        each.append([["Expected"], *heading, *turned([kinds, expected(rng, 50)])])
    return [row for block in each for row in block]


def side_by_side(rng, kinds, groups):
    flip = rng.choice([turned, list])
    tables = [flip(table(kinds, {name: counts})) for name, counts in groups.items()]
    return [[cell for part in parts for cell in [*part, ""]] for parts in zip(*tables, strict=True)]


def group_kind_count(rng, kinds, groups):
    rows = [
        [name, kind, count]
        for name, counts in groups.items()
        for kind, count in zip(kinds, counts, strict=True)
        if count or rng.random() < 0.5
    ]
    if rng.random() < 0.5:
        rng.shuffle(rows)
    rows = [["Group", "Hand", rng.choice(["Count", "Times", "n", "Number"])], *rows]
    order = rng.choice([(0, 1, 2), (1, 0, 2), (1, 2, 0)])
    return [[row[at] for at in order] for row in rows]


def row_for_each_deal(rng, kinds, groups):
    deals = [
        (name, kind)
        for name, counts in groups.items()
        for kind, count in zip(kinds, counts, strict=True)
        for _ in range(count)
    ]
    rng.shuffle(deals)
    columns = {
        "Timestamp": [f"12/1/2026 10:{n // 60:02}:{n % 60:02}" for n in range(len(deals))],
        rng.choice(["Deal", "No.", "#"]): range(1, len(deals) + 1),
        rng.choice(["Roll no", "Your number"]): [rng.randint(1, 40) for _ in deals],
        rng.choice(["Your group", "Name"]): [name for name, _ in deals],
    }
    chosen = rng.sample(list(columns.items()), rng.randint(0, 3))
    chosen.insert(rng.randint(0, len(chosen)), ("Which hand did you get?", [kind for _, kind in deals]))
    return turned([[heading, *cells] for heading, cells in chosen])


def labelled(rng, kinds, groups):
    form = rng.choice(["{kind} {count}", "{kind}: {count}", "{count} {kind}", "{kind}={count}"])
    return [
        [name, *(form.format(kind=kind, count=count) for kind, count in zip(kinds, counts, strict=True))]
        for name, counts in groups.items()
    ]


LAYOUTS = [
    across,
    unheaded,
    down,
    observed_beside_expected,
    groups_beside_expected,
    blocks,
    side_by_side,
    group_kind_count,
    row_for_each_deal,
    labelled,
]


def random_sheet(rng, layout):
    """Return the text, and the true count of each kind."""
    deals = rng.choice([20, 25, 50, 50, 100])
    groups = {name: dealt(rng, deals) for name in rng.sample(NAMES, rng.randint(1, 6))}
    rows = layout(rng, rng.choice(SPELLINGS), groups)
    if rng.random() < 0.3:
        rows = [[rng.choice(TITLES)], [], *rows]
    if rng.random() < 0.5:
        width = max(map(len, rows))
        rows = [row + [""] * (width - len(row)) for row in rows]
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(rows)
    return text.getvalue(), summed(groups)
