"""Files as other programs save them, and text as people type it."""

import json
import struct
import unicodedata
import zipfile
import zlib
from io import BytesIO

import numpy as np
import pyproj
import pytest
import shapefile
import shapely
from PIL import Image, ImageOps

from foxhunt import api, limits
from foxhunt.build import workers
from foxhunt.draw.backdrop import Backdrop
from foxhunt.encounters.homing.public.zone_files import polygons
from foxhunt.errors import InputError
from foxhunt.files import Folder

SQUARE = [[10, 50], [10, 52], [12, 52], [12, 50], [10, 50]]
HOLE = [[10.5, 50.5], [11, 50.5], [11, 51], [10.5, 51], [10.5, 50.5]]
HUNT = "encounter: homing\nseed: x\n"


def zipped(members):
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def ring(points, tag="LinearRing"):
    return f"<{tag}><coordinates>\n{' '.join(f'{x}, {y},0' for x, y in points)}\n</coordinates></{tag}>"


def kml(body):
    return (
        f'<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><gx:x/><Placemark>{body}</Placemark></kml>'
    )


def shp(points):
    with shapefile.Writer(shp=(data := BytesIO()), shx=BytesIO(), dbf=BytesIO()) as writer:
        writer.field("name")
        writer.poly([points])
        writer.record("zone")
    return data.getvalue()


def polygon(points):
    return {"type": "Polygon", "coordinates": [points]}


BOUNDARIES = f"<outerBoundaryIs>{ring(SQUARE)}</outerBoundaryIs><innerBoundaryIs>{ring(HOLE)}</innerBoundaryIs>"
HOLED = kml(f"<Polygon>{BOUNDARIES}</Polygon>")
NESTED = {"type": "GeometryCollection", "geometries": [{"type": "GeometryCollection", "geometries": [polygon(HOLE)]}]}
STRAY = {"features": [{"type": "name"}, None, {"geometry": None}, {"geometry": polygon(SQUARE)}, {"geometry": NESTED}]}


@pytest.fixture
def zone_file(write, tmp_path):
    def read(name, content):
        write(json.dumps(content) if isinstance(content, dict) else content, name)
        return polygons.read(Folder(tmp_path), name)

    return read


