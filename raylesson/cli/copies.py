"""Copy lessons into a learner's folder, and remember which versions they were."""

from itertools import count
from pathlib import Path

from . import course, notebook
from .definitions import fingerprint

# Each line holds a copied lesson's name, a fingerprint of its cells, and one for each of its check records
# and unfinished functions.
LEDGER = ".raylesson-copies"


def copy_missing(folder: Path) -> list[Path]:
    """Copy the lessons that the folder lacks or holds empty, and return them."""
    lessons = course.lessons()
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file. Choose another name for the folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in lessons:
        if is_empty(folder / lesson.name):
            (folder / lesson.name).unlink()
    return [lesson for lesson in lessons if copy(lesson, folder / lesson.name)]


def is_empty(file: Path) -> bool:
    """Return True for a file with nothing in it to lose: no text, or only empty cells."""
    if not file.is_file() or file.is_symlink():
        return False
    try:
        found = notebook.read(file)
    except ValueError:
        return not file.read_bytes().strip(b" \t\r\n\0")  # a crash can leave a file full of zeros
    except OSError:
        return False
    return not found.records and not "".join(found.sources).strip()


def damaged_lessons(folder: Path) -> list[Path]:
    """Return the lessons whose copy cannot be opened, and has no fresh one beside it."""
    damaged = []
    for lesson in course.lessons():
        try:
            notebook.read(folder / lesson.name)
        except (ValueError, OSError):
            if not any(folder.glob(f"{lesson.stem}_fresh*.ipynb")):
                damaged.append(lesson)
    return damaged


def copy_fresh(lesson: Path, folder: Path) -> Path:
    """Copy a lesson under the first spare name, and return the copy."""
    if not folder.is_dir():
        raise FileNotFoundError(f"There is no folder {folder}. Name yours: raylesson fresh LESSON FOLDER")
    names = (f"{lesson.stem}_fresh{f'_{number}' if number > 1 else ''}.ipynb" for number in count(1))
    return next(folder / name for name in names if copy(lesson, folder / name))


def copy(lesson: Path, target: Path) -> bool:
    """Copy a lesson and return True, unless the name is taken."""
    if target.exists():
        return False
    entry = ledger_entry(lesson)
    content = lesson.read_bytes()
    try:
        with target.open("xb") as file:  # "x" never overwrites, even a file made an instant ago
            file.write(content)
    except FileExistsError:
        return False
    except BaseException:
        target.unlink(missing_ok=True)  # half a lesson would pass for the learner's own, and stay
        raise
    with (target.parent / LEDGER).open("a", encoding="utf-8") as ledger:
        print(*entry, file=ledger)
    return True


def ledger_entry(lesson: Path) -> list[str]:
    shipped = notebook.read(lesson)
    results = [record.fingerprint for record in shipped.records]
    return [lesson.name, fingerprint(shipped.sources), *results, *notebook.starting_code(shipped)]


def read_ledger(folder: Path) -> list[list[str]]:
    if not (folder / LEDGER).is_file():
        return []
    lines = (folder / LEDGER).read_text(encoding="utf-8", errors="replace").splitlines()
    return [entry for entry in map(str.split, lines) if len(entry) >= 2]


def newer_versions(folder: Path) -> list[Path]:
    """Return the lessons whose cells have changed since they were last copied here."""
    copied = {name: version for name, version, *_ in read_ledger(folder)}
    known = (lesson for lesson in course.lessons() if lesson.name in copied)
    return [lesson for lesson in known if ledger_entry(lesson)[1] != copied[lesson.name]]


def shipped_fingerprints(folder: Path) -> set[str]:
    """Return the fingerprints of the check records and the code that came with the lessons in a folder."""
    return {fingerprint for entry in read_ledger(folder) for fingerprint in entry[2:]}
