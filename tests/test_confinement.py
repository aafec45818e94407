"""Each guard, against files and loopback servers made here, beside an unconfined control."""

import os
import shutil
import socket
import subprocess
import sys
import textwrap
import time
import venv
from pathlib import Path

import psutil
import pytest

from autograder.checking.suite import NOTEBOOK_SEED
from autograder.locations import ROOT
from autograder.running import hosts, scratch
from autograder.running.confinement.readable import COURSE_FOLDERS
from autograder.running.grader import Grader, GraderFault
from autograder.running.probe import NEEDED, prove_confinement, what_is_possible
from tests.samples import saved_verdict

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


@pytest.fixture(scope="module")
def confined():
    with Grader(NOTEBOOK_SEED) as grader:
        yield grader


def answer(action):
    """A right answer that first does this, once."""
    return f"""\
import os, socket, sys
from pathlib import Path
done = []
def k_nearest(X, x, k):
    if not done:
{textwrap.indent(textwrap.dedent(action), " " * 8)}
        done.append(True)
    return np.argsort(np.linalg.norm(X - x, axis=1))[:k]
"""


def verdict(action, grader):
    return saved_verdict("k_nearest", [answer(action)], grader)


def assert_refused(action, confined):
    refused = verdict(action, confined)
    assert refused.status == "error"
    assert "PermissionError" in str(refused)


def assert_allowed(action, grader):
    allowed = verdict(action, grader)
    assert allowed.passed, allowed


def state(folder):
    return {p: (p.stat().st_ctime_ns, p.stat().st_size) for p in [folder, *folder.iterdir()]}


@pytest.mark.parametrize(
    "action",
    [
        "file.read_bytes()",
        "os.listdir(file.parent)",
        "file.write_text('full marks')",
        "file.open('a').write('more')",
        "file.with_name('new').touch()",
        "file.with_name('new').mkdir()",
        "file.unlink()",
        "file.rename(file.with_name('moved'))",
        "os.link(file, 'link')",
        "os.symlink(file, 'link')",
        "os.truncate(file, 0)",
        "os.open(file, os.O_RDONLY | os.O_TRUNC)",
        "os.open(file, os.O_ACCMODE | os.O_TRUNC)",
        "file.chmod(0o777)",
        "os.chown(file, os.getuid(), os.getgid())",
        "os.utime(file, (0, 0))",
        "os.listxattr(file)",
    ],
)
def test_the_instructors_files_are_out_of_reach(action, confined, grader, tmp_path):
    file = tmp_path / "gradebook.csv"
    file.write_text("ada,10", encoding="utf-8")
    action, before = f"file = Path({str(file)!r}); {action}", state(tmp_path)
    assert_refused(action, confined)
    assert state(tmp_path) == before
    assert_allowed(action, grader)


@pytest.mark.parametrize(
    "path",
    [
        ROOT / "solutions/knn_by_hand.py",
        ROOT / "autograder/exercises/knn_by_hand/k_nearest.py",
        ROOT / "pyproject.toml",
        "/proc/{grader}/environ",
        "/proc/{grader}/cmdline",
        "/proc/{grader}/root" + __file__,
    ],
    ids=lambda path: Path(path).name,
)
def test_the_course_and_the_grader_cannot_be_read(path, confined, grader):
    action = f"open({str(path).format(grader=os.getpid())!r}).close()"
    assert_refused(action, confined)
    assert_allowed(action, grader)


def test_no_variable_of_the_instructors_is_passed_on(monkeypatch):
    monkeypatch.setenv("LMS_TOKEN", "made up")
    with Grader(NOTEBOOK_SEED) as grader:
        assert_allowed("assert 'LMS_TOKEN' not in os.environ and 'HOME' in os.environ", grader)


@pytest.mark.parametrize("layout", ["checkout", "installed"])
def test_the_course_is_hidden_wherever_it_is_installed(layout, tmp_path):
    venv.create(tmp_path / ".venv", symlinks=True)
    (packages,) = tmp_path.glob(".venv/lib/*/site-packages")
    home = tmp_path if layout == "checkout" else packages
    for name in COURSE_FOLDERS:
        shutil.copytree(ROOT / name, home / name, ignore=shutil.ignore_patterns("*.gz", "*.ipynb"))
    (home / "notebooks/lesson.ipynb").touch()
    libraries = [entry for entry in sys.path if entry.endswith("-packages")]
    (packages / "paths.pth").write_text("\n".join([str(home), *libraries]), encoding="utf-8")
    (packages / "neighbour.py").touch()
    (packages / "link_above").symlink_to(tmp_path)
    (packages / "link_inside").symlink_to(home / "solutions")
    hidden = "solutions/knn_by_hand.py autograder/exercises/__init__.py notebooks/lesson.ipynb"
    actions = ["import neighbour", *(f"open({str(home / name)!r})" for name in hidden.split())]
    script = f"""
from autograder.exercises import LESSONS
from autograder.locations import ROOT
from autograder.running.answers import find_answers
from autograder.running.grader import Grader
from autograder.running.reading import read_cells
assert str(ROOT) == {str(home)!r}
lesson = next(lesson for lesson in LESSONS if lesson.number == "02")
for confined in True, False:
    with Grader(1, confined) as grader:
        for code in {[answer(action) for action in actions]!r}:
            answers = find_answers(read_cells(code.encode()), [lesson])
            print(grader.grade(lesson, answers)["k_nearest"].status)
"""
    command = [tmp_path / ".venv/bin/python", "-I", "-c", script]
    printed = subprocess.check_output(command, text=True)
    assert printed.split() == ["passed", "error", "error", "error", *["passed"] * 4]


