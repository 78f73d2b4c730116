"""Finds a source's compiled code by its content, in a cache that was filled from the base. Its syntax stays within Python 3.5."""

import hashlib
import importlib.machinery
import inspect
import marshal
import os
import sys
import warnings
from io import FileIO

import pytest
from _pytest.assertion import rewrite

FOLDER = os.path.join(os.environ["ONUS_STATE"], "bytecode")
REPOSITORY = os.path.realpath(os.environ["ONUS_REPO"]) + "/"
FILLS = "ONUS_FILLS_CACHE" in os.environ
# Entries outlive a release of Onus, and another release may store them in another form.
FORMAT = hashlib.sha256(__loader__.get_data(__file__)).hexdigest()
Loader = importlib.machinery.SourceFileLoader
plain_rewrite_test = getattr(rewrite, "_rewrite_test", None)


def compiled(path, source, settings, compile_anew):
    key = repr((FORMAT, sys.version, sys.flags.optimize, path, settings)).encode()
    entry = os.path.join(FOLDER, hashlib.sha256(key + source).hexdigest())
    if os.path.isfile(entry):
        with FileIO(entry) as file:
            return marshal.loads(file.read())
    if not FILLS:
        return compile_anew()
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        code = compile_anew()
    # A run that takes warnings for errors has to meet the compiler's.
    if not warned:
        content = marshal.dumps(code)
        with open(entry, "wb") as file:
            file.write(content)
    return code


def source_to_code(self, source, path, *args, **options):
    def compile_anew():
        return super(Loader, self).source_to_code(source, path, *args, **options)

    is_plain = type(self) is Loader and isinstance(source, bytes) and not options
    return compiled(path, source, None, compile_anew) if is_plain and str(path).startswith(REPOSITORY) else compile_anew()


def rewrite_test(fn, config):
    """pytest's releases answer with different tuples. All but the file's status follows from its content."""

    def without_status():
        return [None if isinstance(part, os.stat_result) else part for part in plain_rewrite_test(fn, config)]

    status = os.stat(str(fn))
    with FileIO(str(fn)) as file:
        source = file.read()
    settings = pytest.__version__, config.getini("enable_assertion_pass_hook")
    return tuple(status if part is None else part for part in compiled(str(fn), source, settings, without_status))


def start():
    if not os.path.isdir(FOLDER):
        return
    Loader.source_to_code = source_to_code
    if plain_rewrite_test and list(inspect.signature(plain_rewrite_test).parameters) == ["fn", "config"]:
        rewrite._rewrite_test = rewrite_test


def stop():
    """Tests find the import system as it was."""
    if vars(Loader).get("source_to_code") is source_to_code:
        del Loader.source_to_code
