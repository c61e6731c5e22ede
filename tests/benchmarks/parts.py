"""A soak of Skid's parts: 1,000 games between random legal teams, or `HAIRPIN_GAMES`."""

import os
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from hairpin.bots.children import processes
from tests.skid.random_teams import every_part, parts_set_off, play_save_and_reopen, random_setup


def one_game(seed):
    with TemporaryDirectory() as folder:
        try:
            return parts_set_off(play_save_and_reopen(random_setup(seed), Path(folder)))
        except Exception as error:
            error.add_note(f"The seed is {seed}")
            raise


def parts():
    games = int(os.environ.get("HAIRPIN_GAMES", "1000"))
    with processes(os.cpu_count()) as pool:
        seen = sum(pool.map(one_game, range(games), chunksize=10), Counter())
    wanted = every_part()
    rarest = ", ".join(f"{part} {seen[part]}" for part in sorted(wanted, key=seen.__getitem__)[:8])
    print(f"skid: {games} games ended, were saved and reopened")
    print(f"{len(wanted & seen.keys())} of {len(wanted)} parts were set off; least often: {rarest}")
    assert wanted <= seen.keys(), f"never set off: {sorted(wanted - seen.keys())}"
