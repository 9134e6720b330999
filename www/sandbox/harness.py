"""Runs a learner's Python inside Pyodide. The worker restores Pyodide's memory after each run."""

import sys

# Make `functools` use its pure Python implementation, by hiding the C module `_functools` during
# the import. The C version of `functools.cache` overflows the browser's stack at a recursion depth
# of about 400.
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
from collections.abc import Callable, Iterator

FILE = "<solution>"
NAMES = ("sum_game", "sumGame")
RECURSION_LIMIT = 10_000
# LeetCode imports these modules for every solution, both as `import m` and as `from m import *`.
MODULES = """typing string re datetime heapq bisect copy math random statistics itertools functools
    collections operator io sys json""".split()
Send = Callable[[str, float, str], None]
Solve = Callable[[str], object]


def assumed_names() -> dict[str, object]:
    """Returns the names that a solution can use without importing them.

    If two modules export the same name, the later one in `MODULES` wins. If a module and a function
    have the same name, as `copy` does, the module wins.
    """
    modules = {name: importlib.import_module(name) for name in MODULES}
    names: dict[str, object] = {}
    for module in modules.values():
        public = getattr(module, "__all__", [key for key in vars(module) if key[0] != "_"])
        names.update({key: getattr(module, key) for key in public if not hasattr(builtins, key)})
    return names | modules


ASSUMED = assumed_names()


class Output(io.TextIOBase):
    def __init__(self, show: Callable[[str], bool]) -> None:
        self.show = show
        self.has_room = True

    def write(self, text: str) -> int:
        self.has_room = self.has_room and self.show(text)
        return len(text)

    def print(self, *values: object, real: Callable = print, **options: object) -> None:
        """Replaces `print`. Once the output limit is reached, it skips formatting the values."""
        if self.has_room or options.get("file") not in (None, self):
            real(*values, **options)


def parse(source: str) -> ast.Module:
    code_lines = (line for line in source.split("\n") if line.strip()[:1] not in ("", "#"))
    if not next(code_lines, "x")[0].isspace():
        return ast.parse(source, FILE)
    # The code was pasted with its first line indented, which Python rejects. Parse it as the body
    # of an `if 1:`, and subtract that added line from the line numbers.
    try:
        tree = ast.increment_lineno(ast.parse("if 1:\n" + source, FILE), -1)
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) - 1
        raise
    return ast.Module(tree.body[0].body + tree.body[1:], [])


def used_as_variables(tree: ast.Module) -> set[str]:
    """Returns the pre-imported functions, such as `count`, whose names are used only as variables.

    The loader removes these functions. A variable `count` that was never set then raises a clear
    NameError, and not a confusing TypeError about `itertools.count`.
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


def required_parameters(function: object) -> tuple[str, ...]:
    """Returns the names of the positional parameters that have no default value."""
    function = getattr(function, "__wrapped__", function)
    code = getattr(function, "__code__", None)
    if code is None:
        return ()
    return code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]


def takes_self(function: object) -> bool:
    return required_parameters(function)[:1] == ("self",)


def methods_of(owner: object) -> Iterator[tuple[Solve, int]]:
    """Yields a class's `sum_game` and `sumGame` methods, each with its required argument count."""
    if not isinstance(owner, type):
        return
    # `__init__` may set `self.sumGame = …`. Such an attribute exists only on instances, so we look
    # for its name in the code of `__init__`.
    names_in_init = getattr(getattr(owner.__init__, "__code__", None), "co_names", ())
    for name in NAMES:
        method = getattr(owner, name, None)
        count = len(required_parameters(method))
        is_static = isinstance(vars(owner).get(name), staticmethod)
        if is_static or (count == 1 and not takes_self(method)):
            yield method, count
        elif method is not None or name in names_in_init:
            yield (lambda num, name=name: getattr(owner(), name)(num)), max(1, count - 1)


def candidates(own: dict[str, object]) -> Iterator[tuple[Solve, int]]:
    """Yields each possible solution, likeliest first, with the number of arguments it requires."""
    yield from methods_of(own.get("Solution"))
    for function in (own[name] for name in NAMES if callable(own.get(name))):
        if takes_self(function):
            # These methods were pasted without their class, so we give them one.
            methods = {name: value for name, value in own.items() if takes_self(value)}
            yield from methods_of(type("Solution", (), methods))
        else:
            yield function, len(required_parameters(function))
    for value in own.values():
        yield from methods_of(value)


def find(own: dict[str, object]) -> Solve | None:
    """Chooses the function to call, preferring one that needs no argument besides the tally."""
    solve, _ = min(candidates(own), key=lambda candidate: candidate[1] > 1, default=(None, 0))
    return solve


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
    """Runs the top-level statements one by one, so that a failing one doesn't stop the others."""

    def __init__(self) -> None:
        self.failures: list[tuple[int, BaseException]] = []
        self.unset: dict[str, BaseException] = {}

    def load(self, tree: ast.Module) -> dict[str, object]:
        """Runs the learner's code, and returns the globals that it defined, without `ASSUMED`."""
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
        """Returns the root cause of `error`, which is usually `error` itself.

        A NameError may happen only because the top-level statement that sets the name failed
        earlier. In that case, this returns the earlier statement's error.
        """
        return self.unset.get(error.name, error) if isinstance(error, NameError) else error

    def why_no_function(self) -> BaseException:
        causes = (self.unset[name] for name in ("Solution", *NAMES) if name in self.unset)
        return next(causes, self.failures[0][1])


def run_cases(source: str, tallies: list[str], send: Send, batch: int, short: int) -> tuple:
    """Runs the learner's code on `tallies`, sends the answers, and returns the final reply."""
    clock = time.perf_counter
    answers: list[str] = []
    started = clock()
    try:
        tree = parse(source)
        compile(tree, FILE, "exec")  # The parser alone misses some syntax errors.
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
    # The worker restores a snapshot of Python's memory after each run, including the RNG's state.
    # Without a new seed, every run would get the same random numbers.
    random.seed()
    sys.setrecursionlimit(RECURSION_LIMIT)
    send(*run_cases(source, cases.split("\n"), send, batch, short))
