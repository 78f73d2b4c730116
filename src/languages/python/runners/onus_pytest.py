"""A pytest plugin that runs only the files asked for and records their results."""

import atexit
import collections
import contextlib
import fnmatch
import gc
import os
import re
import sys

import onus_bytecode
import pytest
from _pytest.reports import CollectReport
from onus_results import ask_for, enter, is_asked, is_asked_case, is_loaded, record, record_folder_failure, repository_path, request
from onus_state import watching

# Set on the parsed options, because addopts may hold them too.
OVERRIDES = {
    "continue_on_collection_errors": True,
    "maxfail": 1 if request["bail"] else 0,
    "lf": False,
    "stepwise": False,
    "usepdb": False,
    "looponfail": False,
    "stepwise_skip": False,
    "stepwise_reset": False,
    "testmon": False,
    "splits": None,
    "group": None,
    "shard_id": 0,
    "num_shards": 1,
    "update_snapshots": False,
    "snapshot_update": False,
    "force_regen": False,
    "regen_all": False,
}

# How many new objects start the garbage collector while tests are collected.
RARELY = 200000

# Each pytest-xdist worker collects everything, and records the tests that it runs.
WORKER = os.environ.get("PYTEST_XDIST_WORKER")
RECORDS_COLLECTION = WORKER in (None, "gw0")

onus_bytecode.start()
# Python would otherwise search all of a large suite's objects for cycles, just before its process ends.
atexit.register(getattr(gc, "freeze", lambda: None))

adoptable = set(request["adoptable"])
adopted = set()
collected = set()
test_modules = set()
without_examples = set()
failed_to_load = set()
places = {}
reports = collections.defaultdict(list)


def file_of(node):
    return repository_path(getattr(node, "path", None) or node.fspath)


def is_file(node):
    return isinstance(node, pytest.File) and not isinstance(node, pytest.Package)


def is_named_source(module):
    """pytest takes any file on its command line for a test module, also one that is named there for its doctests."""
    config, name = module.config, os.path.basename(file_of(module))
    has_test_name = any(fnmatch.fnmatch(name, os.path.basename(pattern)) for pattern in config.getini("python_files"))
    return getattr(config.option, "doctestmodules", False) and not has_test_name


def collects_examples(collector):
    return type(collector).__name__ in ("DoctestTextfile", "DoctestModule")


def has_no_examples(collector):
    """pytest looks for doctests in every test*.txt, such as a list of requirements, and may look in every module."""
    if not collects_examples(collector):
        return False
    with open(str(getattr(collector, "path", None) or collector.fspath), "rb") as text:
        return b">>>" not in text.read()


def files_with_nothing_to_show():
    """A module with no examples can still fail to import, unless the run has imported it already."""
    paths = (vars(module).get("__file__") for module in list(sys.modules.values()) if type(module) is type(sys))
    imported = {repository_path(path) for path in paths if isinstance(path, str)} if without_examples else ()
    return {file for file in without_examples - test_modules if file in imported or not file.endswith(".py")}


def place_of(item):
    """The item's file, and its names below that file."""
    chain = item.listchain()
    start = max([index for index, node in enumerate(chain) if is_file(node)] or [len(chain) - 2])
    return file_of(chain[start]), [node.name for node in chain[start + 1 :] if node.name != "()"]


def message_of(report):
    text = report.longreprtext
    marked = [line[1:] for line in text.splitlines() if re.match(r"E(\s|$)", line)]
    return "\n".join(re.sub(r"^ {1,7}", "", line) for line in marked) or text


def line_of(report, file):
    lines = re.findall(r"^(?:.*/)?%s:(\d+):" % re.escape(os.path.basename(file)), report.longreprtext, re.M)
    return int(lines[-1]) if lines else None


def choose_workers(options):
    """The number of workers that the project asks for on this machine, but at most one for each file."""
    if WORKER or not hasattr(options, "numprocesses"):
        return
    for name, value in request["xdist"].items():
        setattr(options, name, int(value) if value.isdigit() else value)
    options.tx = []
    options.distload = False
    if not request["all"]:
        options.maxprocesses = min(getattr(options, "maxprocesses", None) or len(request["files"]), len(request["files"]))
    if not options.numprocesses or options.maxprocesses in (0, 1):
        options.numprocesses, options.dist = 0, "no"
    elif options.dist == "each":
        options.dist = "load"


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config):
    options = early_config.known_args_namespace
    # pytest-cov looks here to see whether there will be workers.
    choose_workers(options)
    if hasattr(options, "cov_source"):
        options.cov_source = (options.cov_source or [True]) if request["coverage"] else []
        options.cov_report = {"xml": os.path.join(os.environ["ONUS_OUT"], "coverage", "cobertura.xml")}
        options.cov_fail_under = 0
    outcome = yield
    error = outcome.excinfo and outcome.excinfo[1]
    if type(error).__name__ == "ConftestImportFailure":
        record_folder_failure(".", str(error))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config):
    for name, value in OVERRIDES.items():
        if hasattr(config.option, name):
            setattr(config.option, name, value)
    choose_workers(config.option)
    yield


