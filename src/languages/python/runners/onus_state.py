"""Records the shared state that tests leave changed, since a file that was not asked for may depend on it."""

import contextlib
import os
import re
import sys

from onus_results import is_asked, record, request

REPOSITORY = os.path.realpath(os.environ["ONUS_REPO"]) + "/"
# Python, the runner and Onus's probes keep their own state under such names.
BOOKKEEPING = re.compile(r"__\w+__$|_abc_|_onus_|@py|(PYTEST|COV|COVERAGE)_")
MOST_KEYS = 1000
# Bound now, because tests may patch them.
_environ, _getcwd, _modules, Module = os.environ, os.getcwd, sys.modules, type(sys)


def attributes_of(value):
    """No code of the value's runs, as it would in a proxy or a lazy module."""
    try:
        return dict((type if issubclass(type(value), type) else object).__getattribute__(value, "__dict__"))
    except Exception:
        return {}


def parts_of(value):
    for container in (dict, list, set):
        if issubclass(type(value), container):
            size = container.__len__(value)
            entries = list(dict.items(value)) if container is dict and size <= MOST_KEYS else []
            return dict([(key, part) for key, part in entries if type(key) is str] + [("(size)", size)])
    return {} if issubclass(type(value), Module) else attributes_of(value)


def snapshot(with_libraries):
    """For each holder of state, its values by name. Of a library, only the functions and classes count."""
    holders = {"environ": dict(_environ), "process": {"cwd": working_folder()}}
    for name, module in list(_modules.items()):
        values = attributes_of(module)
        file = values.get("__file__") if type(values.get("__file__")) is str else ""
        if not file.startswith(REPOSITORY) or "/site-packages/" in file:
            if with_libraries:
                holders[name] = {key: value for key, value in values.items() if callable(value)}
        elif not is_asked(file[len(REPOSITORY) :]):
            holders[name] = {key: value for key, value in values.items() if not issubclass(type(value), Module)}
            holders.update((name + "." + key, parts_of(value)) for key, value in values.items() if is_state(key))
    return holders


def working_folder():
    try:
        return _getcwd()
    except OSError:
        return None


def is_state(key):
    return type(key) is str and not BOOKKEEPING.match(key)


def is_same(one, other):
    return one is other or (type(one) is type(other) and type(one) in (str, bytes, int, float) and one == other)


def differences(before, after):
    """A new key of a dictionary counts only by its size, since caches gain other keys with every test."""
    for holder, old in before.items():
        new = after.get(holder, old)
        keys = set(old).union(new) if holder == "environ" else old
        for key in keys:
            if not is_same(old.get(key), new.get(key)) and is_state(key):
                yield holder + "." + key


@contextlib.contextmanager
def watching(with_libraries):
    before = snapshot(with_libraries) if request["watchesState"] else None
    try:
        yield
    finally:
        names = before and sorted(differences(before, snapshot(with_libraries)))
        if names:
            record("left-behind", names=names)
