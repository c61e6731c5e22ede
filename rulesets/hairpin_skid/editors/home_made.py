"""The team builder's rows for reminders: home-made parts, each with a cost and a note."""

from collections.abc import Iterator
from functools import partial

from hairpin.api import Button, Draft, FormField, Number, Row, Writing
from hairpin_skid.content.vehicles import LONGEST_REMINDER, MOST_REMINDERS, Reminder
from hairpin_skid.words import _, ngettext


def rows(key: str, reminders: list[Draft], *, with_slots: bool) -> Iterator[FormField]:
    for index, reminder in enumerate(reminders):
        name = f"{key}-reminder-{index}"
        write = partial(reminder.__setitem__, "text")
        note = Writing(
            f"{name}-text", _("What it is and does"), reminder["text"], write, LONGEST_REMINDER
        )
        remove = Button(f"{name}-remove", _("Remove"), partial(reminders.pop, index))
        yield Row(name, _("Reminder"), (note, remove))
        unit = ngettext("point", "points", abs(reminder["points"]))
        costs = [_number(name, reminder, "points", _("Points"), unit, 10_000)]
        if with_slots:
            unit = ngettext("slot", "slots", abs(reminder["slots"]))
            costs.append(_number(name, reminder, "slots", _("Slots"), unit, 1000))
        yield Row(f"{name}-cost", " ", tuple(costs))


def _number(name: str, reminder: Draft, key: str, title: str, unit: str, most: int) -> Number:
    change = partial(reminder.__setitem__, key)
    return Number(f"{name}-{key}", title, reminder[key], -most, most, change, unit=unit)


def adding(key: str, reminders: list[Draft], title: str) -> Button:
    def add() -> None:
        if len(reminders) >= MOST_REMINDERS:
            raise ValueError(_("there is no room for another"))
        reminders.append(Reminder(text=_("Home-made part")).model_dump(mode="json"))

    return Button(f"{key}-add-reminder", title, add)


def filled_in(reminders: list[Draft]) -> list[Draft]:
    """So that they can be added up while a note is being typed."""
    return [each | {"text": each["text"] or "?"} for each in reminders]
