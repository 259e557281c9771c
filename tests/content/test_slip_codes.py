"""The code on a result slip."""

from random import Random

import pytest

from teenpatti_course.classroom import slip_codes
from teenpatti_course.classroom.homework import CLASS_TOPICS, MAX_ROLL, Homework
from teenpatti_course.classroom.slip_codes import CodedSlip, Work, read_code, write_code
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.records import UnreadableRecord

RELEASED = "CC1-araxg2dbcdb4dtdeipq4aapeue6rhil5dixczzfbhuj2c7i2f6csjyyo"
ANSWERS = ["4/13", "0.25", "7.7%", "1,201/5,525", "2", "0 2 1", "A♠ K♥ 10♦", "४/१३", "1 in 4", "½", "f"]


def random_slip(rng):
    length = rng.randint(1, 20)
    school_class = rng.choice(["", *CLASS_TOPICS])
    chosen = rng.sample(CLASSROOM_TOPICS, rng.randint(1, 4))
    topics = CLASS_TOPICS.get(school_class) or tuple(each for each in CLASSROOM_TOPICS if each in chosen)
    roll = rng.choice([0, 7, MAX_ROLL])
    homework = Homework(school_class, topics, length, rng.randint(1, 99), bool(roll), roll)

    def work(number):
        return Work(number, tuple(rng.choices(ANSWERS, k=length)), tuple(rng.choices(range(4), k=length)))

    name = rng.choice(["Asha", "D'Arcy, Jr.", "आरव पटेल", "🙂" * 40, "a|b"])
    return CodedSlip(homework, name, rng.getrandbits(32), work(1), rng.choice([None, work(12)]))


def test_a_released_code_still_reads_the_same():
    slip = read_code(RELEASED)
    assert (slip.homework.key, slip.name) == ("class=10&length=3&set=1", "Asha")
    assert slip.first == Work(1, ("4/13", "13/17", "1/2"), (0, 0, 1))
    assert slip.repeat == Work(2, ("4/13", "13/17", "1/2"), (0, 0, 0))


def test_any_slip_comes_back_from_its_code():
    rng = Random(0)
    for _ in range(300):
        slip = random_slip(rng)
        code = write_code(slip)
        assert read_code(code) == read_code(code.upper()) == slip
        assert code.removeprefix("CC1-").isalnum() and code.isascii()


def test_no_change_of_one_letter_gives_another_slip():
    slip = read_code(RELEASED)
    for at in range(len("CC1-"), len(RELEASED)):
        before, letter, after = RELEASED[:at], RELEASED[at], RELEASED[at + 1 :]
        changed = [before + other + after for other in "abcdefghijklmnopqrstuvwxyz0123456789"]
        for code in [*changed, before, before + after, before + 2 * letter + after]:
            try:
                assert read_code(code) == slip
            except UnreadableRecord as error:
                assert error.cause == "damaged"


def test_a_later_versions_code_is_not_called_damaged():
    with pytest.raises(UnreadableRecord) as raised:
        read_code(RELEASED.replace("CC1", "CC2"))
    assert raised.value.cause == "newer"


def test_every_topic_has_a_number_of_its_own():
    assert len(set(map(slip_codes._topic_id, CLASSROOM_TOPICS))) == len(CLASSROOM_TOPICS)
