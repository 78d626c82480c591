"""The pictures that the page can ask for, as JPEG."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from foxhunt import bundled
from foxhunt.draw import reading
from foxhunt.editor import looks
from foxhunt.editor.desk import Desk, Json
from foxhunt.editor.preview import Preview
from foxhunt.editor.session import Session
from foxhunt.editor.splice import rewritten
from foxhunt.errors import mistake
from foxhunt.load import sources
from foxhunt.load.sources import Loaded, Overrides

WIDEST_PICTURE = 4000  # pixels
THUMBNAILS_KEPT = 200


@dataclass
class Pictures:
    desk: Desk

    def page(self, asked: Json) -> bytes:
        with self.desk.lock:
            session = self.desk.session(asked)
            preview = session.wider(int(asked["wider"])) if asked.get("wider") else session.preview
            if not preview:
                raise mistake("there is no preview yet", "mend the mistakes.")
            page = preview.pages(asked["section"])[int(asked["number"])]
        return preview.picture(page, _width(asked), asked["section"])

    def report(self, asked: Json) -> bytes:
        return reading.page_jpeg(self.desk.download(asked["name"]).read_bytes(), int(asked["number"]), _width(asked))

    def backdrop(self, asked: Json) -> bytes:
        """The GM's own picture, to fit a grid to."""
        with self.desk.lock:
            preview = self.desk.session(asked).preview
            assert preview
        preview.setup.briefing.picture.backdrop.image.save(file := BytesIO(), "JPEG")
        return file.getvalue()

    def thumbnail(self, asked: Json) -> bytes:
        with self.desk.lock:
            if "example" in asked:
                return _example_thumbnail(asked["example"], self.desk.workspace.output)
            session = self.desk.session(asked)
            text = session.draft.text
            if "key" in asked:
                values = session.values()
                looks.choose(values, asked["key"], asked["choice"])
                text = rewritten(text, values.all)
            return _own_thumbnail(session, text)


def _width(asked: Json) -> int:
    return min(max(1, int(asked["width"])), WIDEST_PICTURE)


@lru_cache(THUMBNAILS_KEPT)
def _own_thumbnail(session: Session, text: str) -> bytes:
    return session.preview_of(text).thumbnail()


@lru_cache(THUMBNAILS_KEPT)
def _example_thumbnail(name: str, output: Path) -> bytes:
    entries, pack = sources.find(bundled.examples()[name], set())
    loaded: Loaded = sources.load(entries[0], Overrides(), pack)
    return Preview(loaded, output, spare_seed=name).thumbnail()
