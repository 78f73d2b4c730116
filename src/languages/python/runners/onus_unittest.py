"""`python -m unittest`, for only the files asked for, with their results recorded."""

import ast
import collections
import inspect
import os
import re
import sys
import time
import traceback
import unittest

from onus_results import enter, is_asked, is_asked_case, is_loaded, record, record_folder_failure, repository_path, request
from onus_state import watching


def describe(error):
    return "".join(traceback.format_exception_only(type(error), error)).replace("AssertionError: ", "", 1)


def tests_of(suite):
    return [test for child in suite for test in tests_of(child)] if isinstance(suite, unittest.BaseTestSuite) else [suite]


def titles_of(test):
    module = type(test).__module__ + "."
    return test.id()[len(module) :].split(".", 1) if test.id().startswith(module) else [test.id()]


def is_test_function(node):
    is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    is_named_so = is_function and re.match(r"test(?![a-z]|_suite$|_main$)", node.name)
    return is_named_so and not any("fixture" in ast.dump(decorator) for decorator in node.decorator_list)


def record_unseen(module, file):
    """Tests in pytest's style, which unittest passes over. A name that the module itself uses is a helper or a mixin."""
    with open(module.__file__, "rb") as source:
        tree = ast.parse(source.read())
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in tree.body:
        if is_test_function(node) and node.name not in used:
            record("unseen", file=file, path=[node.name], line=node.lineno)
        elif isinstance(node, ast.ClassDef) and re.match(r"Test(?!.*(Mixin|Base)$)", node.name) and node.name not in used:
            value = getattr(module, node.name, None)
            if isinstance(value, type) and not issubclass(value, unittest.TestCase) and not type.__subclasses__(value):
                for method in filter(is_test_function, node.body):
                    record("unseen", file=file, path=[node.name, method.name], line=method.lineno)


def module_of(name):
    """The module that holds a dotted name and its file, found without importing it."""
    parts = name.split(".")
    for end in range(len(parts), 0, -1):
        for stem in (os.path.join(folder, *parts[:end]) for folder in sys.path):
            for path in (os.path.join(stem, "__init__.py"), stem + ".py"):
                if os.path.isfile(path):
                    return ".".join(parts[:end]), repository_path(path)
    return name, name


class Loader(unittest.TestLoader):
    """Notes the file that each test was loaded from, which need not be where its class is defined."""

    def __init__(self):
        super().__init__()
        self.collected = set()
        self.failed = set()
        self.origins = {}
        self.modules = {}

    def _match_path(self, path, full_path, pattern):
        if not super()._match_path(path, full_path, pattern):
            return False
        self.collected.add(repository_path(full_path))
        return is_loaded(repository_path(full_path))

    def _get_module_from_name(self, name):
        try:
            return self.import_module(name)
        except BaseException as error:
            self.record_failure(module_of(name)[1], error)
            raise

    def import_module(self, name):
        if not is_asked(module_of(name)[1]):
            return super()._get_module_from_name(name)
        with watching(with_libraries=False):
            return super()._get_module_from_name(name)

    def record_failure(self, file, error):
        if isinstance(error, unittest.SkipTest):
            record("case", file=file, path=["(whole file)"], status="skipped")
            return
        traceback.print_exception(type(error), error, error.__traceback__)
        self.failed.add(file)
        if os.path.basename(file) == "__init__.py":
            record_folder_failure(os.path.dirname(file) or ".", describe(error))
        elif is_loaded(file):
            record("file", file=file, state="load-failed", message=describe(error))
        else:
            record("error", message="%s: %s" % (file, describe(error)))

    def loadTestsFromModule(self, module, *args, **options):
        suite = super().loadTestsFromModule(module, *args, **options)
        if getattr(module, "__file__", None):
            self.modules[repository_path(module.__file__)] = module
            self.claim(suite, repository_path(module.__file__))
        return suite

    def loadTestsFromNames(self, names, module=None):
        suite = self.suiteClass()
        for name in names:
            module_name, file = module_of(name)
            # A package may gather tests from any file, so it is always loaded.
            if file.endswith(".py") and not file.endswith("__init__.py"):
                self.collected.add(file)
                if not is_loaded(file):
                    continue
            try:
                self.import_module(module_name)
                tests = self.loadTestsFromName(name, module)
            except BaseException as error:
                self.record_failure(file, error)
            else:
                self.claim(tests, file)
                suite.addTest(tests)
        return suite

    def claim(self, suite, file):
        """The loader leaves a stand-in for what it could not load. Failed imports are recorded already."""
        for test in tests_of(suite):
            if type(test).__module__ != "unittest.loader":
                self.origins.setdefault(id(test), (file, test))
            elif hasattr(test, "_exception") and not self.failed & {file, module_of(test._testMethodName)[1]}:
                self.record_failure(file, test._exception)


