"""All that these tests need of private code and markup. When those change, mend this file and no other here."""

import json
import re
from dataclasses import astuple, fields

import teenpatti as tp
from teenpatti_course.classroom.worksheets import Worksheets
from tests.app.visitor import Visitor
from tutor_app.exchange.address import Address
from tutor_app.views.homework.link import homework_in


def sheet(topics, level, length, version, rules):
    return _stated(Worksheets(topics, level, length, version, rules).sheet(version))


def homework(query):
    questions = homework_in(Address(query)).questions
    return [f"{question.topic}/{question.focus}" for question in questions], _stated(questions)


def is_event(value):
    return type(value).__name__ == "CardEvent"


def _stated(questions):
    """Yield each question's variant, turned-up card, hands, other stated facts, options and answer."""
    for question in questions:
        situation = question.situation
        variant = next(name for name, each in tp.VARIANTS.items() if each == situation.variant)
        facts = _facts_stated(situation.facts)
        yield variant, situation.setup.first_shown, question.hands, facts, question.options, question.answer


def _facts_stated(record):
    """Return the values that aren't at their defaults. A question's one event is given part by part."""
    values = []
    for field in fields(record) if record else ():
        value = getattr(record, field.name)
        if field.name == "event":
            values += filter(None, astuple(value))
        elif value != field.default:
            values.append(value)
    return values


def later_printing(link, version):
    """Yield the sort of each question on a paper or sheet, and its options with whether each is right."""
    from tutor_app.exchange.request import Request
    from tutor_app.exchange.visit import Visit
    from tutor_app.views.teach import papers, sheets

    visit = Visit(Request("teach", query=link))
    if "class=" in link:
        for item in papers.read_papers(visit).paper(version):
            answers = [part.answer for part in item.every_part]
            yield item.name, [(each in answers, each) for each in item.options or answers]
    else:
        for question in sheets.read_worksheets(visit).sheet(version):
            yield question.puzzle.name, [(each == question.answer, each) for each in question.options]


def where_the_command_listens(arguments, monkeypatch):
    """Return the host and port, with no socket opened."""
    from tutor_app import cli

    places = []
    monkeypatch.setattr(cli, "_require_free", lambda *_: None)
    monkeypatch.setattr(cli, "_serve", lambda host, port: places.append((host, port)))
    monkeypatch.setattr(cli, "invitation", lambda *_: "")
    cli.main(arguments)
    return places[0]


def cards_drawn(html):
    return re.findall(r'<span class="card [^>]*data-card="(..)"', html)


def winning_seats(html):
    """Return the winning seats on /compare, counted from 1."""
    seats = re.findall(r'<div class="seat ([^"]*)"', html)
    return [number for number, classes in enumerate(seats, 1) if "won" in classes.split()]


def price_quoted(html):
    """Return the least that stays in, as /stakes quotes it."""
    return int(re.search(r'id="price".*?<strong>\D*([\d,]+)', html, re.DOTALL)[1].replace(",", ""))


def printed_sheets(html):
    """Return each sheet, as the markup of its questions."""
    return [sheet.split("<li>")[1:] for sheet in html.split('<section class="sheet')[1:]]


def start_game(visitor):
    return visitor.tap("start")


def pack(visitor):
    return visitor.send(
        "move", **next(values for _, values in visitor.taps() if values.get("move") == "pack")
    )


def exported_progress(visitor):
    copy = Visitor("/saved", saved=visitor.saved).send().tap("save").reply["download"]["text"]
    return json.dumps(json.loads(copy)["records"]["progress"])


def import_progress(visitor, text):
    return (
        Visitor("/saved", saved=visitor.saved).send().send("open", text=text, size=len(text)).tap("confirm")
    )


def language_of(visitor):
    return visitor.reply["lang"]


def charts(html):
    return re.findall(r'data-figure="([^"]*)"', html)
