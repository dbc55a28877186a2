"""Read a saved notebook's cell sources and check records. Nothing in it is run."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

RECORD_TYPE = "application/vnd.raylesson.check+json"
VERSION = 1
PASSED, FAILED, NOT_STARTED = "passed", "failed", "not started"
UNKNOWN = "unknown"  # the result of a record from a newer raylesson


class Record(NamedTuple):
    exercise: str
    result: str
    mistake: str | None = None
    diagnosis: str | None = None
    fingerprint: str = ""  # of the result and the code that earned it


class Notebook(NamedTuple):
    sources: list[str]
    records: list[Record]


def fingerprint(parts: list[Any]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def read(path: Path) -> Notebook:
    notebook = Notebook([], [])
    try:
        for cell in json.loads(path.read_bytes())["cells"]:
            notebook.sources.append("".join(cell["source"]))
            notebook.records.extend(as_record(saved, notebook.sources) for saved in saved_in(cell))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError(f"{path} is damaged, or is not a notebook.") from None
    return notebook


def saved_in(cell: Any) -> Iterator[Any]:
    for output in cell.get("outputs", []):
        if RECORD_TYPE in output.get("data", {}):
            yield output["data"][RECORD_TYPE]


def as_record(saved: Any, sources: list[str]) -> Record:
    """Check a record. `sources` runs from the top of the notebook to the record's own cell."""
    match saved:
        case {"version": int(version)} if version > VERSION:
            exercise = saved.get("exercise")
            return Record(exercise if isinstance(exercise, str) else "", UNKNOWN)
        case {
            "version": 1,
            "exercise": str(exercise),
            "result": "passed" | "failed" | "not started" as result,
        }:
            mistake, diagnosis = saved.get("mistake"), saved.get("diagnosis")
            if exercise and isinstance(mistake, str | None) and isinstance(diagnosis, str | None):
                # The function may be written in an earlier cell than the one that checks it.
                definition = [source for source in sources if f"def {exercise}(" in source][-1:]
                work = fingerprint([exercise, result, sources[-1], *definition])
                return Record(exercise, result, mistake, diagnosis, work)
    raise ValueError("This is not a check record.")
