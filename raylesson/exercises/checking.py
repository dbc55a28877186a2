"""Try a learner's function on every case, and work out what is wrong from how it behaves."""

import copy
import inspect
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from .common_mistakes import mistakes_in_any_result
from .exercise import Case, Exercise, Function, Mistake, find
from .explain import advice_for, error_words, helpers, is_stub, own_line, shortened, why_stopped
from .guard import Outcome, guarded
from .linking import runnable
from .program_steps import Step
from .report import FAILED, NOT_STARTED, PASSED, Report
from .shortcuts import shortcut_in
from .starting_point import how_to_start, is_unchanged
from .values import fits, normalised

UNSURE = (
    "The result is not right for this call. Work it through by hand, and compare each step with your code."
)


class Trial(NamedTuple):
    """One call of the learner's function."""

    case: Case
    outcome: Outcome
    raw: Any  # the result as it came
    value: Any  # the same as floats and lists
    changed: str  # the name of an argument that the function altered
    passed: bool

    @property
    def broke(self) -> bool:
        return self.outcome.is_endless or self.outcome.error is not None


def check(function: Function, lesson: int | None = None) -> Report:
    """Check your answer to an exercise. Give the function itself: `rl.check(point_at)`.

    For a function that is improved over several lessons, `lesson` says which version is meant.
    """
    if isinstance(function, str):
        raise ValueError("Give check the function itself, without quotes, as in rl.check(point_at).")
    exercise = find(function, lesson)
    name = exercise.key
    hint = f"ask for rl.hint({exercise.as_arguments})"
    not_started = Report(name, NOT_STARTED, f'Write your code in place of the "...", or {hint}.')
    if is_stub(function):
        return (
            Report(name, NOT_STARTED, how_to_start(exercise, function))
            if exercise.starts_from
            else not_started
        )
    if is_unchanged(exercise, function):
        return Report(name, NOT_STARTED, f"This is still the earlier version. Improve it here, or {hint}.")
    if shortcut := shortcut_in(exercise, function):
        words = (
            f"It has {shortcut} do the work, which is the very thing to write. Your program must not need it."
        )
        return Report(name, FAILED, words, "shortcut")
    for helper in [] if isinstance(exercise, Step) else filter(is_stub, helpers(function)):
        return Report(
            name, FAILED, f"It calls {helper.__name__}, which is not written yet. Start there.", "helper"
        )
    try:
        inspect.signature(function).bind(*exercise.all_cases[0])
    except TypeError:
        return Report(name, FAILED, f"Its first line must be: def {exercise.signature}:", "wrong_parameters")

    trials = run_trials(exercise, function)
    failures = [trial for trial in trials if not trial.passed]
    if not failures:
        return Report(
            name,
            PASSED,
            f"All {len(trials)} cases are right. To compare: rl.solution({exercise.as_arguments})",
        )
    if all(trial.raw is ... or isinstance(trial.outcome.error, NotImplementedError) for trial in trials):
        return not_started
    mistake, sentence = diagnose(exercise, trials)
    if mistake == exercise.planted:
        return Report(name, NOT_STARTED, f"The bug is still in it. Repair it above, or {hint}.")
    if mistake is None and not failures[-1].outcome.is_endless:
        for helper in helpers(function):
            if not is_stub(helper) and not passes(find(helper, exercise.version), helper):
                mistake, sentence = (
                    "helper",
                    f"It calls {helper.__name__}, which does not pass its own check. Start there.",
                )
    shown = failures[-1] if mistake in ("endless_loop", "kept_waiting") else failures[0]
    report = Report(name, FAILED, sentence, mistake, evidence(exercise, function, shown, trials))
    return replace(report, picture=None if shown.broke else exercise.drawn(shown.value, shown.case))


def passes(exercise: Exercise, function: Function) -> bool:
    """Return True if the function is right on every case, without working out why it is not."""
    function = runnable(exercise, function)
    return all(run_trial(exercise, function, case).passed for case in exercise.all_cases)


def run_trials(exercise: Exercise, function: Function) -> list[Trial]:
    function = runnable(exercise, function)
    trials = []
    for case in exercise.all_cases:
        trials.append(run_trial(exercise, function, case))
        if trials[-1].outcome.is_endless:
            break
    return trials


def run_trial(exercise: Exercise, function: Function, case: Case) -> Trial:
    arguments = copy.deepcopy(case)

    def call() -> tuple[Any, Any]:
        raw = exercise.call(function, arguments)
        return raw, normalised(raw)  # a generator runs only now, so this is guarded too

    outcome = guarded(call)
    raw, value = outcome.value or (None, None)
    changes = (
        name
        for name, before, after in zip(exercise.parameters, case, arguments)
        if exercise.state_of(before) != exercise.state_of(after)
    )
    trial = Trial(case, outcome, value if inspect.isgenerator(raw) else raw, value, next(changes, ""), False)
    return trial._replace(
        passed=not (trial.broke or trial.changed) and exercise.agrees(exercise.answer, case, value)
    )


