"""The entry point: sets the language, and turns every error into one line and an exit status."""

import errno
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hairpin.cli.opening import open_home
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.cache import FirstSettings
from hairpin.engine.languages import speak
from hairpin.words import _

BAD_INPUT = 1
WRONG_USAGE = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Players' names are printed whole, whatever the locale.
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        speak(_language(arguments))
        if arguments:
            return _run(arguments)
        open_home()
    except HairpinError as error:
        return _fail(str(error), BAD_INPUT)
    except OSError as error:
        return _fail(_explain(error), BAD_INPUT)
    return 0


def _run(arguments: Sequence[str]) -> int:
    import click

    from hairpin.cli.commands import hairpin

    try:
        # click's own `main` would leave without a word if the output is a closed pipe.
        with hairpin.make_context("hairpin", list(arguments)) as context:
            hairpin.invoke(context)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except click.ClickException as error:
        bad_value = type(error) is click.BadParameter
        return _fail(error.format_message(), BAD_INPUT if bad_value else WRONG_USAGE)
    except (click.Abort, KeyboardInterrupt):
        return _fail(_("interrupted"), INTERRUPTED)
    return 0


def _explain(error: OSError) -> str:
    from hairpin.engine.files.documents import FileError, cause_of

    if error.filename:
        return str(FileError(Path(str(error.filename)), cause_of(error)))
    if error.errno in (errno.ENOSPC, errno.EPIPE):
        return _("the output could not be written: {cause}").format(cause=cause_of(error))
    return cause_of(error)


def _language(arguments: Sequence[str]) -> str:
    """It is needed before click reads the arguments, since the help is in it too."""
    match arguments:
        case ["--lang", code, *_rest]:
            return str(code)
        case [first, *_rest] if first.startswith("--lang="):
            return first.removeprefix("--lang=")
    return FirstSettings.read().language


def _fail(cause: str, status: int) -> int:
    with suppress(OSError):
        print(f"hairpin: {' '.join(cause.split())}", file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and complain.
            with suppress(OSError):
                stream.close()
    return status
