"""A name means what nearly everyone means by it."""

import pytest
import shapely

from foxhunt.errors import InputError
from foxhunt.geometry import coordinates
from foxhunt.worlds.earth import meaning, regions, towns
from foxhunt.worlds.earth.world import place_anywhere


def hunt(**settings):
    return {"encounter": "homing", "seed": "x", **settings}


def point(text):
    return place_anywhere(text, regions.matching(text))


@pytest.mark.parametrize(
    ("text", "lat", "lon", "km2"),  # a spot inside it, and its area by an encyclopaedia
    [
        ("the North Sea", 56, 3, 570_000),
        ("Lake Superior", 47.7, -87.5, 82_000),
        ("Lake Geneva", 46.45, 6.55, 580),
        ("Great Lakes", 42.2, -81.2, 244_000),
        ("Mediterranean", 42.5, 16, 2_500_000),
        ("the Alps", 46.5, 10, 200_000),
        ("Rockies", 40, -106, 900_000),
        ("Sahara", 23, 10, 9_200_000),
        ("Gobi", 43, 106, 1_295_000),
        ("Borneo", 1, 114, 743_000),
        ("Java", -7.3, 110, 129_000),
        ("Long Island", 40.8, -73.1, 3_600),
        ("Skye", 57.35, -6.25, 1_650),
        ("Scandinavia", 61, 9, 820_000),
        ("New England", 44, -71.5, 170_000),
        ("Luxembourg", 49.6, 6.13, 2_586),
        ("Luxembourg, Belgium", 49.9, 5.5, 4_440),
        ("Sierra Nevada, Spain", 37.1, -3.2, None),
        ("New York State", 43, -75, 127_000),
        ("State of Washington", 47, -120, 175_000),
        ("County Kerry", 52.2, -9.6, 4_800),
        ("Georgia USA", 33, -83, 153_000),
        ("Moscow", 55.75, 37.62, 46_900),
        ("Leicestershire", 52.64, -1.13, 2_156),
        ("Ukraine", 44.6, 33.6, 603_000),
        ("Cyprus", 35.25, 33.6, 9_250),
        ("Somalia", 9.56, 44.06, 637_000),
        ("Україна", 50, 30, 603_000),
        ("日本", 36, 138, 378_000),
        ("北海道", 43.5, 142.5, 78_000),
        ("Ελλάδα", 39, 22, 132_000),
    ],
)
def test_a_zone_by_name_is_the_ground_that_people_mean(text, lat, lon, km2):
    region = meaning.as_area(text)
    assert shapely.intersects_xy(regions.outline(region, outlying=False), lon, lat).any()
    assert km2 is None or region.km2 == pytest.approx(km2, rel=0.35)


def test_russia_does_not_hold_crimea():
    assert not shapely.intersects_xy(regions.outline(regions.find("Russia"), outlying=True), 34.1, 44.95).any()


@pytest.mark.parametrize(
    ("text", "lat", "lon"),
    [
        ("Scotland", 56.8, -4.2),
        ("Cornwall", 50.4, -4.9),
        ("Holland", 52.2, 5.6),
        ("Ontario", 50.4, -86),
        ("Washington", 38.9, -77),
        ("Luxembourg", 49.6, 6.1),
        ("Portland OR", 45.5, -122.7),
        ("Portland Maine", 43.7, -70.3),
        ("Paris TX USA", 33.7, -95.6),
        ("Albany, New York State", 42.7, -73.8),
        ("St. Louis, Missouri", 38.6, -90.2),
        ("Narva, Estonia", 59.4, 28.2),
        ("Konstanz, Germany", 47.7, 9.2),
        ("El Paso, Texas", 31.8, -106.5),
        ("Sevastopol, Ukraine", 44.6, 33.5),
        ("Venezia", 45.4, 12.3),
        ("Мурманск", 69, 33.1),
        ("Θεσσαλονίκη", 40.6, 22.9),
        ("東京", 35.7, 139.7),
        ("서울", 37.6, 127),
        ("חיפה", 32.8, 35),
    ],
)
def test_a_point_by_name(text, lat, lon):
    assert point(text).position.tolist() == pytest.approx([lon, lat], abs=0.6)


