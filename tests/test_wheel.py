import shutil
import subprocess
import sys
import urllib.request
import venv

import pytest

from foxhunt import api
from reading import ROOT, answers


@pytest.mark.wheel
def test_the_wheel_works_in_a_clean_environment(tmp_path):
    def run(*words):
        result = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr

    shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "output")
    )
    run(sys.executable, "-m", "build", "--outdir", "dist", "source")
    shutil.rmtree(tmp_path / "source")
    venv.create(tmp_path / "clean", with_pip=True)
    scripts = tmp_path / "clean" / ("Scripts" if sys.platform == "win32" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", next(tmp_path.glob("dist/*.whl")))
    run(scripts / "foxhunt", "new", "triangulate", "mine.yaml")
    run(
        scripts / "foxhunt",
        "build",
        "california",
        "shattered-coast",
        "long-winter",
        "mine.yaml",
        "--theme",
        "ink-saver",
    )
    run(scripts / "foxhunt", "playtest", "mine.yaml", "--games", "10")
    command = [scripts / "foxhunt", "edit", "mine.yaml", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as editor:
        try:
            address = next(line for line in editor.stdout if line.startswith("http")).strip()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for name in ("", "page/main.js", "fonts/FiraSans-Regular.ttf"):
                assert direct.open(address + name).read()
        finally:
            editor.kill()
    assert answers(tmp_path / "output/california") == api.deal(api.load("california"))