class Result(unittest.TextTestResult):
    """The results of one file."""

    file = None

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.reported = set()
        self.current = None
        self.fixture_outcomes = []

    def note(self, test, status, error=None):
        frames = traceback.extract_tb(error[2]) if error else []
        lines = [frame.lineno for frame in frames if repository_path(frame.filename) == self.file]
        outcome = {"status": status, "message": error and describe(error[1]), "line": lines[-1] if lines else None}
        if self.current is None:
            self.fixture_outcomes.append((test.id(), outcome))
        elif self.current["status"] != "failed" and (status == "failed" or not hasattr(test, "test_case")):
            self.current = outcome

    def record_case(self, test, outcome):
        self.reported.add(id(test))
        record("case", file=self.file, path=titles_of(test), **dict(outcome, line=outcome.get("line") or self.declared_at(test)))

    def declared_at(self, test):
        code = getattr(inspect.unwrap(getattr(test, getattr(test, "_testMethodName", ""), None)), "__code__", None)
        return code.co_firstlineno if code and repository_path(code.co_filename) == self.file else None

    def record_unreached(self, tests):
        """A class or module fixture's outcome is that of the tests it kept from running."""
        for fixture, outcome in self.fixture_outcomes:
            owner = fixture[fixture.find("(") + 1 : -1] + "."
            unreached = [test for test in tests if id(test) not in self.reported and test.id().startswith(owner)]
            for test in unreached:
                self.record_case(test, outcome)
            if not unreached:
                record("case", file=self.file, path=[fixture.split(" ")[0], "(outside any test)"], **outcome)

    def startTest(self, test):
        super().startTest(test)
        enter(self.file, " > ".join(titles_of(test)))
        self.current = {"status": "passed"}

    def stopTest(self, test):
        super().stopTest(test)
        enter(self.file, None)
        self.record_case(test, self.current or {"status": "skipped"})
        self.current = None

    def addError(self, test, error):
        super().addError(test, error)
        self.note(test, "failed", error)

    def addFailure(self, test, error):
        super().addFailure(test, error)
        self.note(test, "failed", error)

    def addSubTest(self, test, subtest, error):
        super().addSubTest(test, subtest, error)
        if error:
            self.note(test, "failed", error)

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        # Python 3.12.1 does not start a test that a decorator skips.
        if self.current or not isinstance(test, unittest.TestCase):
            self.note(test, "skipped")

    def addExpectedFailure(self, test, error):
        super().addExpectedFailure(test, error)
        self.note(test, "skipped")

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        self.current = {"status": "failed", "message": "It passed, but is marked as an expected failure."}


class Program(unittest.TestProgram):
    @watching(with_libraries=True)
    def runTests(self):
        loader = self.testLoader
        by_file = collections.OrderedDict()
        for test in tests_of(self.test):
            if id(test) in loader.origins:
                by_file.setdefault(loader.origins[id(test)][0], []).append(test)
        collected = list(by_file) + sorted(loader.collected.difference(by_file))
        record("collected", files=collected)
        passed = not loader.failed
        for file in collected:
            if not is_asked(file) or file in loader.failed or (request["bail"] and not passed):
                continue
            if file in loader.modules and file.endswith(".py"):
                record_unseen(loader.modules[file], file)
            tests = [test for test in by_file.get(file, []) if is_asked_case(file, titles_of(test))]
            passed = self.run_file(file, tests) and passed
        sys.exit(0 if passed else 1)

    def run_file(self, file, tests):
        Result.file = file
        enter(file, None)
        started = time.monotonic()
        runner = unittest.TextTestRunner(
            verbosity=self.verbosity, failfast=request["bail"], buffer=self.buffer, warnings=self.warnings, resultclass=Result
        )
        result = runner.run(unittest.TestSuite(tests))
        result.record_unreached(tests)
        is_whole = all(id(test) in result.reported for test in tests)
        record("file", file=file, state="ran" if is_whole else "unanswered", seconds=time.monotonic() - started)
        return result.wasSuccessful()


if __name__ == "__main__":
    sys.path[0] = os.getcwd()
    Program(module=None, testLoader=Loader())
