import numpy as np
import pytest

from foxhunt.bundled import TEMPLATES
from foxhunt.errors import InputError
from foxhunt.geometry.globe import Globe
from foxhunt.worlds.earth import archive, regions
from foxhunt.worlds.earth.world import Earth


def test_the_atlas_is_small():
    assert sum(path.stat().st_size for path in TEMPLATES.glob("*.zip")) <= 20_000_000


def test_geometry_survives_encoding():
    runs = [(7, np.array([[-179.999, -90], [180, 89.5]])), (70000, np.array([[0.001, 2], [3, 4], [5, 6]]))]
    points, lengths, tags = archive.decode(archive.encode(runs))
    assert (points.tolist(), lengths.tolist(), tags.tolist()) == (
        [*runs[0][1].tolist(), *runs[1][1].tolist()],
        [2, 3],
        [7, 70000],
    )


@pytest.mark.parametrize(
    ("text", "name", "km2"),
    [
        ("california", "California", 410_000),
        ("Bavaria", "Bayern", 70_500),
        ("BAYERN", "Bayern", 70_500),
        ("Quebec", "Québec", 1_500_000),
        ("U.S.A.", "United States of America", 9_400_000),
        ("UK", "United Kingdom", 243_000),
        ("NO", "Norway", 385_000),
        ("Deutschland", "Germany", 357_000),
        ("Italia", "Italy", 301_000),
        ("Scotland", "Scotland", 78_000),
        ("London", "Greater London", 1_570),
        ("Tuscany", "Toscana", 23_000),
        ("Mexico", "Mexico", 1_960_000),
        ("Montana", "Montana", 380_000),
        ("Washington", "Washington", 175_000),
        ("Georgia, US", "Georgia", 153_000),
        ("Georgia (country)", "Georgia", 69_700),
    ],
)
def test_regions_by_any_common_name(text, name, km2):
    region = regions.find(text)
    assert (region.name, region.km2) == (name, pytest.approx(km2, rel=0.08))


@pytest.mark.parametrize("text", ["Georgia", "Punjab", "CA"])
def test_an_ambiguous_name_lists_choices_that_work(text):
    with pytest.raises(InputError) as caught:
        regions.find(text)
    choices = caught.value.problems[0].fix.split('"')[1::2]
    assert len({regions.find(choice) for choice in choices}) == len(choices) >= 2


def test_land_and_water():
    known = {
        (-119.8, 36.7): True,
        (-125.0, 36.0): False,
        (-87.0, 43.5): False,  # Lake Michigan
        (-84.8, 46.65): False,  # Whitefish Bay, which the source draws twice
        (51.0, 42.0): False,  # the Caspian
        (10.0, 50.0): True,  # a corner of four tiles
        (179.9, 68.0): True,
        (45.0, -89.0): True,
    }
    assert Earth(Globe(np.zeros(2))).is_land(np.array(list(known))).tolist() == list(known.values())


def test_places_searches_the_atlas(foxhunt):
    assert "Munich, Bayern, Germany" in foxhunt("places", "münchen").stdout
    assert all(name in foxhunt("places", "Portland").stdout for name in ("Oregon", "Maine"))
    assert '"California, United' in foxhunt("places", "Califronia").stderr