@pytest.mark.parametrize(
    ("name", "content", "area"),
    [
        ("a.kml", HOLED, 3.75),
        ("a.kmz", zipped({"doc.kml": HOLED, "images/icon.png": b""}), 3.75),
        ("ring.KML", kml(ring(SQUARE)), 4),
        ("path.kml", kml(ring(SQUARE, "LineString")), 4),
        ("a.zip", zipped({"data/A.SHP": shp(SQUARE), "__MACOSX/data/._A.SHP": b""}), 4),
        ("stray.geojson", STRAY, 4.25),
        ("long.geojson", polygon([[-10, 45], [175, 45], [175, 75], [-10, 75], [-10, 45]]), 185 * 30),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_every_format_gives_its_whole_area(zone_file, name, content, area):
    assert shapely.area(zone_file(name, content)).sum() == pytest.approx(area)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.gpx", "<gpx/>", "GPX"),
        ("a.gpkg", "", "GeoPackage"),
        ("a.json", {"type": "Topology"}, "TopoJSON"),
        (
            "a.geojson",
            {"features": [{"properties": {"biome": 1, "neighbors": [], "height": 5}}]},
            "Azgaar.*\n.*picture",
        ),
        ("a.kml", kml("<NetworkLink><href>a.kml</href></NetworkLink>"), "only a link"),
        ("a.kml", '<!DOCTYPE kml [<!ENTITY a "b">]><kml>&a;</kml>', "DOCTYPE"),
        ("a.kml", kml(ring(SQUARE[:4], "LineString")), "no polygon"),
        ("a.kmz", zipped({"../doc.kml": HOLED}), "outside"),
        ("a.kmz", zipped({"doc.kml": " " * (limits.FILE_BYTES + 1)}), "limit"),
        ("a.zip", zipped({"a.shp": b"", "b.shp": b""}), "2 layers"),
        ("a.geojson", polygon(SQUARE) | {"crs": {"properties": {"name": "+proj=longlat +nadgrids=a"}}}, "system"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_what_is_not_read_is_refused_by_name(zone_file, name, content, said):
    with pytest.raises(InputError, match=said):
        zone_file(name, content)


def test_a_detailed_outline_is_simplified(zone_file):
    circle = shapely.Point(10, 50).buffer(1, quad_segs=limits.ZONE_VERTICES // 3)
    (simple,) = zone_file("round.geojson", circle.__geo_interface__)
    assert shapely.get_num_coordinates(simple) <= limits.ZONE_VERTICES
    assert simple.area == pytest.approx(circle.area, rel=1e-4)


def test_a_swiss_shapefile_with_its_projection_in_capitals(zone_file, write):
    write(pyproj.CRS(2056).to_wkt("WKT1_ESRI"), "bern.PRJ")
    corners = [[2_600_000 + x, 1_200_000 + y] for x, y in ((0, 0), (0, 9000), (9000, 9000), (0, 0))]
    (found,) = zone_file("bern.shp", shp(corners))
    assert found.exterior.coords[0] == pytest.approx((7.43864, 46.95108), abs=1e-4)  # swisstopo's origin


def test_another_datum_uses_no_grid_file(zone_file):
    corners = [[3_450_000, 5_400_000], [3_550_000, 5_400_000], [3_550_000, 5_500_000], [3_450_000, 5_400_000]]
    (found,) = zone_file("a.geojson", polygon(corners) | {"crs": {"properties": {"name": "EPSG:31467"}}})
    degrees = pyproj.Transformer.from_crs(31467, 4314).transform(5_400_000, 3_450_000)
    lat, lon = pyproj.Transformer.from_pipeline("EPSG:1777").transform(*degrees)
    assert found.exterior.coords[0] == pytest.approx((lon, lat), abs=1e-9)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Охота на лис", "cp1251"),
        ("Łódź – śledztwo w górach", "cp1250"),
        ("Κυνήγι αλεπούς", "cp1253"),
        ("狐狩りの冒険", "cp932"),
        *((western, "cp1252") for western in ("Nîmes", "½", "Tromsø", "Ponta Porã", "It’s “here” – £5")),
        ("Tromsø", "utf-16"),
        ("Tromsø", "utf-8-sig"),
    ],
)
def test_text_in_any_common_encoding(write, tmp_path, title, encoding):
    text = f"{HUNT}zone: Iowa\ntitle: {title}\n"
    write(text.encode(encoding))
    assert Folder(tmp_path).text("game.yaml", limits.YAML_BYTES) == text


@pytest.mark.parametrize(
    ("town", "encoding"), [("Gdańsk", "cp1250"), ("Омск", "cp1251"), ("Şile", "cp1254"), ("Rīga", "cp1257")]
)
def test_one_accent_is_read_in_the_computers_own_code_page_and_packed_as_utf_8(
    foxhunt, write, monkeypatch, town, encoding
):
    monkeypatch.setattr("locale.getencoding", lambda: encoding)
    text = f"encounter: triangulate\nseed: {town}\nterrain: blank\n"
    write(text.encode(encoding), "one/a.yaml")
    foxhunt("pack", write("title: One\nscenarios: [a.yaml]", "one/pack.yaml"), "-o", "one.zip")
    with zipfile.ZipFile("one.zip") as archive:
        assert archive.read("a.yaml").decode() == text


def test_a_zip_with_names_as_7_zip_writes_them(foxhunt, write):
    entry = zipfile.ZipInfo("s?en.yaml")
    field = struct.pack("<BI", 1, zlib.crc32(b"s\x9ben.yaml")) + "søen.yaml".encode()
    entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    data = zipped({"pack.yaml": "title: Lakes\nscenarios: [søen.yaml]", entry: f"{HUNT}zone: Iowa"})
    assert foxhunt("check", write(data.replace(b"s?en", b"s\x9ben"), "lakes.zip")).exit_code == 0


def test_a_decomposed_file_name_is_found_in_a_folder(hiding, write):
    write(json.dumps(polygon(SQUARE)), unicodedata.normalize("NFD", "Käärt/Forêt.geojson"))
    assert hiding(f"{HUNT}zone: {{file: Käärt/Forêt.geojson}}").setup.area.across_km == pytest.approx(222, abs=2)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("move: 1.500 km", "write 1500 or 1.5"),
        ("move: 1,852 km", "write 1852 or 1.8520"),
        ("story: Find pod # 7 before dawn.", "double quotes"),
        ("move: +1.500 km", "thousands or decimals"),
        ("move: 5 10 km", "not a number"),
        ("move: 1.5 100 km", "not a number"),
        ("party: [' ']", "only blanks"),
        ("party: Ann, Bob, Cy", r"party: \[Ann, Bob, Cy\]"),
        ("stations: [36.6, -118.1]", r'\["36.6, -118.1"\]'),
        ("seed: “sunday”", "curly quotes"),
    ],
)
def test_what_could_be_misread_is_refused(write, line, said):
    with pytest.raises(InputError, match=said):
        api.load(write(f"encounter: homing\nzone: California\n{line}"))


