"""Makes the firmware's sources cheaper in the device's heap, and leaves every line on its number."""

import ast
from importlib.util import resolve_name

from zvonek_tools.build.shrink.constants import inline_constants
from zvonek_tools.build.shrink.edits import Edit, replaced
from zvonek_tools.build.shrink.names import shorten_names


def _is_for_the_type_checker(node: ast.AST) -> bool:
    subject = node.test if isinstance(node, ast.If) else node.targets[0] if isinstance(node, ast.Assign) else None
    return isinstance(subject, ast.Name) and subject.id == "TYPE_CHECKING" and not getattr(node, "orelse", None)


def _without_type_checking(source: str, module: str) -> str:
    statements = (node for node in ast.walk(ast.parse(source, module)) if isinstance(node, ast.stmt))
    return replaced(source, [(node, "pass") for node in statements if _is_for_the_type_checker(node)])


def _with_absolute_imports(source: str, module: str) -> str:
    edits: list[Edit] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.level:
            origin = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            edits.append((node, ast.unparse(ast.ImportFrom(origin, node.names, 0))))
    return replaced(source, edits)


def shrink(sources: dict[str, str]) -> dict[str, str]:
    """All the modules' sources, by dotted name. Raises SyntaxError."""
    plain = {
        name: _with_absolute_imports(_without_type_checking(source, name), name) for name, source in sources.items()
    }
    return shorten_names(inline_constants(plain))
