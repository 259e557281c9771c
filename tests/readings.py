"""A typed question's outcome as one short line, as `cases/question_phrasings.txt` writes it."""

import teenpatti as tp
from teenpatti.hands.questions import Unsure, read_question
from teenpatti.parsing.questions.refusals import InHand
from teenpatti_course.language.games import games


def spell_face(face):
    if face is None:
        return "_"
    if isinstance(face, tp.Rank):
        return face.letter
    return "X" if face.is_joker else str(face)


def spell(faces):
    return "".join(map(spell_face, faces))


def line(question, chosen):
    parts = [*question.categories]
    for hand in question.hands:
        name = f"{hand.name}:" if hand.name else ""
        parts.append(name + spell(hand.faces) + ("!" if hand.is_suited else ""))
    if question.shown:
        parts.append(f"+{spell(question.shown)}")
    variant = next((name for name, known in tp.VARIANTS.items() if known == question.variant), "own")
    if variant != chosen:
        parts.append(f"@{variant}")
    parts += [f"{rule}={choice}" for rule, choice in question.rules]
    if question.asker is not None:
        parts.append(f"asker={question.asker + 1}")
    if question.players:
        parts.append(f"players={question.players}")
    if question.asks not in ("wins", "higher"):
        parts.append(f"({question.asks})")
    return " ".join(parts)


def reading(text, chosen="classic"):
    try:
        found = read_question(text, games(), tp.VARIANTS[chosen])
    except InHand as error:
        return f"{error.seat + 1} {type(error.cause).__name__}"
    except tp.TeenPattiError as error:
        return type(error).__name__
    if isinstance(found, Unsure):
        return "? " + " / ".join(line(question, chosen) for question in found.readings)
    return line(found, chosen)
