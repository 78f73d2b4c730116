"""What the Python runners' hooks share. Their syntax stays within Python 3.5."""

import json
import os
import sys

_repository = os.path.realpath(os.environ["ONUS_REPO"])
_results = os.open(os.path.join(os.environ["ONUS_OUT"], "results.ndjson"), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o644)
# These functions are bound now, because tests may patch them.
_write, _dumps = os.write, json.dumps

with open(os.path.join(os.environ["ONUS_TOOLS"], os.environ["ONUS_REQUEST"]), encoding="utf-8") as _file:
    request = json.load(_file)
_asked = set(request["files"])
_asked_cases = {file: set(names) for file, names in request["cases"]}

# A tree whose sources have probes also has the file that records them.
_watch = type(sys)("onus_watch")
_watch.enter = lambda file, name: (None, None)
if os.path.exists(os.path.join(_repository, ".onus-watch.py")):
    with open(os.path.join(_repository, ".onus-watch.py"), "rb") as _file:
        exec(_file.read(), vars(_watch))
    sys.modules["onus_watch"] = _watch
# Tells the probes the file and the case that run from now on, and returns those that ran until now.
enter = _watch.enter


def record(kind, **entry):
    """Writes a record at once, so that earlier results survive a hang or an exit."""
    entry = {key: value for key, value in entry.items() if value is not None}
    _write(_results, (_dumps(dict(entry, type=kind)) + "\n").encode())


def repository_path(path):
    folder, name = os.path.split(os.path.abspath(str(path)))
    return os.path.relpath(os.path.join(os.path.realpath(folder), name), _repository)


def is_asked(file):
    return request["all"] or file in _asked


def ask_for(file):
    _asked.add(file)


def is_loaded(file):
    return request["loadsAll"] or is_asked(file)


def is_asked_case(file, titles):
    name = " > ".join(titles).replace("file://" + _repository + "/", "").replace(_repository + "/", "")
    return is_asked(file) and (file not in _asked_cases or name in _asked_cases[file])


def record_folder_failure(folder, message):
    """Something that every test below the folder needs did not load."""
    files = [file for file in request["files"] if folder == "." or file.startswith(folder + "/")]
    for file in files:
        record("file", file=file, state="load-failed", message=message)
    if not files:
        record("error", message=message)