def import_without_cases(module):
    """Only its import can affect another file's tests, and making its cases may take far longer."""
    module.obj
    return []


def has_lost_tests(file):
    """A file may have several collectors, and pytest's own may have been passed over already."""
    return file in test_modules or (file in collected and file not in without_examples)


class SkipOtherFiles:
    """File arguments would replace the script's own and override ignore rules, so other files are left unimported."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector):
        if not is_file(collector):
            return None
        file = file_of(collector)
        if file in adoptable and not isinstance(collector, pytest.Module) and not has_lost_tests(file):
            adopted.add(file)
            ask_for(file)
        collected.add(file)
        # In a recording, opening the file would put it into the footprint.
        if not is_asked(file) and "onus_record" not in sys.modules and has_no_examples(collector):
            without_examples.add(file)
        if isinstance(collector, pytest.Module) and not collects_examples(collector) and not is_named_source(collector):
            test_modules.add(file)
        name = os.path.basename(file) + "::"
        if is_asked(file) or any(name in argument for argument in collector.config.args):
            return None
        if not is_loaded(file):
            return CollectReport(collector.nodeid, "passed", None, [])
        if type(collector) is pytest.Module:
            collector.collect = lambda: import_without_cases(collector)
        return None


class WatchState:
    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        if is_file(collector) and is_asked(file_of(collector)):
            with watching(with_libraries=False):
                yield
        else:
            yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self):
        with watching(with_libraries=True):
            yield


def pytest_configure(config):
    config.pluginmanager.register(SkipOtherFiles())
    config.pluginmanager.register(WatchState())


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart():
    """A test may parse the process's arguments. Until now, a conftest.py may have started pytest anew with them."""
    if sys.argv[1:3] == ["-p", __name__]:
        del sys.argv[1:3]


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector):
    report = (yield).get_result()
    if report.passed or not RECORDS_COLLECTION:
        return
    file = file_of(collector)
    if not any(is_file(node) for node in collector.listchain()):
        if report.failed:
            record_folder_failure(re.sub(r"/__init__\.py$", "", file), message_of(report))
    elif report.failed:
        failed_to_load.add(file)
        record("file", file=file, state="load-failed", message=message_of(report))
    else:
        record("case", file=file, path=["(whole file)"], status="skipped")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if is_asked_case(*place_of(item))]


@contextlib.contextmanager
def seldom_collecting_garbage():
    """Nearly all that collection makes stays in use, so searching it for cycles can take a fifth of a run."""
    usual = gc.get_threshold() if hasattr(gc, "get_threshold") else None
    if usual:
        gc.set_threshold(RARELY)
    yield
    # A conftest.py or a test file may have set a threshold of its own.
    if usual and gc.get_threshold()[0] == RARELY:
        gc.set_threshold(*usual)


@pytest.hookimpl(hookwrapper=True)
def pytest_collection(session):
    with seldom_collecting_garbage():
        outcome = yield
    onus_bytecode.stop()
    if outcome.excinfo or session.config.pluginmanager.has_plugin("dsession"):
        return
    tests = []
    for item in session.items:
        file, names = place_of(item)
        path, line, _ = item.location
        declared_here = line is not None and os.path.basename(path) == os.path.basename(file)
        places[item.nodeid] = file, names, line + 1 if declared_here else None
        tests.append(file)
    if not RECORDS_COLLECTION:
        return
    collected.difference_update(files_with_nothing_to_show())
    without_tests = collected.difference(tests)
    in_source = sorted(file for file in collected.union(tests) - test_modules if file.endswith(".py"))
    # A file's tests may be spread over workers, so each test counts as a separate part of the file.
    record("collected", files=tests + sorted(without_tests), inSource=in_source, adopted=sorted(adopted))
    for file in without_tests - failed_to_load:
        if is_asked(file):
            record("file", file=file, state="ran")


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef):
    """A fixture that outlives its case runs for all who share it."""
    if fixturedef.scope == "function":
        yield
        return
    file, name = enter(None, None)
    enter(file if fixturedef.scope in ("class", "module") else None, None)
    yield
    enter(file, name)


def pytest_runtest_logreport(report):
    reports[report.nodeid].append(report)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    file, names = place_of(item)
    enter(file, " > ".join(names))
    outcome = yield
    enter(None, None)
    phases = reports.pop(item.nodeid, [])
    if outcome.excinfo or not phases or item.nodeid not in places:
        return
    file, path, line = places[item.nodeid]
    failures = [report for report in phases if report.failed]
    calls = [report for report in phases if report.when == "call"]
    record(
        "case",
        file=file,
        path=path,
        status="failed" if failures else "passed" if calls and calls[-1].passed else "skipped",
        message="\n".join(message_of(report) for report in failures),
        line=(failures and line_of(failures[0], file)) or line,
        flaky=any(report.outcome == "rerun" for report in phases),
    )
    record("file", file=file, state="ran", seconds=sum(report.duration for report in phases))


def pytest_sessionfinish(session, exitstatus):
    if exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
        session.exitstatus = pytest.ExitCode.OK