@pytest.mark.parametrize("find", [meaning.as_area, point])
def test_a_toss_up_asks(find):
    with pytest.raises(InputError, match=r"Georgia \(country\)"):
        find("Georgia")


def test_west_texas_is_not_a_town_called_west():
    assert towns.matching("West Texas") == []


@pytest.mark.parametrize(
    "line",
    [
        "36°34′43″N 118°17′31″W\ufeff / \ufeff36.5786°N 118.2920°W\ufeff / 36.5786; -118.2920",
        "Coordinates: 36°34′43″N 118°17′31″W / 36.5786°N 118.2920°W[1]",
        "36°34′43″N 118°17′31″W / 36.5786°N 118.2920°W / 36.5786; -118.2920 (Mount Whitney)",
        "36 34 43 N / 118 17 31 W",
    ],
)
def test_coordinates_pasted_from_wikipedia(line):
    assert coordinates.parse(line) == pytest.approx((-118.292, 36.5786), abs=1e-3)


def test_two_different_positions_on_one_line_are_refused():
    with pytest.raises(InputError):
        coordinates.parse("36.5N 118.2W / 40.1N 100.0W")


@pytest.mark.parametrize(
    ("zone", "beacon", "on_land"),
    [("North Sea", "random", False), ("Lake Superior", "random", False), ("Chicago", "random", True)],
)
def test_on_water_the_beacon_is_at_sea(hiding, zone, beacon, on_land):
    dealt = hiding(hunt(zone=zone, beacon=beacon))
    assert dealt.setup.area.world.is_land(dealt.keys[0].position.reshape(1, 2)).tolist() == [on_land]


def test_a_city_alone_is_a_circle_that_holds_it(hiding):
    area = hiding(hunt(zone="Chicago")).setup.area
    assert area.across_km == pytest.approx(80, abs=1)
    assert area.holds_position(point("Evanston, Illinois").position)


def test_a_state_outranks_a_village_in_the_same_zone(hiding):
    assert hiding(hunt(zone="USA", start="California")).setup.briefing.start.position[0] < -115


@pytest.mark.parametrize("command", ["check", "build"])
def test_commands_say_which_places_they_took_but_not_the_secret_ones(foxhunt, write, command):
    places = [{"name": "Lair", "at": "Salem", "gm_only": "yes"}]
    events = [{"at": "Bend", "text": "Ambush."}]
    file = write(hunt(zone="Oregon", start="Portland", beacon="Eugene", places=places, events=events))
    said = foxhunt(command, file).output
    assert "Portland, Oregon, United States" in said and "Oregon, United States of America (state" in said
    assert not any(secret in said for secret in ("Eugene", "Salem", "Bend"))


@pytest.mark.parametrize(
    ("zone", "offered"),
    [
        ("Califronia", "California, United"),
        ("Lake Superoir", "Lake Superior"),
        ("North Shore", ""),
        ("Sea of Stars", ""),
    ],
)
def test_only_a_slip_gets_a_suggestion(foxhunt, write, zone, offered):
    said = foxhunt("check", write(hunt(zone=zone))).stderr
    assert f'did you mean "{offered}' in said if offered else "did you mean" not in said


def test_a_band_that_no_roll_gives_is_pointed_out(foxhunt, write, hiding):
    game = hunt(zone="California", start="San Diego")
    dealt = hiding(game)
    row = dealt.keys[0].dot_rows[dealt.setup.briefing.start_dot]
    heard = "-".join(dealt.setup.briefing.band_ends(dealt.printed_cell("A", row, 9)))
    for band, warned in ((heard, False), ("5-6", True)):
        result = foxhunt("build", write(game | {"readings": [{"at": "San Diego", "band": band}]}))
        assert (result.exit_code, "no roll in this deal" in result.output) == (0, warned)
