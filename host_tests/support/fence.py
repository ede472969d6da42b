"""Cuts the firmware's heap into pieces before it starts, so that no large block can be had."""

LARGEST_BLOCK = 40_000

# A cleared list keeps its first four words, which stay behind as a post.
_FENCE = f"""
posts = []
try:
    while True:
        posts.append([None] * 3500)
except MemoryError:
    pass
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
