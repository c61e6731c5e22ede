"""A rule book or a lesson as a PDF, with its diagrams drawn from real positions."""

from hairpin.engine.teaching.articles import article_diagram, ruling_in_words
from hairpin.engine.teaching.diagrams import diagram
from hairpin.engine.teaching.lessons import Lesson
from hairpin.engine.teaching.plans import Plan, in_minutes
from hairpin.engine.teaching.stills import stills
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.ui.common.names import credit
from hairpin.ui.paper.booklet import Booklet, Paper
from hairpin.words import _, isolated

_HEADING_AND_STEP = 100
"""Millimetres: with less of the page left, a heading could be parted from its first picture."""


def book_pdf(syllabus: Syllabus, paper: Paper) -> bytes:
    ruleset = syllabus.ruleset
    say, title = ruleset.words.gettext, _("{game}: the rules").format(game=ruleset.title)
    with Booklet(title, paper) as booklet:
        booklet.heading(title, 9)
        booklet.paragraph(say(ruleset.goal))
        for chapter in ruleset.book:
            booklet.heading(say(chapter.title), 6.5)
            for article in chapter.articles:
                ruling = ruling_in_words(say(article.ruling)) if article.ruling else ""
                scene = article_diagram(syllabus, article.rule)
                booklet.illustrated(
                    syllabus.title_of(article.rule), say(article.text), ruling, scene
                )
        booklet.paragraph(credit(ruleset))
    return booklet.data


def lesson_pdf(lesson: Lesson, paper: Paper) -> bytes:
    title = f"{lesson.recording.setup.ruleset.title}: {lesson.title}"
    with Booklet(title, paper) as booklet:
        booklet.heading(title, 7)
        _add_steps(booklet, lesson)
    return booklet.data


def plan_pdf(plan: Plan, paper: Paper) -> bytes:
    title = f"{plan.ruleset.title}: {plan.title}"
    headings = [f"{number}. {isolated(each)}" for number, each in enumerate(plan.titles, 1)]
    with Booklet(title, paper) as booklet:
        booklet.heading(title, 9)
        booklet.paragraph(plan.summary)
        for heading, seconds in zip(headings, plan.seconds, strict=True):
            booklet.paragraph(f"{heading} · {in_minutes(seconds)}")
        for heading, lesson in zip(headings, plan.lessons, strict=True):
            booklet.need(_HEADING_AND_STEP)
            booklet.heading(heading, 6.5)
            _add_steps(booklet, lesson)
        booklet.paragraph(credit(plan.ruleset))
    return booklet.data


def _add_steps(booklet: Booklet, lesson: Lesson) -> None:
    for number, (slide, still) in enumerate(zip(lesson.slides, stills(lesson), strict=True), 1):
        guesses = "\n".join(f"□ {label}" for label in still.quiz.labels) if still.quiz else ""
        booklet.illustrated(str(number), slide.caption, guesses, diagram(still), share=0.55)
