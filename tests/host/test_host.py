"""The host, as clients in other processes would meet it."""

from random import Random

import pytest

from hairpin.api import Pose
from hairpin.bots.quick import steadily
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import lines_of
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.lessons import open_lesson
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages import commands, updates, wire
from hairpin.host.messages.commands import Change, Choose, Enter, Peek, Undo
from hairpin.host.sources.lesson import Tutor
from hairpin.host.sources.replay import Replay
from hairpin.words import speaking
from tests.host.screens import Screen, hosted
from tests.support import RULESETS, game_after, setup_of, state, with_real_dice

SHORT = {"bolidy": {"laps": 1}, "vendeta": {}, "skid": {"round_limit": 3}}
NOT_YOURS, STALE = "That is not for you to do now.", "The game has moved on since then."


def two_players(setup=None, **wishes):
    """The one who is asked first comes first."""
    game = Game(setup or setup_of())
    host, clock = hosted(game)
    screens = [Screen(host, {seat}, **wishes) for seat in (0, 1)]
    host.start()
    return game, clock, *sorted(screens, key=lambda screen: screen.ask is None), host


@pytest.mark.parametrize("board", ["screen", "table"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_two_clients_play_a_whole_game_in_two_languages(ruleset, board):
    game = Game(setup_of(ruleset, board=board, names=("Łucja", "Жанна"), **SHORT[ruleset]))
    host, clock = hosted(game)
    screens = {"pl": Screen(host, {0}, language="pl"), "ru": Screen(host, {1}, language="ru")}
    host.start()
    while question := game.question:
        [asked] = [screen for screen in screens.values() if screen.ask]
        assert asked is list(screens.values())[question.seat]
        assert ("ru" if asked.ask.seat else "pl") == language_of(asked.ask.sentence)
        assert asked.give(sensible(game)) is None
        clock.run()
    for language, screen in screens.items():
        assert screen.next.places == game.outcome.places
        with speaking(language):
            view = game.setup.view()
            assert list(screen.frame.log.lines) == lines_of(game, view)[::-1][:30]
            pieces = screen.of_kind(updates.Ground)[-1].pieces + screen.frame.scene.pieces
            pieces = [piece for piece in pieces if not piece.id.startswith("trace-")]
            assert set(pieces) == set(view.scene(game.position).pieces)
        assert {
            language_of(frame.log.lines[0].text) for frame in screen.of_kind(updates.Frame)[2:]
        } == {language}


def sensible(game):
    return steadily(
        game.setup.ruleset, game.position, game.question, Random(len(game.history.steps))
    )


def language_of(text):
    return "ru" if any("а" <= letter <= "я" for letter in text.replace("Жанна", "")) else "pl"  # noqa: RUF001


def test_an_answer_for_anothers_seat_is_refused():
    game, _clock, first, second, _host = two_players()
    before = state(game)
    assert isinstance(second.next, updates.Waiting)
    assert second.send(Choose, first.ask.offers[0].id) == NOT_YOURS
    assert state(game) == before


def test_an_answer_to_an_old_question_is_refused(toy):
    game, _clock, first, second, _host = two_players(setup_of(toy))
    old = first.frame.question
    first.give(2)
    second.give("keep")
    before = state(game)
    assert second.ask.slider
    assert second.send(Enter, 1, question=old) == STALE
    assert state(game) == before


@pytest.mark.parametrize(
    "command",
    [
        (Choose, 99),
        (Choose, -1),
        (Enter, 3),
        (Enter, (1, 2)),
        (commands.Forwards,),
        (commands.EndEarly,),
        (Change, "car-0-laps", 3),
        (commands.Drop, "car-0", Pose()),
        (commands.Proceed,),
        (commands.Prefer, "xx"),
    ],
)
def test_what_was_not_offered_is_refused(command):
    game, _clock, first, _second, _host = two_players()
    before = state(game)
    assert first.send(*command) == NOT_YOURS
    assert state(game) == before


def test_undo_is_for_whoever_decided_and_all_agree_afterwards():
    game, _clock, first, second, _host = two_players()
    before = state(game)
    first.give("careful")
    assert (first.frame.allowed.undo, second.frame.allowed.undo) == (True, False)
    assert second.send(Undo) == NOT_YOURS
    assert first.send(Undo) is None
    assert state(game) == before
    assert first.frame.scene == second.frame.scene
    assert first.ask


def test_real_dice_must_fit_the_throw():
    game, _clock, first, _second, _host = two_players(with_real_dice(setup_of()))
    assert "is no answer" in first.give((7,))
    assert first.give((6,)) is None
    assert game.history.steps[0].answer == (6,)


def test_previews_and_odds_are_served_on_request():
    _game, clock, first, second, _host = two_players(odds=True)
    flat_out = first.ask.offers[1].id
    for screen in (first, second):
        screen.send(Peek, flat_out)
    clock.run()
    assert [each.offer for each in first.of_kind(updates.Peeked)] == [flat_out]
    assert first.of_kind(updates.Risks)[0].offer == flat_out
    assert first.of_kind(updates.Risks)[0].preview.pieces
    assert not second.of_kind(updates.Peeked | updates.Risks)


def test_the_ground_is_sent_once_and_the_seed_never():
    game, _clock, first, second, _host = two_players(setup_of(seed=918273645))
    for _ in range(6):
        (first if first.ask else second).give(sensible(game))
    assert len(first.of_kind(updates.Ground)) == 1
    assert not any("918273645" in wire.encode(each) for each in first.received)


def test_bots_play_by_the_clock_and_only_a_client_in_charge_holds_them_up():
    game = Game(setup_of(drivers="steady steady", laps=1))
    host, clock = hosted(game)
    slow, in_charge = Screen(host, (), stretch=1), Screen(host, None, stretch=1)
    host.start()
    clock.run()
    assert not game.history.steps or in_charge.frame.event
    while game.question or in_charge.frame.event:
        in_charge.send(commands.Proceed)
        clock.run()
    assert slow.next == in_charge.next
    assert len([f for f in slow.of_kind(updates.Frame) if f.event]) >= len(game.history.entries) - 1


def test_a_latecomer_is_asked_at_once_and_reads_an_edit_in_their_own_language():
    game, _clock, first, _second, host = two_players()
    Screen(host, None).send(Change, "car-0-laps", 2)
    late = Screen(host, {game.question.seat}, language="pl")
    assert late.ask
    assert (first.frame.log.lines[0].rule, late.frame.log.lines[0].rule) == ("Referee", "Sędzia")


def test_a_replay_is_wound_for_every_screen():
    game = game_after(10)
    host, _clock = hosted(Replay(game))
    teacher, pupil = Screen(host, None), Screen(host, ())
    host.start()
    assert pupil.send(commands.WindTo, 3) == NOT_YOURS
    teacher.send(commands.WindTo, 3)
    assert pupil.of_kind(updates.ReplayPlace)[-1].step == 3
    assert host.game.history.steps == game.history.steps[:3]


def test_a_lessons_caption_is_in_each_screens_language():
    lesson = open_lesson(Syllabus(find_ruleset("bolidy")).lesson_for("ram").path)
    host, _clock = hosted(Tutor(lesson))
    teacher, pupil = Screen(host, None), Screen(host, (), language="ru")
    host.start()
    teacher.send(commands.Forwards)
    assert teacher.of_kind(updates.LessonPlace)[-1].caption == lesson.file.steps[1].caption
    assert language_of(pupil.of_kind(updates.LessonPlace)[-1].caption) == "ru"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{}",
        '{"Frame": {}}',
        '{"Seat": {}}',
        '{"Choose": {"offer": "x"}}',
        '{"Undo": {"a": 1}}',
    ],
)
def test_what_is_no_command_is_refused(text):
    with pytest.raises(HairpinError):
        wire.decode_command(text)
