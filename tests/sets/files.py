"""One menu, saved in the ways that people save it."""

import io

from openpyxl import Workbook

MENU = [
    ("Crème brûlée", "7.50", "🍮", "creme"),
    ("Soupe à l'oignon", "6.00", "🧅", ""),
    ("Œufs mimosa", "5.50", "🥚", "oeufs"),
    ("Bœuf bourguignon", "18.00", "🍲", "boeuf"),
    ("Moules, frites", "14.50", "🦪", ""),
    ("Quiche", "9.00", "🥧", "tarte salée"),
    ("Crêpe", "4.50", "🥞", "galette"),
    ("Café", "2.00", "☕", ""),
    ("Escargots", "12.00", "🐌", ""),
    ("Éclair", "3.50", "", ""),
    ("Fondue", "16.50", "🫕", ""),
    ("7 Up", "1.50", "", ""),
]
HEADINGS = ("name", "price", "picture", "also")


def table(rows, separator=",", end="\n"):
    def cell(text):
        return f'"{text}"' if separator in text else text

    return "".join(separator.join(map(cell, row)) + end for row in rows)


def comma(price):
    return price.replace(".", ",")


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


CLEAN = table([HEADINGS, *MENU])
