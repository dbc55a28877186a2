"""Run a lesson's code in this process, so that a test can reach its views and reports."""

import ast
from pathlib import Path

import nbformat

import raylesson as rl
from raylesson.exercises import EXERCISES

FOLDER = Path(__file__).parents[2] / "notebooks"
LESSONS = sorted(path.stem for path in FOLDER.glob("*.ipynb"))


def read(lesson):
    return nbformat.read(FOLDER / f"{lesson}.ipynb", as_version=4)


def run(lesson, solved=False):
    """Return the lesson's variables, and the value of each cell. `solved` pastes in the model answers."""
    sources = [cell.source for cell in read(lesson).cells if cell.cell_type == "code"]
    checked = [
        name for name in EXERCISES if solved and any(f"rl.check({name})" in source for source in sources)
    ]
    namespace, values = {}, []
    for source in sources:
        for statement in ast.parse(source).body:
            value = None
            if isinstance(statement, ast.FunctionDef) and statement.name in checked:
                exec(rl.solution(statement.name), namespace)
            elif isinstance(statement, ast.Expr):
                value = eval(compile(ast.Expression(statement.value), lesson, "eval"), namespace)
            else:
                exec(compile(ast.Module([statement], []), lesson, "exec"), namespace)
        values.append(value)
    return namespace, values


def views(values):
    return [value for value in values if isinstance(value, (rl.Explorer, rl.Screen))]