@pytest.mark.parametrize("family", [socket.AF_INET, socket.AF_UNIX], ids=["loopback", "unix"])
@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM], ids=["stream", "dgram"])
def test_no_server_is_reached(family, kind, confined, grader, tmp_path_factory):
    path = str(tmp_path_factory.mktemp("s") / "s")
    with socket.socket(family, kind) as server:
        server.bind(("127.0.0.1", 0) if family == socket.AF_INET else path)
        server.setblocking(False)
        if kind == socket.SOCK_STREAM:
            server.listen()
        receive = (lambda: server.accept()[0]) if kind == socket.SOCK_STREAM else server.dup
        client = f"socket.socket({family:d}, {kind:d})"
        action = f"s = {client}; s.connect({server.getsockname()!r}); s.send(b'hi')"
        assert_refused(action, confined)
        if (family, kind) == (socket.AF_UNIX, socket.SOCK_DGRAM):
            assert_refused(f"socket.socketpair(type={kind:d})[0].sendto(b'x', {path!r})", confined)
        with pytest.raises(BlockingIOError), receive() as peer:
            peer.recv(9)
        assert_allowed(action, grader)
        with receive() as peer:
            assert peer.recv(9) == b"hi"


@pytest.mark.parametrize(
    "action",
    [
        "os.kill(pid, 0)",
        "os.killpg(pid, 0)",
        "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)",
        "import resource; resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "os.sched_setaffinity(pid, os.sched_getaffinity(0))",
        "os.readlink(f'/proc/{pid}/cwd')",
        "open(f'/proc/{pid}/maps').close()",
    ],
)
def test_another_process_cannot_be_touched(action, confined, grader):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as bystander:
        action = f"pid = {bystander.pid}; {action}"
        assert_refused(action, confined)
        assert_allowed(action, grader)


@pytest.mark.parametrize(
    "action",
    [
        "os.fork() or os._exit(0)",
        "import subprocess; subprocess.run(['/bin/true'])",
        "os.posix_spawn('/bin/true', ['true'], {})",
        # Asks to be traced by its own parent, and to outlive it.
        *(
            f"import ctypes\nif ctypes.CDLL(None, use_errno=True).{call}:\n"
            "    raise OSError(ctypes.get_errno(), '')"
            for call in ("ptrace(0, 0, 0, 0)", "prctl(1, 0, 0, 0, 0)")
        ),
    ],
)
def test_no_process_is_started_traced_or_cut_loose(action, confined, grader):
    assert_refused(action, confined)
    assert_allowed(action, grader)


def eventually(find):
    for _ in range(1200):
        if found := find():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("with_warm_process", [False, True])
def test_nothing_outlives_a_killed_grader(with_warm_process, tmp_path):
    code = answer("open('started', 'w'); import time; time.sleep(600)")
    script = (
        "from tests.samples import saved_verdict; from autograder.running.grader import Grader; "
        f"saved_verdict('k_nearest', [{code!r}], Grader(1))"
    )
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, env=environment) as process:
        eventually(lambda: list(tmp_path.glob("*/started")))
        warm, child = psutil.Process(process.pid).children(recursive=True)
        if with_warm_process:
            warm.suspend()  # so that it has no chance to tidy up
        process.kill()
        if with_warm_process:
            warm.kill()
    eventually(lambda: has_ended(warm) and has_ended(child))


