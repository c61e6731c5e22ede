"""The command that runs a game for phones, with no window."""

import signal
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from hairpin.cli import parameters
from hairpin.cli.play import new_setup
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.folders import playing_folder
from hairpin.engine.files.invitations import invitation_to
from hairpin.engine.files.saves import open_game
from hairpin.engine.plugins import installed
from hairpin.host.clock import Clock, OwnClock
from hairpin.host.host import Host
from hairpin.host.open_game import OpenGame
from hairpin.words import _

if TYPE_CHECKING:
    from hairpin.web.sharing import Sharing


@click.command(help=_("Run a new or saved game for phones, with no window. It prints their link."))
@click.argument("what", metavar="RULESET|FILE")
@click.option("--address", metavar="A", help=_("Where to listen. The default is 127.0.0.1."))
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help=_("0 picks a free one."))
@parameters.players
@parameters.bots
@parameters.seed
@parameters.options
def host(
    what: str,
    address: str | None,
    port: int | None,
    players: int | None,
    bots: int,
    seed: int,
    settings: tuple[str, ...],
) -> None:
    from hairpin.ui.window.game_lock import GameLock  # Qt is slow to load.

    if what not in installed().rulesets and parameters.is_a_file(what):
        game = _continued(Path(what))
    else:
        game = OpenGame.new(new_setup(what, players, bots, seed, settings))
    lock, clock, source = GameLock(), OwnClock(), game.live()
    if not lock.take(game.file_name):
        raise HairpinError(_("that game is already open in another Hairpin"))
    source.is_unattended, game.on_failure = True, _warn
    with (
        suppress(KeyboardInterrupt),
        closing(Host(source, clock)) as running,
        closing(_invite(game, address, port, clock)) as sharing,
    ):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        sharing.share(running, game.names)
        running.start()
        game.autosave()
        game.finish_saving()
        _say_how_to_join(sharing, game)
        clock.run()
    lock.give_up()
    game.keep()


def _continued(path: Path) -> OpenGame:
    source_of = click.get_current_context().get_parameter_source
    flags = ("players", "bots", "seed", "settings")
    if any(source_of(flag) is ParameterSource.COMMANDLINE for flag in flags):
        raise click.UsageError(_("a saved game has its own players, seed and options"))
    opened = open_game(path)
    if opened.warning:
        _warn(opened.warning)
    return OpenGame.resumed(opened, path)


def _invite(game: OpenGame, address: str | None, port: int | None, clock: Clock) -> "Sharing":
    from hairpin.web.addresses import LOOPBACK
    from hairpin.web.sharing import Sharing

    if found := invitation_to(game.names):
        last, envelope = found
        place = {"address": address or last.address, "port": port or last.port}
        try:
            sharing = Sharing(last.model_copy(update=place), envelope, clock)
        except HairpinError:
            if port != 0:
                raise
            sharing = Sharing(last.model_copy(update=place | {"port": 0}), envelope, clock)
    else:
        sharing = Sharing.anew(address or LOOPBACK, port, clock)
    sharing.on_failure = _warn
    return sharing


def _say_how_to_join(sharing: "Sharing", game: OpenGame) -> None:
    from hairpin.web.addresses import addresses, is_this_computer_alone
    from hairpin.web.door import CODE_MINUTES

    sharing.door.new_code()
    by_hand = _("Or open {place} and type {code}, within {minutes} minutes.")
    lines = [
        sharing.link,
        by_hand.format(place=sharing.place, code=sharing.door.code, minutes=CODE_MINUTES),
        _("It is not encrypted. Use it on a network that you trust, or through a VPN."),
        _("The game is saved as {path}. Ctrl+C stops.").format(
            path=playing_folder() / game.file_name
        ),
    ]
    if sharing.is_resumed:
        lines.insert(1, _("Sharing has resumed. Phones return to their seats by themselves."))
    if is_this_computer_alone(sharing.address) and (best := addresses()[0].ip) != sharing.address:
        alone = _("Only this computer can open it. For phones, add --address {address}.")
        lines.insert(1, alone.format(address=best))
    click.echo("\n".join(lines))


def _warn(text: str) -> None:
    click.echo(text, err=True)
