"""Records again which questions each seed and link gives: `python -m tests.record_questions`.

Run it only after a deliberate change to a random draw, and tell users of that in docs/changelog.md.
"""

from tests.content.test_recipe_registry import RECORD, random_draws
from tests.released import pins
from tests.released.test_printing import last_version

SAMPLES = {
    "questions.txt": pins.questions,
    "worksheets.txt": pins.worksheet,
    "homework.txt": pins.homework,
    "printing.txt": last_version,
}


def record_draws():
    comments = [line for line in RECORD.read_text(encoding="utf-8").splitlines() if line.startswith("#")]
    draws = [f"{name}: {choices}" for name, choices in random_draws().items()]
    RECORD.write_text("\n".join([*comments, "", *draws, ""]), encoding="utf-8")


def record_samples(name, lines_for):
    """Replace the lines of each case that has changed, and leave the rest of the file as it is."""
    path = pins.FOLDER / name
    text = path.read_text(encoding="utf-8")
    for case, old_lines in pins.pinned(name).items():
        new_lines = lines_for(case)
        if new_lines != old_lines:
            print(f"Changed in {name}: {case}")
            before, heading, after = text.partition(f"## {case}\n")
            text = before + heading + after.replace("\n".join(old_lines), "\n".join(new_lines), 1)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    record_draws()
    for name, lines_for in SAMPLES.items():
        record_samples(name, lines_for)