def diagnose(exercise: Exercise, trials: list[Trial]) -> tuple[str | None, str]:
    """Return a name for the mistake, or None when the evidence is not clear, and a sentence."""
    failures = [trial for trial in trials if not trial.passed]
    first = failures[0]
    if first.changed:
        return (
            "changes_argument",
            f"It changes {first.changed}, which belongs to the caller. Only read from it.",
        )
    if failures[-1].outcome.was_waiting:
        return "kept_waiting", why_stopped(failures[-1].outcome)
    if all(trial.raw is None and not trial.broke for trial in trials):
        if first.outcome.printed:
            return (
                "prints",
                "It prints instead of returning. Only `return` hands a result back to the caller.",
            )
        return "no_return", "It returns nothing. End with `return` and the result."
    known = known_mistake(exercise, exercise.mistakes, trials)
    if not known and not exercise.works_in_place and not any(trial.broke for trial in trials):
        known = known_mistake(exercise, mistakes_in_any_result(exercise.answer), trials)
    if known:
        return known.name, known.sentence
    if failures[-1].outcome.is_endless:
        return "endless_loop", why_stopped(failures[-1].outcome)
    if first.outcome.error:
        kind = type(first.outcome.error).__name__
        return (
            f"raises_{kind}",
            f"It stopped with an error ({kind}). {advice_for(first.outcome.error)}".strip(),
        )
    if first.raw is None:
        return "no_return", "For some calls it reaches its end without a `return`. Every path needs one."
    model = expected_for(exercise, first)
    if model is not None and not fits(first.value, model):
        return (
            "wrong_shape",
            f"The result has the wrong shape. It should be {exercise.returns or 'like the one below'}.",
        )
    return None, UNSURE


def known_mistake(exercise: Exercise, mistakes: Sequence[Mistake], trials: list[Trial]) -> Mistake | None:
    """Return the one mistake whose wrong version behaves as the learner's does, if there is just one."""
    scores = {
        mistake: max(likeness(exercise, version, trials) for version in mistake.versions)
        for mistake in mistakes
    }
    best = [mistake for mistake, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def likeness(exercise: Exercise, version: Function, trials: list[Trial]) -> float:
    """Return the share of the failures that a wrong version explains, or 0 if anything speaks against it."""
    explained = 0
    for trial in trials:
        if not trial.broke and exercise.agrees(version, trial.case, trial.value):
            explained += not trial.passed
            continue
        try:
            version(*copy.deepcopy(trial.case))
        except Exception as error:
            # A wrong version that would loop for ever raises TimeoutError instead.
            is_same = (
                isinstance(error, TimeoutError)
                if trial.outcome.is_endless
                else type(error) is type(trial.outcome.error)
            )
            if trial.passed:
                return 0
            explained += is_same
        else:
            # Two ways to make one mistake often differ in just where they crash, but not in what they return.
            if not trial.broke:
                return 0
    failures = [trial for trial in trials if not trial.passed]
    if len(failures) == 1 and failures[0].outcome.is_endless and len(trials) < 3:
        return 0  # one hang, so early on, could be anything
    return explained / len(failures) if explained > len(failures) / 2 else 0


def expected_for(exercise: Exercise, trial: Trial) -> Any:
    return normalised(exercise.result_of(exercise.answer, trial.case))


def evidence(
    exercise: Exercise, function: Function, trial: Trial, trials: list[Trial]
) -> list[tuple[str, str]]:
    """Return the facts about one failing call, each with its label."""
    outcome = trial.outcome
    arguments = (f"{name}={exercise.in_words(value)}" for name, value in zip(exercise.parameters, trial.case))
    facts = [("Call", f"{exercise.name}({', '.join(arguments)})")]
    if outcome.error and not outcome.is_endless:
        facts.append(("Error", error_words(outcome.error)))
    if trial.broke:
        facts.append(("Stopped at", own_line(function, outcome.error)))
    contrast = exercise.contrast(trial.raw, trial.case)
    facts += [(label, text) for label, text in contrast if label == "Expected" or not trial.broke]
    facts.append(("Printed", shortened(outcome)))
    facts.append(
        ("Score", f"{sum(trial.passed for trial in trials)} of {len(exercise.all_cases)} cases right")
    )
    return [(label, text) for label, text in facts if text]
