import json
from fractions import Fraction

import numpy as np
import pyproj
import pytest
import shapefile
import shapely
from PIL import Image

import oracles
from foxhunt import api
from foxhunt.build.plans import Plan
from foxhunt.errors import InputError
from foxhunt.worlds.earth import regions, towns
from reading import HOMING, all_faults, answers, text

SAN_DIEGO = {"lat": 32.716, "lon": -117.165}
SQUARE = [[10, 47], [12, 47], [12, 49], [10, 49], [10, 47]]
ZONES = {
    "a small circle": {"around": "Paris", "radius": "10 km"},
    "long and thin": "Chile",
    "over the 180° line": {"box": {"north": -14, "south": -20, "west": 176, "east": -178}},
    "the south pole": "Antarctica",
    "the north pole": {"around": "90N 0E", "radius": 1500},
    "a continent": "Africa",
    "half the north": "Russia",
    "all islands": "Kiribati",
    "several": ["Belgium", "Netherlands", "Luxembourg (country)"],
    "with territories": {"region": "USA", "territories": True},
    "a polygon": {"polygon": ["Denver", "Salt Lake City", "Albuquerque"]},
    "invented": {"invent": "moon", "width": "90 mi"},
}


def beacons(write, scenario, count):
    loaded = api.load(write(scenario))
    setup = Plan("many").prepare(loaded)
    return np.array([loaded.encounter.deal(setup, number, None).keys[0].position for number in range(1, count + 1)])


def test_california_is_as_the_rules_describe(deal):
    dealt = deal(HOMING | {"party": [{"name": "A", "skill": 3}]})
    oracles.check_homing(dealt)
    assert dealt["find_radius_km"] == 20
    assert oracles.km_between(*dealt["dots"][:2]) == pytest.approx(25, abs=0.05)
    assert dealt["dots"][0]["name"] == "A1"
    assert min(oracles.km_between(dot, SAN_DIEGO) for dot in dealt["dots"]) < 0.1
    assert 45 <= len(dealt["rows"]) <= 80
    assert [table["name"] for table in dealt["tables"]] == list("ABCD")


def test_columns_cover_every_total_in_the_party(deal):
    dealt = deal(HOMING | {"party": [{"name": "A", "skill": -1}, {"name": "B", "skill": 8}]})
    oracles.check_homing(dealt)
    assert {cell["total"] for cell in dealt["tables"][0]["cells"]} == set(range(1, 21))


def test_another_game_system(deal):
    rule = {"base_target": 10, "step": 80, "check_dice": "d20", "width_base": 10, "width_dice": "3d4"}
    dealt = deal(HOMING | {"rule": rule | {"position_faces": 6, "error_dice": "1d8", "error_percent": 5}})
    oracles.check_homing(dealt, base=10, step=80, width_base=10, faces=6, percent=5)
    assert {cell["dice"][1] for cell in dealt["tables"][0]["cells"]} == set(range(1, 7))


@pytest.mark.parametrize("zone", ZONES.values(), ids=ZONES)
def test_any_zone_gives_true_answers_on_sound_pages(build, zone):
    folder = build({"encounter": "homing", "seed": 1, "zone": zone})
    oracles.check_homing(dealt := answers(folder))
    assert 700 < len(dealt["dots"]) < 2000
    assert all_faults(folder) == []


def test_a_country_means_its_main_body(write):
    lon, lat = beacons(write, {"encounter": "homing", "zone": "France"}, 40).T
    assert -6 < lon.min() < lon.max() < 10 and 41 < lat.min() < lat.max() < 52


def test_random_beacons_are_uniform_in_the_zone(write):
    found = beacons(write, {"encounter": "homing", "zone": "Colorado", "spacing": 100}, 400)
    assert shapely.contains_xy(
        shapely.MultiPolygon(regions.outline(regions.find("Colorado"), False)).buffer(0.01), found
    ).all()
    quarters = np.histogram2d(*found.T, bins=2, range=[(-109.05, -102.05), (37, 41)])[0]
    assert ((quarters - 100) ** 2 / 100).sum() < 14


def test_beacon_limits(write):
    listed = towns.inside([(-126, 31, -112, 44)], 5000, None)
    geodesic = pyproj.Geod(ellps="WGS84")

    def gaps(beacon, places):
        found = beacons(write, HOMING | {"beacon": beacon, "spacing": 100}, 12)
        return [min(geodesic.inv(lon, lat, x, y)[2] / 1000 for x, y in places) for lon, lat in found]

    spots, start = [(town.x, town.y) for town in listed], [(SAN_DIEGO["lon"], SAN_DIEGO["lat"])]
    assert min(gaps("random", start)) > 260
    assert min(gaps({"away_from_start": 900}, start)) > 900
    assert min(gaps({"away_from_towns": "60 km"}, spots)) >= 60
    assert max(gaps({"near_towns": "3 km"}, spots)) <= 3


def test_offshore_adds_sea_but_no_neighbours_land(write):
    zone = {"region": "Portugal", "offshore": 150}
    found = beacons(write, {"encounter": "homing", "zone": zone, "beacon": {"where": "anywhere"}, "spacing": 60}, 60)
    spain, portugal = (
        shapely.MultiPolygon(regions.outline(regions.find(name), False)) for name in ("Spain", "Portugal")
    )
    assert not shapely.contains_xy(spain.buffer(-0.02), found).any()
    assert 10 < shapely.contains_xy(portugal, found).sum() < 50


@pytest.mark.parametrize("zone", ["Kiribati", "Maldives", {"region": "Kiribati", "offshore": 60}])
def test_the_drawn_zone_takes_in_every_island_however_small(write, zone):
    setup = Plan("any").prepare(api.load(write({"encounter": "homing", "zone": zone})))
    islands = shapely.get_coordinates(setup.area.parts)
    assert setup.briefing.zone_waters.enclose(islands).all()