def test_real_comments_and_the_advised_forms_still_work(hiding):
    lines = 'turns: 9 # 3 more than usual\nstory: Go. # a note\nparty: "Ann, the Bold"\nstations: ["36.6, -118.1"]'
    briefing = hiding(f"{HUNT}zone: California\n{lines}\nmove: 150.5000").setup.briefing
    assert (briefing.turns, briefing.story, len(briefing.party), len(briefing.stations)) == (9, "Go.", 1, 1)


def test_a_list_of_merges_takes_the_earliest_first(hiding):
    party = "party:\n- &a {name: A, skill: 5}\n- &b {name: B, skill: 1, sensors: 7}\n- {<<: [*a, *b], name: C}"
    member = hiding(f"{HUNT}zone: Iowa\n{party}").setup.briefing.party[2]
    assert (member.name, member.skill, member.sensors) == ("C", 5, 7)


def saved(image, kind, **options):
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


@pytest.mark.parametrize(("dtype", "white"), [(">u2", 65535), ("<u2", 65535), ("<i4", 65535), ("<f4", 1)])
def test_deep_grey_pictures_keep_their_greys(dtype, white):
    image = Image.fromarray((np.array([[0, 0.2, 1]]) * white).astype(dtype))
    assert np.asarray(Backdrop.read(saved(image, "TIFF")).image)[0, :, 0].tolist() == [0, 51, 255]


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_as_its_camera_says(kind, orientation):
    (exif := Image.Exif())[0x0112] = orientation
    data = saved(Image.fromarray(np.arange(18, dtype=np.uint8).reshape(2, 3, 3)), kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(data)))
    backdrop = Backdrop.read(data)
    assert (backdrop.original_size, backdrop.image.tobytes()) == (upright.size, upright.tobytes())


def test_scaling_in_strips_leaves_no_seams():
    image = Image.fromarray(np.random.default_rng(1).integers(0, 256, (500, 7000, 3), np.uint8))
    small = Backdrop.read(saved(image, "BMP")).image
    assert np.abs(np.asarray(small, int) - np.asarray(image.resize(small.size))).max() <= 1


def test_svg_is_refused_by_name():
    with pytest.raises(InputError, match=r"SVG.*\n.*PNG"):
        Backdrop.read(b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>')


def test_too_many_deals_are_refused_before_any_is_drawn(foxhunt, write, monkeypatch):
    monkeypatch.setattr(workers, "render", None)
    result = foxhunt("build", write("encounter: triangulate\nseed: x"), "--deals", "1000")
    assert "different hiding places" in result.stderr


@pytest.mark.parametrize(("length", "status"), [(limits.THEME_DEPTH, 0), (limits.THEME_DEPTH + 1, 2)])
def test_the_limit_on_theme_chains_is_exact(foxhunt, write, length, status):
    for number in range(1, length + 1):
        write({"extends": f"{number + 1}.yaml" if number < length else "default"}, f"{number}.yaml")
    assert foxhunt("check", write(f"{HUNT}zone: Iowa\ntheme: 1.yaml")).exit_code == status
