"""Work that is shared between two cores gives what one core gives, and leaves nothing running."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from foxhunt import api
from reading import contents

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="only Linux with two cores forks"
)
# A process of its own, since the test runner has threads.
SCRIPT = "import os, time\nfrom foxhunt import cores\nwith cores.forking(allowed={allowed}):\n    {body}"


def command(body, allowed=True):
    return [sys.executable, "-c", SCRIPT.format(allowed=allowed, body=body)]


def run(body, allowed=True):
    return subprocess.run(command(body, allowed), capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize(("allowed", "processes"), [(True, "2"), (False, "1")])
def test_a_process_is_forked_only_where_that_is_allowed(allowed, processes):
    assert run("print(len(set(cores.both(os.getpid, os.getpid))))", allowed).stdout.strip() == processes


def test_shared_work_keeps_its_order():
    assert run("print(cores.shared_out(lambda n: n * n, range(5)))").stdout.strip() == "[0, 1, 4, 9, 16]"


def test_an_error_on_the_other_core_is_raised_once_here():
    result = run("cores.both(lambda: 1 / 0, int)")
    assert (result.returncode, result.stderr.count("ZeroDivisionError:")) == (1, 1)


def test_work_whose_copy_is_killed_is_done_here():
    work = "lambda: 'done' if os.getpid() == first else os.kill(os.getpid(), 9)"
    assert run(f"first = os.getpid(); print(cores.both({work}, int))").stdout.strip() == "('done', 0)"


def test_the_copy_ends_when_its_parent_is_killed():
    body = "cores.both(lambda: (print(os.getpid(), flush=True), time.sleep(600)), lambda: time.sleep(600))"
    with subprocess.Popen(command(body), stdout=subprocess.PIPE, text=True) as parent:
        status = Path(f"/proc/{int(parent.stdout.readline())}/status")
        assert "zombie" not in status.read_text()
        parent.send_signal(signal.SIGKILL)
        assert parent.communicate(timeout=30)[0] == ""  # the pipe closes only when the copy has gone too


@pytest.mark.parametrize(
    ("source", "options"),
    [("california", {"png": True}), ("blind-drop", {"vtt": True}), ("long-winter", {})],
)
def test_the_command_writes_the_same_bytes_as_one_core(tmp_path, source, options):
    flags = [f"--{option}" for option in options]
    build = [sys.executable, "-m", "foxhunt", "build", source, *flags, "-o", tmp_path / "two"]
    subprocess.run(build, check=True, capture_output=True)
    api.build(source, tmp_path / "one", **options)
    assert contents(tmp_path / "two") == contents(tmp_path / "one")
