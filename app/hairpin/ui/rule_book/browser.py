"""The rule book on the screen: its contents, a search, and one article at a time."""

from html import escape
from textwrap import shorten

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from hairpin.api import Scene
from hairpin.engine.teaching.articles import article_diagram, ruling_in_words
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting
from hairpin.words import _

_DIAGRAM = QUrl("hairpin:diagram")


class Book(QTextBrowser):
    """`show_me` carries the id of a rule whose lesson is wanted."""

    show_me = Signal(str)

    def __init__(self, syllabus: Syllabus, size: int = 13) -> None:
        super().__init__()
        self.rule = ""
        self._syllabus, self._size, self._query = syllabus, size, ""
        self._usual_size = size
        self._say = syllabus.ruleset.words.gettext
        self._diagram: Scene | None = None
        self.setAccessibleName(_("Rule book"))
        self.setFont(theme.font(size))
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.anchorClicked.connect(self._follow)

    def enlarge(self, zoom: float) -> None:
        if (size := round(self._usual_size * zoom)) != self._size:
            self._size = size
            self.setFont(theme.font(size))
            self._write()

    def search(self, query: str) -> None:
        self._query, self.rule = query.strip(), ""
        self._write()

    def turn_to(self, rule: str) -> None:
        self.rule, self._diagram = rule, article_diagram(self._syllabus, rule)
        self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if abs(event.size().width() - event.oldSize().width()) > 14:  # More than a scroll bar.
            self._write()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange and self.isVisible():
            self._write()

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "show":
            self.show_me.emit(link.path())
        elif link.path():
            self.turn_to(link.path())
        else:
            self.search(self._query)

    def _write(self) -> None:
        colours = theme.colours()
        self.document().setDefaultStyleSheet(
            f"a {{ color: {colours.link.name()}; text-decoration: none; }}"
            f".muted {{ color: {colours.muted.name()}; }}"
            f".title {{ font-size: {self._size + 3}px; font-weight: 700; }}"
            "p { margin: 0 0 7px 0; }"
        )
        self.clear()
        self.setHtml(
            self._article() if self.rule else self._found() if self._query else self._contents()
        )

    def _link(self, rule: str, text: str = "") -> str:
        return f'<a href="rule:{escape(rule)}">{escape(text or self._syllabus.title_of(rule))}</a>'

    def _contents(self) -> str:
        ruleset = self._syllabus.ruleset
        return f"<p>{escape(self._say(ruleset.goal))}</p>" + "".join(
            f"<p><b>{escape(self._say(chapter.title))}</b><br>"
            + " · ".join(self._link(article.rule) for article in chapter.articles)
            + "</p>"
            for chapter in ruleset.book
        )

    def _found(self) -> str:
        found = []
        for rule in self._syllabus.rules_matching(self._query):
            text = self._say(self._syllabus.articles[rule].text)
            opening = shorten(text, 10 * self._size, placeholder="…")
            found.append(f"<p><b>{self._link(rule)}</b><br>{escape(opening)}</p>")
        nothing = _("No rule has those words.")
        return "".join(found) or f'<p class="muted">{escape(nothing)}</p>'

    def _article(self) -> str:
        rules, article = list(self._syllabus.articles), self._syllabus.articles[self.rule]
        links = [self._link("", _("Contents"))]
        if following := rules[rules.index(self.rule) + 1 :]:
            links.append(self._link(following[0], _("Next rule")))
        if self._diagram:
            links.insert(
                0, f'<b><a href="show:{escape(self.rule)}">▶ {escape(_("Show me"))}</a></b>'
            )
        parts = [
            f'<p class="title">{escape(self._syllabus.title_of(self.rule))}</p>',
            f"<p>{' · '.join(links)}</p>",
            f"<p>{escape(self._say(article.text))}</p>",
        ]
        if article.ruling:
            parts.append(
                f'<p class="muted">{escape(ruling_in_words(self._say(article.ruling)))}</p>'
            )
        return "".join(parts) + (self._picture(self._diagram) if self._diagram else "")

    def _picture(self, scene: Scene) -> str:
        width = max(min(self.width() - 28, 640), 40)
        size = QSize(width, round(width * scene.bounds.height / scene.bounds.width))
        image = QImage(size * self.devicePixelRatioF(), QImage.Format.Format_RGB32)
        with painting(image) as painter:
            paint_scene(painter, scene, QRectF(image.rect()))
        self.document().addResource(QTextDocument.ResourceType.ImageResource, _DIAGRAM, image)
        return f'<p><img src="{_DIAGRAM.toString()}" width="{width}" height="{size.height()}"></p>'
