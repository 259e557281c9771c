"""Workbooks, ordinary and extreme."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
STRINGS = '<Override PartName="/xl/sharedStrings.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/>'


def workbook(*sheets, cells=()):
    """Return a workbook. Its first sheet is empty, so the given ones begin at `sheet2`."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for place in cells:
            sheet[place] = 1
    book.save(file)
    return file.getvalue()


def with_parts(content, strings="", **changes):
    """Return the workbook with these shared strings, and each named part's XML passed through a function."""
    changes["[Content_Types]"] = lambda xml: xml.replace("</Types>", STRINGS + "</Types>")
    file = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            change = changes.get(name.rpartition("/")[2].removesuffix(".xml"), str)
            new.writestr(name, change(old.read(name).decode()))
        new.writestr("xl/sharedStrings.xml", f'<sst xmlns="{MAIN}">{strings}</sst>')
    return file.getvalue()


def with_rows(rows, strings="", **changes):
    sheet = f'<worksheet xmlns="{MAIN}"><dimension ref="A1"/><sheetData>{rows}</sheetData></worksheet>'
    return with_parts(workbook([]), strings, sheet2=lambda _: sheet, **changes)


def repeating(text, rows, columns):
    """Return a small workbook whose every cell holds one shared string."""
    row = "<row>" + '<c t="s"><v>0</v></c>' * columns + "</row>"
    return with_rows(row * rows, f"<si><t>{text}</t></si>")
