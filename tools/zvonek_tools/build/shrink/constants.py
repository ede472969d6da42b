"""Does across modules what MicroPython's `const` does within one: a constant's value stands where its name did.

Modules that hold nothing else, like the palette, then never need loading.
"""

import ast
from contextlib import suppress
from functools import cache

from zvonek_tools.build.shrink.edits import Edit, replaced


def _is_plain(value: object) -> bool:
    return isinstance(value, int | bytes) or (isinstance(value, tuple) and all(isinstance(each, int) for each in value))


def inline_constants(sources: dict[str, str]) -> dict[str, str]:
    trees = {module.removesuffix(".__init__"): ast.parse(source) for module, source in sources.items()}

    @cache
    def constants(module: str) -> dict[str, object]:
        """The plain values of its names in capitals."""
        known: dict[str, object] = {}
        for node in trees[module].body if module in trees else []:
            if isinstance(node, ast.ImportFrom) and node.module != module:
                offered = constants(node.module)
                known |= {
                    alias.asname or alias.name: offered[alias.name] for alias in node.names if alias.name in offered
                }
            elif isinstance(node, ast.Assign):
                with suppress(NameError):  # it needs more than constants
                    exec(ast.unparse(node), {"__builtins__": {}, "const": int}, known)
        return {name: value for name, value in known.items() if name.isupper() and name[0] != "_" and _is_plain(value)}

    def edits(tree: ast.Module) -> list[Edit]:
        nodes = list(ast.walk(tree))
        attributes = {node.value: node for node in nodes if isinstance(node, ast.Attribute)}
        found: list[Edit] = []
        for statement in (node for node in tree.body if isinstance(node, ast.ImportFrom)):
            needed = []
            for alias in statement.names:
                uses = [
                    node for node in nodes if isinstance(node, ast.Name) and node.id == (alias.asname or alias.name)
                ]
                if alias.name in constants(statement.module):
                    found += [(use, f"({constants(statement.module)[alias.name]!r})") for use in uses]
                    continue
                members = constants(f"{statement.module}.{alias.name}")
                inlined = [attributes[use] for use in uses if use in attributes and attributes[use].attr in members]
                found += [(use, f"({members[use.attr]!r})") for use in inlined]
                if not inlined or len(inlined) < len(uses):
                    needed.append(ast.unparse(alias))
            found.append((statement, f"from {statement.module} import {', '.join(needed)}" if needed else "pass"))
        return found

    return {
        module: replaced(source, edits(trees[module.removesuffix(".__init__")])) for module, source in sources.items()
    }
