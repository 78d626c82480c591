"""The editor's changes to a YAML text, its form, and its server's guards."""

import urllib.error
import urllib.request
from threading import Thread

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from foxhunt import bundled, encounters
from foxhunt.editor import fields
from foxhunt.editor.battle_map import rectangles
from foxhunt.editor.folder import Workspace
from foxhunt.editor.server import Server, opened_on
from foxhunt.editor.session import Change, Session, values_in
from foxhunt.editor.splice import rewritten
from foxhunt.errors import InputError
from foxhunt.geometry.grids import Grid, spaces_named
from foxhunt.load import document

TEXT = """# My hunt
encounter:   homing
Title: 'Old'   # keep me

zone: Iowa  # flat
party:  # us
- name: Ann   # leader
  skill: 3
- {name: Bob}
story: |
  One.

# the end
"""


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["title"], "A: b # c", "'Old'", '"A: b # c"'),
        (["title"], None, "Title: 'Old'   #", "#"),
        (["zone", "region", 0], "Ohio", "Iowa", "Ohio"),
        (["zone", "offshore"], "5 km", "Iowa", "{region: Iowa, offshore: 5 km}"),
        (["party", 0, "skill"], "5", "skill: 3", "skill: 5"),
        (["party", 1, "skill"], "1", "{name: Bob}", "{name: Bob, skill: 1}"),
        (["party", 1], None, "- {name: Bob}\n", ""),
        (["party", 2, "name"], "Cy", "Bob}\n", "Bob}\n- Cy\n"),
        (["story"], "One.\nTwo.\n", "  One.\n", "  One.\n  Two.\n"),
        (["rival"], "yes", "  One.\n", "  One.\nrival: yes\n"),
    ],
)
def test_an_edit_changes_only_its_own_text(path, value, old, new):
    values = values_in(TEXT, "")
    values.put(path, value)
    assert rewritten(TEXT, values.all) == TEXT.replace(old, new)


WORDS = st.text("ab :#,-'\"\n{}[]*&é😀1", min_size=1, max_size=8)
KEYS = st.sampled_from(["title", "zone", "party", "story", "name", "at"])
VALUES = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3))
TEXTS = [
    TEXT,
    "a: &x {name: A}\nparty: [*x, {<<: *x, at: B}]\n",
    *(p.read_text("utf-8") for p in bundled.SCENARIOS.glob("t*.yaml")),
]


@settings(max_examples=150)
@given(st.sampled_from(TEXTS), st.lists(st.tuples(KEYS, VALUES), min_size=1, max_size=3))
def test_any_edits_read_back_exactly_and_keep_the_comments(text, edits):
    comments = [line for line in text.splitlines() if line.startswith("#")]
    for key, value in edits:
        text = rewritten(text, document.parse(text, "").values | {key: value})
        assert yaml.load(text, yaml.BaseLoader).get(key, value) == value
    assert [line for line in text.splitlines() if line in comments] == comments


@given(st.sets(st.integers(0, 119)))
def test_painted_spaces_become_rectangles_that_name_just_them(spaces):
    grid = Grid("hex", 12, 10)
    assert spaces_named(grid, rectangles(grid, spaces)) == sorted(spaces)


@pytest.mark.parametrize("name", encounters.NAMES)
def test_the_form_has_every_setting_once(name):
    listed = [key for keys in fields.headings(name).values() for key in keys]
    left_out = ["encounter"] if name == "homing" else ["encounter", "genre"]
    assert sorted(listed + left_out) == sorted(encounters.encounter(name).model.by_written_name())


def test_a_file_keeps_its_line_ends_and_an_outside_edit_is_not_overwritten(write, tmp_path):
    path = write(b"\xef\xbb\xbfencounter: homing\r\nzone: Iowa\r\n")
    session = Session(Workspace(tmp_path), path.name)
    session.change(Change(kind="set", path=["turns"], value="9", seen=session.draft.version), "page")
    assert path.read_bytes() == b"\xef\xbb\xbfencounter: homing\r\nzone: Iowa\r\nturns: 9\r\n"

    seen = session.draft.version
    write("encounter: homing\nzone: Iowa\nturns: 20\n")
    session.draft.refresh()
    for stale in (Change(kind="set", path=["turns"], value="8"), Change(kind="text", value="x"), Change(kind="undo")):
        with pytest.raises(InputError, match="outside"):
            session.change(stale.model_copy(update={"seen": seen}), "page")
    session.change(Change(kind="set", path=["title"], value="T", seen=seen), "page")
    assert path.read_text() == "encounter: homing\nzone: Iowa\nturns: 20\ntitle: T\n"


def test_nothing_outside_the_folder_is_read(write, tmp_path):
    write("encounter: homing\nzone: Iowa", "other.yaml")
    write("encounter: homing\nzone: Iowa\ntheme: ../other.yaml", "games/a.yaml")
    (tmp_path / "games/link.yaml").symlink_to(tmp_path / "other.yaml")
    workspace = Workspace(tmp_path / "games")
    for name in ("../other.yaml", str(tmp_path / "other.yaml"), "link.yaml", "a.yaml"):
        with pytest.raises(InputError, match="outside"):
            workspace.load(name)
    assert workspace.add(workspace.root, "../../con.PNG", b"").name == "game.png"


def test_with_no_file_it_starts_in_the_users_documents(tmp_path, monkeypatch):
    (tmp_path / "Documents").mkdir()
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert opened_on(None).workspace.root == tmp_path / "Documents/Foxhunt"


def test_the_server_answers_only_its_own_page(write):
    server = Server(opened_on(write("encounter: homing\nzone: Iowa")))
    Thread(target=server.http.serve_forever, daemon=True).start()
    own = f"http://{server.host}"

    def status(address, data=None, **headers):
        request = urllib.request.Request(address, data, {"Content-Type": "application/json", **headers})
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
                return response.status
        except urllib.error.HTTPError as error:
            return error.code

    call = server.address + "call/home"
    assert server.http.socket.getsockname()[0] == "127.0.0.1"
    assert [status(server.address), status(call, b"{}", Origin=own)] == [200, 200]
    refused = [status(f"{own}/"), status(f"{own}/guess/"), status(server.address, Host="example.test")]
    assert [*refused, status(call, b"{}"), status(call, b"{}", Origin="http://example.test")] == [403] * 5
    assert status(server.address + "files/game.yaml") == 400
    server.http.shutdown()


def test_two_packs_with_the_same_file_names_have_their_own_output(write, tmp_path):
    for pack in ("north", "south"):
        write({"title": pack, "scenarios": ["a.yaml"]}, f"{pack}/pack.yaml")
        write("encounter: triangulate", f"{pack}/a.yaml")
    workspace = Workspace(tmp_path)
    folders = [workspace.output_of(workspace.load(f"{pack}/a.yaml")) for pack in ("north", "south")]
    assert folders == [tmp_path / "output/north", tmp_path / "output/south"]
