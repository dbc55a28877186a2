"""Try a learner's function on every case, and report on it."""

import inspect
import time
from dataclasses import replace

from . import solved
from .diagnosis.causes import Cause, diagnose, trial_to_show
from .exercise import Exercise, Function, OneLineError, find
from .explain import error_words, helpers, is_stub, own_line, shortened, undecorated
from .program_steps import Step
from .report import FAILED, NOT_STARTED, PASSED, SOLVED_ALREADY, Report
from .shortcuts import shortcut_in
from .starting_point import how_to_start, is_unchanged
from .trials import Trial, passes, run_trials

__all__ = ["check", "passes"]

SEARCH_ENDS = 1.5  # seconds of work after a check begins, which leaves time to draw its picture


def check(function: Function, lesson: int | None = None) -> Report:
    """Check your answer to an exercise. Give the function itself: `rl.check(point_at)`.

    For a function that is improved over several lessons, `lesson` says which version is meant.
    """
    if isinstance(function, str):
        raise OneLineError("Give check the function itself, without quotes, as in rl.check(point_at).")
    exercise = find(function, lesson)
    report = verdict(exercise, function)
    # Going back to the earlier version, to compare, is an experiment like any other.
    if report.result == FAILED or (report.result == NOT_STARTED and is_unchanged(exercise, function)):
        return as_experiment(report) if exercise.key in solved.solved_here() else report
    solved.note(exercise.key, report.passed)
    return report


def as_experiment(report: Report) -> Report:
    words = "This version behaves differently, which is fine for an experiment."
    if report.result == NOT_STARTED:
        words += " It is the earlier version again."
    elif report.mistake:
        words += f"\nIn case you did not mean it to: {report.diagnosis}"
    return replace(report, result=SOLVED_ALREADY, diagnosis=words, mistake=None, table=())


def verdict(exercise: Exercise, function: Function) -> Report:
    deadline = time.process_time() + SEARCH_ENDS
    refusal = without_running(exercise, function)
    if refusal is not None:
        return refusal
    trials = run_trials(exercise, function)
    if all(trial.passed for trial in trials):
        words = f"All {len(trials)} cases are right. To compare: rl.solution({exercise.as_arguments})"
        return Report(exercise.key, PASSED, words)
    if all(trial.raw is ... or isinstance(trial.outcome.error, NotImplementedError) for trial in trials):
        return not_started(exercise, 'Write your code in place of the "..."')
    # An endless loop has used most of the time already.
    deadline = max(deadline, time.process_time() + 0.6 * SEARCH_ENDS)
    cause = diagnose(exercise, function, trials, deadline)
    if cause.name == exercise.planted:
        return not_started(exercise, "The bug is still in it. Repair it above")
    shown = trial_to_show(trials)
    return Report(
        exercise.key,
        FAILED,
        cause.sentence,
        cause.name,
        evidence=evidence(exercise, function, cause, trials),
        picture=None if shown.broke else exercise.drawn(shown.value, shown.case),
        table=cause.table,
    )


def not_started(exercise: Exercise, advice: str) -> Report:
    return Report(exercise.key, NOT_STARTED, f"{advice}, or ask for rl.hint({exercise.as_arguments}).")


def without_running(exercise: Exercise, function: Function) -> Report | None:
    """Return a report if there is no point in calling the function."""
    if is_stub(undecorated(function, exercise.name)):
        if exercise.starts_from:
            return Report(exercise.key, NOT_STARTED, how_to_start(exercise, function))
        return not_started(exercise, 'Write your code in place of the "..."')
    if is_unchanged(exercise, function):
        return not_started(exercise, "This is still the earlier version. Improve it here")
    if shortcut := shortcut_in(exercise, function):
        words = (
            f"It has {shortcut} do the work, which is the very thing to write. Your program must not need it."
        )
        return Report(exercise.key, FAILED, words, "shortcut")
    for helper in [] if isinstance(exercise, Step) else filter(is_stub, helpers(function)):
        words = f"It calls {helper.__name__}, which is not written yet. Start there."
        return Report(exercise.key, FAILED, words, "helper")
    try:
        inspect.signature(function).bind(*exercise.all_cases[0])
    except TypeError:
        return Report(
            exercise.key, FAILED, f"Its first line must be: def {exercise.signature}:", "wrong_parameters"
        )
    return None


def evidence(
    exercise: Exercise, function: Function, cause: Cause, trials: list[Trial]
) -> list[tuple[str, str]]:
    """Return the facts about one failing call, each with its label."""
    trial = trial_to_show(trials)
    outcome = trial.outcome
    stopped_at = own_line(function, outcome.error) if trial.broke else ""
    arguments = (f"{name}={exercise.in_words(value)}" for name, value in zip(exercise.parameters, trial.case))
    facts = [
        ("Look at", str(cause.place) if cause.place and str(cause.place) != stopped_at else ""),
        ("Call", f"{exercise.name}({', '.join(arguments)})"),
        ("Error", error_words(outcome.error) if outcome.error and not outcome.is_endless else ""),
        ("Stopped at", stopped_at),
    ]
    contrast = exercise.contrast(trial.raw, trial.case)
    facts += [(label, text) for label, text in contrast if label == "Expected" or not trial.broke]
    facts.append(("Printed", shortened(outcome)))
    right = sum(trial.passed for trial in trials)
    is_complete = len(trials) == len(exercise.all_cases)
    facts.append(("Score", f"{right} of {len(trials)} cases right" if is_complete else ""))
    return [(label, text) for label, text in facts if text]
