"""Records the values that pass the taps in a test file. It reads them without running any of the project's code."""

import itertools
import json
import os

DEEPEST = 4
MOST_PARTS = 300
LONGEST_TEXT = 4000
MOST_CHARACTERS = 4000000
# The values of these modules print themselves in full, and the same in every process.
PLAIN_MODULES = ("datetime", "decimal", "fractions", "ipaddress", "pathlib", "uuid")
BRACKETS = ((list, "[%s]"), (tuple, "(%s)"), (set, "{%s}"), (frozenset, "{%s}"))

_values = os.open(os.path.join(os.environ["ONUS_OUT"], "values-python"), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
# Bound now, because tests may patch them.
_write, _dumps = os.write, json.dumps
_written = 0


def describe(value, depth, budget):
    kind = type(value)
    if value is None or kind is bool or kind.__module__.split(".")[0] in PLAIN_MODULES:
        return repr(value)
    for base in (int, str, bytes, bytearray):
        if issubclass(kind, base):
            return base.__repr__(value)[:LONGEST_TEXT]
    if issubclass(kind, float):
        # The last digits of a fraction depend on the order of operations.
        return float.__format__(value, ".9")
    if issubclass(kind, type):
        return value.__name__
    if depth > DEEPEST:
        return "..."

    def inner(item):
        return describe(item, depth + 1, budget)

    def limited(items):
        return (item for item, _ in zip(items, budget))

    if issubclass(kind, dict):
        return "{%s}" % ", ".join(sorted("%s: %s" % (inner(key), inner(item)) for key, item in limited(dict.items(value))))
    for base, brackets in BRACKETS:
        if issubclass(kind, base):
            parts = [inner(item) for item in limited(base.__iter__(value))]
            return brackets % ", ".join(parts if base in (list, tuple) else sorted(parts))
    return "%s(%s)" % (kind.__name__, ", ".join("%s=%s" % (name, inner(item)) for name, item in limited(fields_of(value))))


def fields_of(value):
    """The public ones that the object stores, without what a cached property has left there. An enum's member has its name."""
    declared = {name: item for owner in reversed(type(value).__mro__) for name, item in vars(owner).items()}
    fields = dict(object.__getattribute__(value, "__dict__")) if "__dict__" in declared else {}
    fields = {name: item for name, item in fields.items() if not hasattr(type(declared.get(name)), "__get__")}
    for name, slot in declared.items():
        if type(slot).__name__ == "member_descriptor":
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                pass
    return sorted(field for field in fields.items() if field[0] == "_name_" or not field[0].startswith("_"))


def tap(tap_id, value):
    global _written
    if _written <= MOST_CHARACTERS:
        try:
            line = _dumps([tap_id, describe(value, 0, itertools.repeat(None, MOST_PARTS))]) + "\n"
            _written += _write(_values, line.encode())
        except Exception:
            # A value that cannot be recorded shows no difference.
            pass
    return value
