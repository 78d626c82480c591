"""The editor's web server. It listens on this machine alone, and answers only the page that it serves."""

import logging
import secrets
from hmac import compare_digest
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_file, send_from_directory
from werkzeug.serving import BaseWSGIServer, make_server

from foxhunt import limits
from foxhunt.build.writing import writable
from foxhunt.bundled import TEMPLATES
from foxhunt.editor.desk import Desk
from foxhunt.editor.folder import Workspace, safe_stem, usual_folder
from foxhunt.editor.pictures import Pictures
from foxhunt.editor.state import problem
from foxhunt.errors import InputError, mistake
from foxhunt.files import PACK_FILE
from foxhunt.load import sources

LOOPBACK = "127.0.0.1"
ANY_FREE_PORT = 0
SECRET_BYTES = 18
PAGE = Path(__file__).parent / "page"
# Windows takes these from its registry, where they are often wrong.
TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
CALLS = ("home", "create", "form", "version", "change", "places", "looks", "start", "job", "stop")
PICTURES = ("page", "thumbnail", "report", "backdrop")
POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin", "Cache-Control": "no-store"}
BAD_REQUEST = 400
FORBIDDEN = 403


def opened_on(given: Path | None) -> Desk:
    """A scenario's folder is that of its pack, if it has one."""
    path = given or usual_folder()
    if given is None:
        with writable(path):
            path.mkdir(parents=True, exist_ok=True)
    if path.is_dir() or (path.name == PACK_FILE and path.exists()):
        return Desk(Workspace(path if path.is_dir() else path.parent), "")
    if not path.is_file():
        fix = "check the path, or leave it out to start from an example."
        raise mistake("there is no such file or folder", fix, file=str(path))
    path = path.resolve()
    if path.suffix.lower() == ".zip":
        workspace = Workspace(path.parent)
        if unpacked := workspace.first_in_pack(safe_stem(path.stem)):  # on an earlier day, and perhaps edited since
            return Desk(workspace, unpacked)
        return Desk(workspace, workspace.receive(path.name, workspace.files.read(path.name, limits.PACK_BYTES)))
    entry = sources.entry_for(path, set())
    workspace = Workspace(entry.path if entry.member else path.parent)
    workspace.scenario(path.name)
    return Desk(workspace, workspace.name_of(path))


class Server:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.secret = secrets.token_urlsafe(SECRET_BYTES)
        logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log would print the secret at every request
        self.http: BaseWSGIServer = make_server(LOOPBACK, ANY_FREE_PORT, self._app(), threaded=True)
        self.host = f"{LOOPBACK}:{self.http.port}"
        self.address = f"http://{self.host}/{self.secret}/"

    def _guard(self) -> None:
        """Another site can make a browser send requests here, but cannot know the secret or forge these headers."""
        secret = request.path.split("/")[1]
        own_origin = f"http://{self.host}"
        origin = request.headers.get("Origin", own_origin if request.method == "GET" else "")
        is_ours = request.headers.get("Host") == self.host and origin == own_origin
        if not (is_ours and compare_digest(secret.encode(), self.secret.encode())):
            abort(FORBIDDEN)

    def _app(self) -> Flask:
        app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = limits.PACK_BYTES
        app.before_request(self._guard)
        app.after_request(_with_headers)
        app.register_error_handler(InputError, _mistakes)
        for malformed in (LookupError, ValueError, TypeError):
            app.register_error_handler(malformed, lambda error: _malformed(app, error))
        top = f"/{self.secret}"
        app.add_url_rule(f"{top}/", view_func=_own_file, defaults={"name": "index.html"}, endpoint="index")
        app.add_url_rule(f"{top}/page/<name>", view_func=_own_file)
        app.add_url_rule(f"{top}/fonts/<name>", view_func=_font)
        app.add_url_rule(f"{top}/call/<any{CALLS}:name>", view_func=self._call, methods=["POST"])
        app.add_url_rule(f"{top}/picture/<any{PICTURES}:name>", view_func=self._picture)
        app.add_url_rule(f"{top}/upload", view_func=self._upload, methods=["POST"])
        app.add_url_rule(f"{top}/files/<path:name>", view_func=self._download)
        return app

    def _call(self, name: str) -> Response:
        asked = request.get_json()
        with self.desk.lock:
            return jsonify(getattr(self.desk, name)(asked))

    def _picture(self, name: str) -> Response:
        return Response(getattr(Pictures(self.desk), name)(request.args.to_dict()), mimetype="image/jpeg")

    def _upload(self) -> Response:
        data = request.get_data()
        with self.desk.lock:
            return jsonify(self.desk.upload(request.args.to_dict(), data))

    def _download(self, name: str) -> Response:
        return send_file(self.desk.download(name))


def _own_file(name: str) -> Response:
    response = send_from_directory(PAGE, name, mimetype=TYPES.get(Path(name).suffix))
    response.headers["Content-Security-Policy"] = POLICY
    return response


def _font(name: str) -> Response:
    return send_from_directory(TEMPLATES / "fonts", name)


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _mistakes(error: InputError) -> tuple[Any, int]:
    return {"problems": [problem(found) for found in error.problems]}, BAD_REQUEST


def _malformed(app: Flask, error: Exception) -> tuple[Any, int]:
    app.logger.error("A request could not be understood", exc_info=error)
    return _mistakes(mistake("that could not be done", "reload the page, and try again."))
