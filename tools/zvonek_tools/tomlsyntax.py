"""Explains the usual mistakes in a line that is not valid TOML, since tomllib says only where it stopped."""

import re

_STRING_OR_COMMENT = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*""")
_CURLY_QUOTE = "[„“”‚‘’«»]"

# Each pattern is matched against the line with its comment removed and each string replaced by §. The first match wins.
_SLIPS = (
    (_CURLY_QUOTE, 'These quotes are a word processor\'s. Write straight ones on both sides, like "this".'),
    (r"(?<!\d)[\"']", "A quote is not closed. Put the same straight quote on both sides."),
    (r"^\s*(//|;)", "Begin a comment with #."),
    (r"^\s*\[[^]]*$", "A section's name needs a closing ]."),
    (r"^\s*[^\s=\[][^=]*$", "Put = between the key and its value."),
    (r"=\s*$", "The value is missing. Write one after =, or delete the line."),
    (r"^\s*[\w-]+\s+\w.*=", "A key has no spaces in it. Write _ for a space, or else leave it out."),
    (r"[–—−]\s*\d", "That dash is not a minus sign. Write -."),
    (r"=\s*-?\d+,\d+\s*[^\d\s,]*\s*$", "Write a decimal point and not a comma, like 24.5. A list goes in [ ]."),
    (r"=.*\d\s*[x×]\s*\d|=\s*\d[\d.]*\s*,\s*\d|=\s*\(", "Write a list in square brackets, like [69, 65, 19]."),
    (r"=\s*\[.*\d(\s*;\s*|\s+)\d", "Put a comma between the numbers of a list."),
    (r"=.*(?<![\w.])\d[\d.]*\s*(?!x[\da-fA-F])([^\W\d_]+|[%°\"])", "Write the number alone, with no unit after it."),
    (r"=.*(?<![\w.])0\d", "Write the number without its leading zero."),
    (r"=\s*(?!true|false)(?i:true|false|yes|no|ano|ne)\s*$", "Write true or false, in lower case."),
    (r"(?i)=[\s\[]*(GPIO|IO|D)\s*\d", "Write a pin as its GPIO number alone, like 21."),
    (r"=[\s\[]*(?!true|false)[^\W\d]", 'Put a text in straight quotes, like "this".'),
    (r"[,;]\s*$", "Delete the mark at the end of the line."),
)


def cure(complaint: str, line: str, examples: str) -> str:
    """Advice on fixing the line. `complaint` is tomllib's message, and `examples` are valid lines for such a file."""
    if "overwrite" in complaint or "twice" in complaint:
        return f"Write each key once, and each [section] too, like {examples}."
    if "Unescaped" in complaint or "hex value" in complaint:
        return "A backslash in a text must be written twice."
    bare = _STRING_OR_COMMENT.sub(lambda found: "" if found[0].startswith("#") else "§", line)
    if "Unclosed array" in complaint and not re.search(r"=\s*\[", bare):
        return "A list on or above this line lacks a comma or its closing ]."
    for pattern, advice in _SLIPS:
        if re.search(pattern, bare):
            return advice
    return "The list lacks a comma or its closing ]." if "array" in complaint else f"Write lines like {examples}."
