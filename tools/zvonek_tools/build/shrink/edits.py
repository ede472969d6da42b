"""Edits source text without moving any line."""

import ast

Edit = tuple[ast.stmt | ast.expr, str]


def replaced(source: str, edits: list[Edit]) -> str:
    """The nodes must not overlap, and each new text is one line."""
    lines = source.encode().split(b"\n")  # the columns count bytes
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line, *[b""] * (last - first)]
    return b"\n".join(lines).decode()
