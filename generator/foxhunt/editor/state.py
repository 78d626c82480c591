"""All that the page shows of a scenario, as JSON."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from pydantic import BaseModel

from foxhunt.editor import fields, values
from foxhunt.editor.folder import title_in
from foxhunt.editor.preview import MAP, Preview
from foxhunt.editor.session import Session, advised_in
from foxhunt.editor.surfaces import surface_of
from foxhunt.errors import InputError, Problem
from foxhunt.settings import choice_key


class View(BaseModel):
    """What the page is looking at."""

    section: str = MAP
    reveal: bool = False
    wider: int = 0


def form(encounter: str) -> dict[str, Any]:
    return {"fields": asdict(fields.form(encounter))["fields"], "headings": list(fields.headings(encounter).items())}


def problem(found: Problem, own_file: str = "") -> dict[str, Any]:
    is_own = found.file in ("", own_file)
    return {
        "path": found.key if is_own else (),
        "line": found.line if is_own else 0,
        "file": "" if is_own else found.file,
        "cause": found.cause[:1].upper() + found.cause[1:],
        "fix": found.fix[:1].upper() + found.fix[1:],
    }


def state(session: Session, view: View) -> dict[str, Any]:
    draft = session.draft
    session.update_preview(view.section)
    found = {
        "title": title_in(draft.text) or draft.path.stem,
        "version": draft.version,
        "text": draft.text,
        "canUndo": bool(draft.done),
        "canRedo": bool(draft.undone),
        "problems": [problem(mistake, str(draft.path)) for mistake in session.problems],
    }
    with suppress(InputError):  # text that is not a scenario yet has no form
        given = session.values()
        found |= {"encounter": choice_key(given.all["encounter"]), "values": values.shown(given.form, given.all)}
    with suppress(InputError):  # the last good preview may not be able to draw this section
        found["preview"] = session.preview and _preview(session, session.preview, view)
    return found


def _preview(session: Session, preview: Preview, view: View) -> dict[str, Any]:
    section = view.section if view.section in preview.sections else MAP
    surface = surface_of(preview.loaded.scenario.encounter)
    shown = session.wider(view.wider) if view.wider and surface.can_widen and section == MAP else preview
    is_hidden = preview.is_secret(section) and not view.reveal
    return {
        "id": shown.id,
        "sections": [{"name": name, "secret": preview.is_secret(name)} for name in preview.sections],
        "section": section,
        "pages": [] if is_hidden else [(page.width, page.height) for page in shown.pages(section)],
        "surface": surface.map(shown).described(view.reveal and shown is preview) if section == MAP else None,
        "notes": [{"text": line.replace("`", ""), "advice": advised_in(line)} for line in preview.notes()],
    }
