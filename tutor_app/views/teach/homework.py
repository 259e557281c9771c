"""Setting homework: the choices, and the link to send. `homework_key` adds the key."""

from markupsafe import Markup

from teenpatti.rules import FAMILY
from teenpatti_course.classroom.homework import CLASS_TOPICS, MAX_QUESTIONS, MAX_SET, Homework, topic_names
from teenpatti_course.classroom.mode import card_rules
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.wording import Text, Wording
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import SWITCH, TABLE_PARAMETERS
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import share_url, show_send_buttons, show_share_link
from tutor_app.views.homework.link import read_homework
from tutor_app.views.teach.homework_key import show_key

_OWN_TOPICS = "own"  # offered beside the classes, to choose the topics one by one


def show(visit: Visit) -> Markup:
    say = visit.say
    address = visit.address
    classes = {name: say("teach.class", **{"class": name}) for name in CLASS_TOPICS}
    classes[_OWN_TOPICS] = say("homework.make.own")
    chosen = address.choice("class", classes)
    homework = read_homework(address, "" if chosen == _OWN_TOPICS else chosen)
    with_game = address.choice("game", SWITCH) == "on" and not visit.in_classroom
    # Homework has no use for house rules, so its link names none.
    parameters = {
        **dict.fromkeys(TABLE_PARAMETERS),
        "classroom": None if with_game else "on",
        "lang": visit.share_parameters()["lang"],
        **homework.parameters(),
    }
    url = share_url(visit, "homework", parameters)
    message = _chat_message(say, homework, url)
    return render(
        "teach/homework",
        visit,
        homework=homework,
        classes=classes,
        chosen=chosen,
        topics=CLASSROOM_TOPICS,
        lengths={n: say.show(n) for n in range(1, MAX_QUESTIONS + 1)},
        sets={n: say.show(n) for n in range(1, MAX_SET + 1)},
        notes=_notes(visit, homework),
        with_game=with_game,
        parameters=parameters,
        key=show_key(visit, homework) if homework.topics else Markup(),
        share=show_share_link(visit, url, with_qr=True),
        send=show_send_buttons(visit, "homework", message, Markup()),
    )


def _chat_message(say: Wording, homework: Homework, url: str) -> str:
    lines = []
    if homework.topics:
        lines += [f"*{say('page.homework.title')}*", say(homework.summary)]
    lines += [say("homework.make.invitation"), url]
    return "\n".join(lines)


def _notes(visit: Visit, homework: Homework) -> list[Text]:
    """Return what the teacher should know about the set: what it covers, and where it falls short."""
    if not homework.topics:
        return [Text("homework.make.no_topics")]
    notes = []
    if homework.school_class:
        notes.append(Text("homework.make.covers", topics=topic_names(homework.topics)))
    if homework.topics_left_out:
        notes.append(Text("homework.make.too_short", topics=topic_names(homework.topics_left_out)))
    if len(homework.questions) < homework.length:
        notes.append(Text("homework.make.ran_out", n=len(homework.questions)))
    if homework.is_personal:
        notes.append(Text("homework.make.personal"))
    if card_rules(visit.rules) != FAMILY:
        notes.append(Text("homework.make.usual_rules"))
    return notes
