"""Shortens the names that nobody outside the firmware can see.

MicroPython keeps each name that it has ever loaded, in tables that double as they fill. So private names and those of
parameters are replaced by a few short ones, which unrelated modules share.
`rules` is a public library, and keeps its parameters.
"""

import ast
import builtins
import io
import tokenize
from collections.abc import Iterator
from itertools import count

_BUILTINS = [name for name in dir(builtins) if name != "_"]  # some processes gain that one, and builds must agree

Trees = dict[str, ast.Module]  # by dotted name


def _visible_names(tree: ast.Module) -> Iterator[str]:
    """Names that another module, or a caller by keyword, may use."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.alias):
            yield from node.name.split(".")
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module or "").split(".")
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        if isinstance(node, ast.Module | ast.ClassDef):
            assignments = (each for each in node.body if isinstance(each, ast.Assign | ast.AnnAssign))
            yield from (name.id for each in assignments for name in ast.walk(each) if isinstance(name, ast.Name))


def _hidden_names(trees: Trees) -> set[str]:
    parameters = {
        module: {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)} for module, tree in trees.items()
    }
    visible = {name for tree in trees.values() for name in _visible_names(tree)}
    private = {name for name in visible if name.startswith("_") and not name.startswith("__")}
    kept = visible.union(_BUILTINS, ["self"], *(parameters[module] for module in trees if ".rules." in module))
    return private | (set().union(*parameters.values()) - kept)


def _lineage(module: str, trees: Trees) -> set[str]:
    """The module and those that its classes inherit from: their names meet in one object."""
    nodes = list(ast.walk(trees[module]))
    bases = {ast.unparse(base).split(".")[0] for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases}
    parents = {
        source
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if (alias.asname or alias.name) in bases
        for source in (node.module, f"{node.module}.{alias.name}")
        if source in trees
    }
    return {module}.union(*(_lineage(parent, trees) for parent in parents))


def _name_tokens(source: str) -> list[tokenize.TokenInfo]:
    return [token for token in tokenize.generate_tokens(io.StringIO(source).readline) if token.type == tokenize.NAME]


def _short_names(sources: dict[str, str]) -> dict[str, str]:
    trees = {module: ast.parse(source) for module, source in sources.items()}
    for module, tree in trees.items():
        if any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree)):
            raise SyntaxError(
                "the firmware formats with %, as names inside f-strings are not shortened", (module, 1, 1, "")
            )
    used = {module: {token.string for token in _name_tokens(source)} for module, source in sources.items()}
    families = [set().union(*(used[member] for member in _lineage(module, trees))) for module in trees]
    short: dict[str, str] = {}
    for name in sorted(_hidden_names(trees)):
        neighbours = set().union(*(family for family in families if name in family))
        taken = {short.get(other, other) for other in neighbours}
        short[name] = next(candidate for number in count() if (candidate := f"_{number}") not in taken)
    return short


def _renamed(source: str, short: dict[str, str]) -> str:
    lines = source.split("\n")
    for token in reversed(_name_tokens(source)):
        if token.string in short:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines)


def shorten_names(sources: dict[str, str]) -> dict[str, str]:
    short = _short_names(sources)
    return {module: _renamed(source, short) for module, source in sources.items()}
