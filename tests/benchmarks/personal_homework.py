"""What copying earns in personal homework, and its speed: python -m tests.benchmarks.personal_homework

A pupil copies another's right answers, and the product marks them. An option is copied by its words if the
pupil has one with those words, and otherwise by its position. Figures are over sets 1 to 10 and rolls 1 to 40.
"""

import time
from statistics import mean

from teenpatti_course.classroom.homework import CLASS_TOPICS, Homework
from tests.content.test_attempts import whole_class_by_roll
from tests.content.test_personal_sets import marks_by_copying

ROLLS = range(1, 41)


def time_to_build(school_class, sets, rolls):
    start = time.process_time()
    for number in sets:
        homework = Homework(school_class, CLASS_TOPICS[school_class], 20, number, is_personal=True)
        for roll in rolls:
            assert homework.for_roll(roll).questions
    return time.process_time() - start


def print_copying(school_class, length):
    by_gap = {gap: [] for gap in ROLLS[:-1]}
    for number in range(1, 11):
        homework = Homework(school_class, CLASS_TOPICS[school_class], length, number, is_personal=True)
        for gap, marks in by_gap.items():
            marks += [marks_by_copying(homework, roll, roll + gap) for roll in ROLLS[:-gap]]
    every_pair = [mark for marks in by_gap.values() for mark in marks]
    print(
        f"class {school_class}, {length:>2} questions: next roll {mean(by_gap[1]):.2f}, "
        f"two away {mean(by_gap[2]):.2f}, any pair {mean(every_pair):.2f}, worst pair {max(every_pair)}"
    )


def main():
    for school_class in CLASS_TOPICS:
        first = time_to_build(school_class, [99], [1])
        many = time_to_build(school_class, range(21, 41), range(1, 21))
        print(f"class {school_class}: the first copy {first:.2f} s, 400 more from 20 sets {many:.2f} s")
    for school_class in CLASS_TOPICS:
        for length in (8, 20):
            print_copying(school_class, length)
    for school_class, topics in CLASS_TOPICS.items():
        size = len(whole_class_by_roll(school_class, topics, 8).text())
        print(f"class {school_class}: 60 pupils doing 20 sets of 8 twice store {size:,} characters")


if __name__ == "__main__":
    main()
