"""How long Skid takes to preview a template on a crowded table."""

from random import Random
from statistics import median, quantiles
from time import perf_counter

from hairpin_skid.choices import template_and_hand
from hairpin_skid.content.layouts import Arena, Terrain
from hairpin_skid.content.teams import Team
from hairpin_skid.geometry.shapes import TablePose, touching
from hairpin_skid.position import Status
from hairpin_skid.underway import Laid
from hairpin_skid.view.templates import with_template
from tests.support import setup_of


def crowded_table(rng):
    def piece(x, y):
        corners = [TablePose(x, y, 60 * corner).point(rng.uniform(12, 40)) for corner in range(6)]
        return Terrain(kind=rng.choice(["rock", "wall", "barrel", "rough"]), outline=corners)

    terrain = [piece(rng.uniform(50, 1150), rng.uniform(50, 1150)) for _ in range(60)]
    grid = [(100 + 110 * (index % 10), 100 + 110 * (index // 10), 0) for index in range(100)]
    teams = {f"team_{seat}": Team.shipped("scrap-kings") for seat in range(1, 7)}
    arena = Arena(name="Crowded", terrain=terrain, grid=grid)
    setup = setup_of("skid", "person " * 6, scenario="arena", arena=arena, **teams)
    race = setup.first_position()
    for vehicle in race.vehicles:
        while not vehicle.in_play:
            vehicle.pose = TablePose(
                rng.uniform(80, 1120), rng.uniform(80, 1120), rng.uniform(0, 360)
            )
            if not touching(race.build(vehicle).body, vehicle.pose, race.obstructions()):
                vehicle.status = Status.IN_PLAY
    return race, setup.view().players


def preview_times():
    """Every vehicle, with every template of gear 3, plain and sliding."""
    race, players = crowded_table(Random(1))
    times = []
    for vehicle in race.vehicles:
        for option in race.terms.permitted[3]:
            for slide in (0, 1):
                began = perf_counter()
                with_template(
                    race,
                    vehicle,
                    Laid(*template_and_hand(option), False, vehicle.pose, slide),
                    players,
                )
                times.append(1000 * (perf_counter() - began))
    most = quantiles(times, n=20)[-1]
    return f"median {median(times):.1f}, 95% within {most:.1f}, worst {max(times):.1f}"
