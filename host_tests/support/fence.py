"""Fragments the firmware's heap before it starts, so that no large block can be allocated."""

LARGEST_BLOCK = 40_000

# The script fills the heap with large lists, and what is left with smaller ones, and then clears them all. Each keeps
# its first four words, which split the free space.
_FENCE = f"""
posts = []
for length in (3500, 1000):
    try:
        while True:
            posts.append([None] * length)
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
    """Write a script that fragments the heap and then runs the build's main.py. Return it as a Handheld's `entry`."""
    script = folder / "fenced.py"
    script.write_text(_FENCE + (files / "main.py").read_text(encoding="utf-8"), encoding="utf-8")
    return script
