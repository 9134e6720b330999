"""Runs a learner's Python inside Pyodide, whose memory is put back after each run."""

import sys

# The C version of functools.cache overflows the browser's stack at a depth of about 400.
import _functools

sys.modules["_functools"] = None
sys.modules.pop("functools", None)
import functools

sys.modules["_functools"] = _functools
functools.reduce = _functools.reduce

import ast
import builtins
import importlib
import io
import random
import time
import traceback
import types
from collections.abc import Callable

FILE = "<solution>"
NAMES = ("sum_game", "sumGame")
RECURSION_LIMIT = 10_000
# What LeetCode imports for everyone, whole and by name.
MODULES = """typing string re datetime heapq bisect copy math random statistics itertools functools
    collections operator io sys json""".split()
Send = Callable[[str, float, str], None]


def assumed_names() -> dict[str, object]:
    """Where two modules share a name, the later wins. A module wins over a function: `copy`."""
    modules = {name: importlib.import_module(name) for name in MODULES}
    names: dict[str, object] = {}
    for module in modules.values():
        public = getattr(module, "__all__", [key for key in vars(module) if key[0] != "_"])
        names.update({key: getattr(module, key) for key in public if not hasattr(builtins, key)})
    return names | modules


ASSUMED = assumed_names()


class Output(io.TextIOBase):
    def __init__(self, show: Callable[[str], bool]) -> None:
        self.show, self.room = show, True

    def write(self, text: str) -> int:
        self.room = self.room and self.show(text)
        return len(text)

    def print(self, *values: object, real: Callable = print, **options: object) -> None:
        """Does no work for output that would be thrown away."""
        if self.room or options.get("file") not in (None, self):
            real(*values, **options)


def parse(source: str) -> ast.Module:
    code_lines = (line for line in source.split("\n") if line.strip()[:1] not in ("", "#"))
    if not next(code_lines, "x")[0].isspace():
        return ast.parse(source, FILE)
    # An indented paste is valid as the body of an `if`.
    try:
        tree = ast.increment_lineno(ast.parse("if 1:\n" + source, FILE), -1)
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) - 1
        raise
    return ast.Module(tree.body[0].body + tree.body[1:], [])


def used_as_variables(tree: ast.Module) -> set[str]:
    """The assumed functions, such as `count`, whose names the code uses only as variables.

    They are taken away, so that a variable that was never set gives a plain NameError.
    """
    values: list[ast.expr] = []
    called: list[ast.expr] = []
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(left, op, right) if not isinstance(op, ast.BitOr):
                values += [left, right]
            case ast.Compare(left, _, others):
                values += [left, *others]
            case ast.UnaryOp(_, value) | ast.If(value) | ast.While(value) | ast.AugAssign(value):
                values.append(value)
            case ast.Subscript(ast.Name(name) as value) if name.islower():
                is_generic = hasattr(ASSUMED.get(name), "__class_getitem__")
                (called if is_generic else values).append(value)
            case ast.Call(function):
                called.append(function)

    def names(nodes: list[ast.expr]) -> set[str]:
        return {node.id for node in nodes if isinstance(node, ast.Name)}

    return {name for name in names(values) - names(called) if callable(ASSUMED.get(name))}


def find(own: dict[str, object]) -> Callable[[str], object] | None:
    """The function to call, among the names that the code itself defined."""

    def takes_self(function: object) -> bool:
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        return code is not None and code.co_varnames[: code.co_argcount][:1] == ("self",)

    def method_of(owner: object) -> Callable[[str], object] | None:
        if not isinstance(owner, type):
            return None
        # `__init__` may set the function as an attribute.
        set_there = getattr(getattr(owner.__init__, "__code__", None), "co_names", ())
        name = next((name for name in NAMES if hasattr(owner, name) or name in set_there), None)
        if name is None:
            return None
        code = getattr(getattr(owner, name, None), "__code__", None)
        if code and code.co_argcount == 1:
            return getattr(owner, name)
        return lambda num: getattr(owner(), name)(num)

    function = next((own[name] for name in NAMES if callable(own.get(name))), None)
    if takes_self(function):
        # Methods pasted without their class.
        function = method_of(type("Solution", (), {k: v for k, v in own.items() if takes_self(v)}))
    others = filter(None, map(method_of, own.values()))
    return method_of(own.get("Solution")) or function or next(others, None)


def function_names(tree: ast.Module) -> str:
    return ", ".join(node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def names_set_by(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return [alias.asname or alias.name.split(".")[0] for alias in aliases]
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return [name]
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


class Loader:
    """Runs the top level a statement at a time, so that one that isn't needed can't stop the rest."""

    def __init__(self) -> None:
        self.failures: list[tuple[int, BaseException]] = []
        self.unset: dict[str, BaseException] = {}

    def load(self, tree: ast.Module) -> dict[str, object]:
        """Returns the names that the code itself defined."""
        module = sys.modules["__solution__"] = types.ModuleType("__solution__")
        vars(module).update(ASSUMED)
        for name in used_as_variables(tree):
            delattr(module, name)
        for statement in tree.body:
            try:
                exec(compile(ast.Module([statement], []), FILE, "exec"), vars(module))
            except BaseException as error:
                self.failures.append((statement.lineno, error))
                self.unset |= dict.fromkeys(names_set_by(statement), self.cause_of(error))
        return {name: it for name, it in vars(module).items() if it is not ASSUMED.get(name)}

    def cause_of(self, error: BaseException) -> BaseException:
        """A name may be missing only because the statement that sets it failed."""
        return self.unset.get(error.name, error) if isinstance(error, NameError) else error

    def why_no_function(self) -> BaseException:
        causes = (self.unset[name] for name in ("Solution", *NAMES) if name in self.unset)
        return next(causes, self.failures[0][1])


def attempt(source: str, tallies: list[str], send: Send, batch: int, short: int) -> tuple:
    """Sends the answers, and returns the reply that ends the run."""
    clock = time.perf_counter
    answers: list[str] = []
    started = clock()
    try:
        tree = parse(source)
        compile(tree, FILE, "exec")  # Some syntax errors show only now.
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return "syntax", getattr(error, "lineno", 0) or 0, text
    loader = Loader()
    try:
        solve = find(loader.load(tree))
        if solve is None and loader.failures:
            raise loader.why_no_function()
        if solve is None:
            return "missing", 0, function_names(tree)
        for line, error in loader.failures:
            send("skipped", line, describe(error))
        send("answers", 0, "")
        for index, tally in enumerate(tallies):
            if answers and (index < batch or len(tally) > short or len(answers) >= batch):
                send("answers", 0, "".join(answers))
                answers = []
            value = solve(tally)
            if type(value) not in (bool, int) or value not in (0, 1):
                return "returned", 0, repr(value)
            answers.append("1" if value else "0")
        return "done", 1000 * (clock() - started), ""
    except BaseException as raised:
        error = loader.cause_of(raised)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
        kind = {RecursionError: "stack", MemoryError: "memory"}.get(type(error), "error")
        return kind, (lines[-1] or 0) if lines else 0, describe(error)
    finally:
        if answers:
            send("answers", 0, "".join(answers))


def run(send: Send, show: Callable, batch: int, short: int, source: str, cases: str) -> None:
    output = sys.stdout = sys.stderr = Output(show)
    builtins.print = output.print
    sys.stdin = io.StringIO()
    ASSUMED.update(stdin=sys.stdin, stdout=output, stderr=output)
    # Putting the memory back also puts back the generator's state.
    random.seed()
    sys.setrecursionlimit(RECURSION_LIMIT)
    send(*attempt(source, cases.split("\n"), send, batch, short))
