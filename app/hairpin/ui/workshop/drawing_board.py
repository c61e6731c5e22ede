"""An editor's canvas: its tools, its handles, and its problems shown in place."""

from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from hairpin.api import Disc, Handle, Layer, Note, Piece, Pose, Scene, Tone, Tool, place
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.errors import brief
from hairpin.ui.board.canvas import ARROWS, Canvas
from hairpin.ui.board.dragging import Dragging
from hairpin.ui.common.widgets import Text, button, clear
from hairpin.words import _

_DOT = 7
"""A handle's radius, in pixels."""
_LIFT = 26
"""A problem is shown this many pixels above its place, or it would hide its own cause."""


class DrawingBoard(QWidget):
    """`changed` carries a gesture's name and a function of the workbench, as a form's does."""

    changed = Signal(str, object)
    selected = Signal(str)

    def __init__(self, drafting: Drafting, scene: Scene) -> None:
        super().__init__()
        self.canvas = Canvas(scene)
        self.canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.dragging = Dragging(self.canvas)
        self.tool_buttons: dict[str, QPushButton] = {}
        self.hint = Text(size=13, role="muted")
        self.remove = button(_("Remove"), self._remove, "small")
        self._drafting, self._tool = drafting, ""
        self._tools = QGridLayout()
        self._tools.setSpacing(4)
        foot = QHBoxLayout()
        foot.addWidget(self.hint, 1)
        foot.addWidget(self.remove)
        self.hint.setMinimumHeight(34)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.canvas, 1)
        column.addLayout(self._tools)
        column.addLayout(foot)
        self.dragging.picked.connect(self.selected)
        self.dragging.moved.connect(self._moved)
        self.dragging.dropped.connect(self._dropped)
        self.dragging.let_go.connect(drafting.end_gesture)
        self.canvas.installEventFilter(self)
        self._holding_still = False

    def refresh(self) -> None:
        drafting, bench = self._drafting, self._drafting.bench
        self._list_tools()
        tool, handle = self._current_tool(), self._handle(drafting.selected)
        if bench.scene:
            pieces = () if tool else tuple(map(self._piece, bench.handles))
            scene = replace(bench.scene, pieces=(*bench.scene.pieces, *pieces))
            # The board must not shift under a drag that changes its size.
            held = self.canvas.framing.part if self._holding_still else scene.focus
            self.canvas.show_scene(replace(scene, focus=held))
        self.dragging.selected = drafting.selected
        self.dragging.putting = bool(tool or bench.click)
        self.dragging.allow({} if tool else {each.id: each.turns for each in bench.handles})
        placed_ones = [problem for problem in drafting.problems if problem.at][:6]
        lift = _LIFT / self.canvas.camera.scale
        above = [((p.at[0], p.at[1] - lift), p.text) for p in placed_ones if p.at]
        self.canvas.pin([Note(at, brief(text, 70), Tone.BAD) for at, text in above])
        self.remove.setVisible(bool(handle and handle.remove and not tool))
        usual = (
            _("Drag a handle, or pick it with Page Down. The wheel zooms.") if bench.handles else ""
        )
        chosen = _("{thing}: drag it, or nudge it with the arrow keys.")
        self.hint.setText(
            tool.hint if tool else chosen.format(thing=handle.title) if handle else usual
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self.refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Page Up and Page Down go from handle to handle, and the arrows move the selected one."""
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        handles, handle = self._drafting.bench.handles, self._handle(self._drafting.selected)
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown) and handles:
            index = (
                handles.index(handle) + (1 if key is Qt.Key.Key_PageDown else -1) if handle else 0
            )
            self._tool = ""
            self.selected.emit(handles[index % len(handles)].id)
        elif key in ARROWS and handle and not self.dragging.putting:
            (right, down), pose = ARROWS[key], handle.pose
            stride = 8 / self.canvas.camera.scale
            moved = pose._replace(x=pose.x + right * stride, y=pose.y + down * stride)
            self.changed.emit(f"nudge-{handle.id}", partial(handle.move, moved))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        else:
            return False
        return True

    def _list_tools(self) -> None:
        bench = self._drafting.bench
        titles = {"": _("Move")} if bench.handles and bench.tools else {}
        titles |= {tool.id: tool.title for tool in bench.tools}
        if list(titles) != list(self.tool_buttons):
            clear(self._tools)
            self.tool_buttons = {}
            in_row = ceil(len(titles) / ceil(len(titles) / 7)) if titles else 1
            for index, (name, title) in enumerate(titles.items()):
                self.tool_buttons[name] = button(title, partial(self._take_up, name), "small")
                self.tool_buttons[name].setCheckable(True)
                self._tools.addWidget(self.tool_buttons[name], *divmod(index, in_row))
        self._tool = self._tool if self._tool in titles else next(iter(titles), "")
        for name, each in self.tool_buttons.items():
            each.setChecked(name == self._tool)

    def _take_up(self, tool: str) -> None:
        self._tool = tool
        self.refresh()
        self.canvas.setFocus()

    def _current_tool(self) -> Tool | None:
        return next((tool for tool in self._drafting.bench.tools if tool.id == self._tool), None)

    def _handle(self, name: str) -> Handle | None:
        return next((handle for handle in self._drafting.bench.handles if handle.id == name), None)

    def _piece(self, handle: Handle) -> Piece:
        if handle.outline:
            return Piece(handle.id, handle.title, Layer.VEHICLES, (), handle.pose, handle.outline)
        radius = _DOT / self.canvas.camera.scale
        ring = tuple(place(Pose(angle=angle), (1.6 * radius, 0)) for angle in range(0, 360, 30))
        dot = Disc((0, 0), radius, "#ffffff", "#16181d", radius / 4)
        return Piece(handle.id, handle.title, Layer.SKY, (dot,), handle.pose, ring)

    def _moved(self, name: str, pose: Pose) -> None:
        tool, self._holding_still = self._current_tool(), bool(name)
        if handle := self._handle(name):
            self.changed.emit(f"drag-{name}", partial(handle.move, pose))
        elif tool and tool.paints_at(pose[:2]) and self.dragging.is_pressed:
            self.changed.emit("stroke", partial(tool.use, pose[:2]))

    def _dropped(self, name: str, pose: Pose) -> None:
        self._holding_still = False
        if handle := self._handle(name):
            self.changed.emit(f"drag-{name}", partial(handle.move, pose))
            self._drafting.end_gesture()
        elif tool := self._current_tool():
            self.changed.emit("stroke", partial(tool.use, pose[:2]))
        elif click := self._drafting.bench.click:
            self.changed.emit("", partial(click, pose[:2]))

    def _remove(self) -> None:
        if (handle := self._handle(self._drafting.selected)) and handle.remove:
            self._drafting.selected = ""
            self.changed.emit("", handle.remove)
