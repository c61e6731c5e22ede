"""A rule book or a lesson as a PDF, with its diagrams drawn from real positions."""

from hairpin.engine.teaching.articles import article_diagram, ruling_in_words
from hairpin.engine.teaching.diagrams import diagrams
from hairpin.engine.teaching.lessons import Lesson
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.ui.common.names import credit
from hairpin.ui.paper.booklet import Booklet, Paper
from hairpin.words import _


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
        for number, (slide, scene) in enumerate(zip(lesson.slides, diagrams(lesson), strict=True)):
            booklet.illustrated(str(number + 1), slide.caption, "", scene, share=0.55)
    return booklet.data
