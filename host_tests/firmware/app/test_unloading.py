"""A finished scene leaves the heap, even if some stale word on the stack still points at it."""

from support.games import switched_on

_LEAVE_A_SCENE = """
import gc
class Scene: pass
class Part: __module__ = "zvonek.ui.gone"
scene, part, item = Scene(), Part(), Part()
scene.picture, part.picture, item.picture = bytearray(3000), bytearray(3000), bytearray(3000)
scene.parts = [part]
gc.collect()
before = gc.mem_alloc()
type(app._unloader)().scene_left(scene, [item])
gc.collect()
freed = before - gc.mem_alloc()
"""


def test_what_a_scene_held_is_freed_though_it_and_its_parts_are_still_pointed_at(built):
    with switched_on(built, pictures=False) as hands:
        freed = hands.device.peek(f"(lambda names: exec({_LEAVE_A_SCENE!r}, names) or names['freed'])({{'app': app}})")
    assert freed > 8500
