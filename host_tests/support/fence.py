"""Cuts the firmware's heap into pieces before it starts, so that no large block can be had."""

LARGEST_BLOCK = 40_000
FENCED_HEAP = 160_000  # each piece wastes its end, so this tests the size of blocks and not that of the heap

# A cleared list keeps its first four words, which stay behind as a post.
_FENCE = f"""
posts = [[None] * 3500 for _ in range(5)]
for post in posts:
    post.clear()
try:
    bytearray({LARGEST_BLOCK})
except MemoryError:
    pass
else:
    raise AssertionError("the fence has a gap")
"""


def fenced_main(files, folder):
    """The build's main.py behind the fence: an `entry` for a Handheld."""
    script = folder / "fenced.py"
    script.write_text(_FENCE + (files / "main.py").read_text(encoding="utf-8"), encoding="utf-8")
    return script
