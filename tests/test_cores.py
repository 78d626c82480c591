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
    assert run("print(cores.map_on_both(lambda n: n * n, range(5)))").stdout.strip() == "[0, 1, 4, 9, 16]"


def test_an_error_on_the_other_core_is_raised_once_here():
    result = run("cores.both(lambda: 1 / 0, int)")
    assert (result.returncode, result.stderr.count("ZeroDivisionError:")) == (1, 1)


def test_work_whose_copy_is_killed_is_done_here():
    work = "lambda: 'done' if os.getpid() == first else os.kill(os.getpid(), 9)"
    assert run(f"first = os.getpid(); print(cores.both({work}, int))").stdout.strip() == "('done', 0)"


def test_ctrl_c_in_the_middle_of_a_fork_is_not_lost():
    interrupt = "os.register_at_fork(after_in_parent=lambda: (os.kill(os.getpid(), 2), time.sleep(0.1)))"
    result = run(f"{interrupt}; cores.both(int, int); print('carried on')")
    assert (result.stdout, result.stderr.splitlines()[-1]) == ("", "KeyboardInterrupt")


def test_a_launcher_may_have_children_cleared_away():
    assert run("import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN); cores.both(int, int)").returncode == 0


def test_a_build_whose_worker_is_killed_ends_with_a_message(tmp_path):
    build = [sys.executable, "-m", "foxhunt", "build", "california", "--deals", "200", "-o", tmp_path]
    with subprocess.Popen(build, stderr=subprocess.PIPE, text=True) as builder:
        builder.stderr.readline()  # the first line of progress
        worker, *_ = Path(f"/proc/{builder.pid}/task/{builder.pid}/children").read_text().split()
        os.kill(int(worker), signal.SIGKILL)
        _, said = builder.communicate(timeout=120)
    assert (builder.returncode, "stopped from outside" in said, list(tmp_path.glob("*/gm"))) == (2, True, [])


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