def test_a_beacon_at_sea_or_on_land(write):
    # At these latitudes the coast runs between 124.0 and 124.5 degrees west.
    scenario = {
        "encounter": "homing",
        "zone": {"box": {"north": 44, "south": 42.9, "west": -126, "east": -123}},
        "spacing": 20,
    }
    assert beacons(write, scenario | {"beacon": {"where": "sea"}}, 20)[:, 0].max() < -124
    assert beacons(write, scenario, 20)[:, 0].min() > -124.6


@pytest.mark.parametrize(
    "beacon", ["36.6N 118.1W", {"lat": 36.6, "lon": -118.1}, [36.6, -118.1], {"at": "36.6, -118.1"}]
)
def test_the_beacon_goes_where_the_gm_says(deal, beacon):
    assert deal(HOMING | {"beacon": beacon})["beacon"] == {"lat": 36.6, "lon": -118.1}


def test_towns_are_looked_for_in_the_zone_first(deal):
    assert deal({"encounter": "homing", "zone": "Texas", "beacon": "Paris"})["beacon"]["lon"] == pytest.approx(
        -95.56, abs=0.01
    )
    assert deal({"encounter": "homing", "zone": "Maine", "beacon": "portland"})["beacon"]["lon"] == pytest.approx(
        -70.26, abs=0.02
    )


def test_zone_files_give_the_same_deal_as_a_box(deal, write, tmp_path):
    scenario = {"encounter": "homing", "seed": 1}
    expected = deal(scenario | {"zone": {"box": {"north": "49N", "south": 47, "west": "10° E", "east": 12}}})["beacon"]
    feature = {"type": "Feature", "properties": {}, "geometry": {"type": "Polygon", "coordinates": [SQUARE]}}
    write(json.dumps({"type": "FeatureCollection", "features": [feature]}).encode("utf-16"), "zone.geojson")
    mercator = pyproj.Transformer.from_crs(4326, 3857, always_xy=True)
    with shapefile.Writer(tmp_path / "zone") as shapes:
        shapes.field("name")
        shapes.poly([[mercator.transform(*corner) for corner in SQUARE[::-1]]])
        shapes.record("zone")
    write(pyproj.CRS(3857).to_wkt("WKT1_ESRI"), "zone.prj")
    for name in ("zone.geojson", "zone.shp"):
        assert deal(scenario | {"zone": {"file": name}})["beacon"] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("ring", "inside"),
    [
        ([[177, -19], [-179, -19], [-179, -16], [177, -16], [177, -19]], lambda b: abs(b["lon"]) > 177),
        ([[0, -80], [90, -80], [180, -80], [-90, -80], [0, -80]], lambda b: b["lat"] < -80),
    ],
)
def test_geojson_over_the_180_line_and_round_a_pole(deal, write, ring, inside):
    write(json.dumps({"type": "Polygon", "coordinates": [ring]}), "zone.json")
    assert inside(deal({"encounter": "homing", "seed": 1, "zone": {"file": "zone.json"}})["beacon"])


def test_a_picture_is_a_world(build, tmp_path):
    Image.new("RGB", (300, 200), "tan").save(tmp_path / "realm.png")
    places = [{"name": "Keep", "at": {"x": 50, "y": 60}}, {"name": "Lair", "at": {"x": 200, "y": 150}, "gm_only": True}]
    folder = build(
        {
            "encounter": "homing",
            "zone": {"picture": "realm.png", "width": 300},
            "places": places,
            "start": "keep",
            "beacon": "Lair",
        }
    )
    oracles.check_homing(dealt := answers(folder))
    assert dealt["beacon"] == {"x_km": 200, "y_km": 150}
    assert "Lair" in text(folder / "gm/gm.pdf")
    assert "Keep" in text(folder / "players/map.pdf")
    assert all_faults(folder) == []


def test_places_can_be_added_renamed_hidden_and_kept_secret(build):
    places = [
        {"name": "Camp Zero", "at": "38N 119W"},
        {"name": "Fresno", "rename": "Raisin City"},
        {"name": "Sacramento", "hide": True},
        {"name": "Bakersfield", "gm_only": True},
    ]
    folder = build(HOMING | {"places": places})
    shown = " ".join(text(path) for path in (folder / "players").iterdir())
    assert [name in shown for name in ("Camp Zero", "Raisin City", "Fresno", "Sacramento", "Bakersfield")] == [
        True
    ] * 2 + [False] * 3
    assert "Bakersfield" in text(folder / "gm/gm.pdf")
    with pytest.raises(InputError, match="GM-only"):
        build(HOMING | {"places": places, "start": "Bakersfield"})


@pytest.mark.parametrize(("units", "short", "km"), [("Miles", "mi", "1.609344"), ("nautical miles", "nmi", "1.852")])
def test_other_units_reach_every_page(build, units, short, km):
    folder = build(HOMING | {"units": units})
    oracles.check_homing(dealt := answers(folder))
    assert Fraction(str(dealt["rounding_km"])) == Fraction(km)
    for path in folder.rglob("*.pdf"):
        assert short in (printed := text(path).split()) and "km" not in printed


def test_a_reliable_clue_holds_the_beacon(deal):
    for seed in range(5):
        dealt = deal(HOMING | {"clues": [{"station": "37N 120W", "reliable": True}], "spacing": 100}, seed=seed)
        (clue,) = dealt["clues"]
        assert clue["min_km"] <= oracles.km_between({"lat": 37, "lon": -120}, dealt["beacon"]) <= clue["max_km"]
