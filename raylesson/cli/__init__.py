"""The `raylesson` command."""

import io
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from . import copies, course, progress, report, spreadsheet
from .arguments import DEFAULT_FOLDER, parse
from .text import count, explain, say


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show every name
    try:
        options = parse(sys.argv[1:] if arguments is None else list(arguments))
        COMMANDS[options.command](options)
    except BrokenPipeError:  # a reader such as `head` has seen enough
        return 1
    except (ValueError, OSError) as error:
        say(f"raylesson: {explain(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def start(options: Namespace) -> None:
    from .lab import open_lab  # JupyterLab is slow to import, and the other commands do without it

    init(options)
    say("Starting JupyterLab. Leave this window open while you work, and press Ctrl+C here to stop.")
    open_lab(options.folder, course.lessons()[0].name, options.jupyter)


def init(options: Namespace) -> None:
    folder = options.folder
    if copied := copies.copy_missing(folder):
        say(f"Copied {count(len(copied), 'lesson')} into {folder}")
    else:
        say(f"Every lesson is already in {folder}")
    if newer := copies.newer_versions(folder):
        say(f"There are newer versions of: {', '.join(lesson.stem for lesson in newer)}")
        place = "" if folder == Path(DEFAULT_FOLDER) else " FOLDER"
        say(f"To get one beside your own copy, run: raylesson fresh {course.number(newer[0])}{place}")


def fresh(options: Namespace) -> None:
    say(f"Your fresh copy is {copies.copy_fresh(course.find(options.lesson), options.folder)}")


def show_progress(options: Namespace) -> None:
    survey = progress.survey(options.folders)
    for problem in survey.problems:
        say(problem, file=sys.stderr)
    if options.csv:
        spreadsheet.save(survey, options.csv)
    for line in report.lines(survey):
        say(line)


COMMANDS = {"start": start, "init": init, "fresh": fresh, "progress": show_progress}