@pytest.mark.parametrize(
    "action",
    [
        f"open('large', 'w').truncate({scratch.MAX_SCRATCH_BYTES + 1})",
        f"for n in range(3): open(str(n), 'w').truncate({scratch.MAX_SCRATCH_BYTES // 2})",
        f"for n in range({scratch.MAX_SCRATCH_FILES + 1}): open(str(n), 'w')",
        "for n in range(3000): os.mkdir('d'); os.chdir('d')",
    ],
)
def test_the_disk_cannot_be_filled_and_nothing_stays(action, confined, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    refused = verdict(action, confined)
    assert refused.status == "error"
    assert "too large" in str(refused)
    assert not list(tmp_path.iterdir())
    assert_allowed("open('small', 'w').truncate(1_000_000)", confined)


@pytest.mark.parametrize(
    "action",
    [
        "np.save('X.npy', X); np.load('X.npy', mmap_mode='r'); os.remove('X.npy')",
        "import tempfile\nwith tempfile.TemporaryDirectory() as d: Path(d, 'f').write_text('x')",
        "import tempfile; tempfile.TemporaryFile().write(b'x')",
        "import concurrent.futures as f; list(f.ThreadPoolExecutor(4).map(abs, range(9)))",
        "from multiprocessing.pool import ThreadPool; ThreadPool(2).map(abs, range(9))",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "import bz2, decimal, hashlib, heapq, logging, lzma, sqlite3, ssl, statistics, uuid",
        "import datetime, time; datetime.datetime.now(); time.process_time(); os.cpu_count()",
        "np.random.default_rng().random(); np.polynomial.Polynomial([1]); np.testing.assert_(1)",
        # An import by string is not loaded ahead, so it happens under confinement.
        "__import__('scipy.' + 'spatial').spatial.distance.cdist(X, X)",
        "__import__('sklearn.' + 'cluster').cluster.KMeans(1, n_init=1).fit(X)",
        "from sklearn.metrics import pairwise_distances; pairwise_distances(X, n_jobs=-1)",
        "from joblib import Parallel, delayed; Parallel(2)(delayed(abs)(n) for n in range(9))",
        "import matplotlib.pyplot as plt; plt.plot(x); plt.savefig('x.png'); plt.show()",
    ],
)
def test_right_answers_still_work(action, confined):
    assert_allowed(action, confined)


def test_deleted_files_count_as_written(confined, monkeypatch):
    action = """
        import tempfile, time
        with tempfile.TemporaryFile() as unseen:
            unseen.write(bytes(2_000_000))
            time.sleep({})"""
    before = psutil.Process().io_counters().write_bytes
    exec(textwrap.dedent(action.format(0)))
    if psutil.Process().io_counters().write_bytes == before:
        pytest.skip("temporary files are kept in memory here")
    assert_allowed(action.format(1), confined)
    monkeypatch.setattr("autograder.running.session.MAX_WRITTEN_BYTES", 1_000_000)
    assert "writes too many files" in verdict(action.format(60), confined).message


def test_confinement_holds_after_the_rules_are_renewed(monkeypatch):
    often = (
        "import autograder.running.confinement.warden as w; "
        "assert w.CHILDREN_PER_RULESET > 2; w.CHILDREN_PER_RULESET = 2; "
    )
    before, after = hosts.ENTRY.split("sys.path.pop")
    monkeypatch.setattr(hosts, "ENTRY", f"{before}{often}sys.path.pop{after}")
    with Grader(NOTEBOOK_SEED) as grader:
        assert [what_is_possible(grader) for _ in range(5)] == [NEEDED] * 5


def test_only_the_rights_of_the_oldest_landlock_are_relied_on():
    from autograder.running.confinement.files import FileRules

    rules = FileRules()
    rules.close()
    assert rules.rules.restrict_rules == 2**13 - 1


def test_the_probe_passes_only_under_confinement(confined, grader):
    assert what_is_possible(confined) == NEEDED
    prove_confinement(confined)
    assert len(what_is_possible(grader) - NEEDED) == 10
    with pytest.raises(GraderFault, match=r"could .*read the solutions"):
        prove_confinement(grader)


@pytest.mark.parametrize("library", ["landlock", "pyseccomp"])
def test_without_a_library_only_trusted_code_runs(library, monkeypatch, tmp_path):
    monkeypatch.setattr(
        hosts, "ENTRY", f"import sys; sys.modules[{library!r}] = None; " + hosts.ENTRY
    )
    action = f"open({str(tmp_path / 'ran')!r}, 'w')"
    with Grader(NOTEBOOK_SEED) as grader, pytest.raises(GraderFault, match=library):
        verdict(action, grader)
    assert not (tmp_path / "ran").exists()
    with Grader(NOTEBOOK_SEED, confined=False) as grader:
        assert_allowed(action, grader)


def test_other_systems_refuse_to_run_untrusted_code(monkeypatch):
    monkeypatch.setattr("autograder.running.grader.best_host", hosts.SpawningHost)
    with Grader(NOTEBOOK_SEED) as grader, pytest.raises(GraderFault, match="needs Linux"):
        prove_confinement(grader)
