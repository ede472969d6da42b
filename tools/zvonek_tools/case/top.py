"""The top half, with the buttons, the window and the face; and the test piece, which is cut from the same lid."""

from manifold3d import CrossSection, Manifold

from zvonek_tools.case import lettering, shell, sizes
from zvonek_tools.case.layout import ENGRAVING, POSTS, SEAM, WALL, Layout
from zvonek_tools.case.nameplate import nameplate
from zvonek_tools.case.shapes import (
    arc,
    circle,
    grown,
    loft,
    merged,
    outline,
    prism,
    rectangle,
    stroke,
    union,
)
from zvonek_tools.case.sizes import Pair

# The window is this much larger on each side, so a slightly misplaced panel still shows its whole picture.
WINDOW_MARGIN = 1
_BEVEL = 1.8
_LINE = 2
_PIEZO_COLLAR = 5


def pilot(screw: float) -> float:
    """The hole in which a screw of that diameter cuts its own thread."""
    return 0.85 * screw


def top(layout: Layout) -> Manifold:
    """The top half, in its assembled position."""
    face, underside = layout.height, layout.height - WALL
    additions = [
        shell.upper_half(layout.outline, face),
        prism(merged(circle(9, post) for post in POSTS), SEAM, face - 1),
    ]
    cuts = [
        prism(merged(circle(pilot(sizes.SCREW[0]), post) for post in POSTS), SEAM - 1, SEAM + sizes.SCREW[1]),
        prism(openings(layout), underside - 0.1, face + 1),
        prism(engraving(layout), face - ENGRAVING, face + 1),
    ]
    if layout.piezo:
        collar = outline(circle(layout.piezo + 0.4, layout.outline.cheek), 1.4)
        additions.append(prism(collar, underside - _PIEZO_COLLAR, face - 1))
    if layout.panel:
        bosses, window = (part.rotate((0, 0, layout.turn)) for part in _mount(layout.panel, face))
        additions.append(bosses)
        cuts.append(window)
    return union(additions) - union(cuts)


def window(panel: sizes.Panel) -> CrossSection:
    return rectangle((panel.window[0] + 2 * WINDOW_MARGIN, panel.window[1] + 2 * WINDOW_MARGIN), corner=1)


def _mount(panel: sizes.Panel, face: float) -> tuple[Manifold, Manifold]:
    """The panel's mount, as two solids: four bosses to add to the lid, and their blind holes and the window to cut."""
    board = face - WALL - sizes.COVER - panel.glass
    bosses = prism(merged(circle(panel.boss, centre) for centre in panel.hole_centres), board, face - 1)
    pilots = merged(circle(pilot(panel.screw[0]), centre) for centre in panel.hole_centres)
    opening = window(panel)
    bevel = loft([(opening, face - _BEVEL), (grown(opening, _BEVEL + 0.5), face + 0.6)])
    return bosses, union([prism(pilots, board - 1, face - WALL + 1.3), prism(opening, board - 1, face + 1), bevel])


def sound_holes(at: Pair) -> CrossSection:
    """The piezo's sound holes, drawn as freckles on both cheeks."""
    freckles = [(0.0, 0.0), *arc((0, 0), 3.9, 0, 360)[:-1:2]]
    cheek = merged(circle(2, freckle) for freckle in freckles).translate(at)
    return cheek + cheek.mirror((0, 1))


def slots(device: sizes.Device) -> CrossSection:
    slot = rectangle(device.slot, device.slot_centre, corner=1)
    return slot + slot.rotate(180)


def openings(layout: Layout) -> CrossSection:
    """The holes that go straight through the lid."""
    found = [circle(layout.button.hole, seat.centre) for seat in layout.seats]
    found.append(sound_holes(layout.outline.cheek))
    if layout.menu:
        found.append(circle(layout.menu.hole, layout.outline.nose))
    if layout.device:
        found.append(slots(layout.device))
    return merged(found)


def engraving(layout: Layout) -> CrossSection:
    """The numbers and the drawing. The lid prints face down, so each groove is narrow enough to be bridged."""
    taken = {seat.place for seat in layout.seats}
    found = [outline(spot, 3) for spot in _button_spots(layout)]
    for place, centre in enumerate(layout.outline.places):
        if place not in taken:
            found += [outline(circle(20, centre), 4), circle(11, centre)]
    for seat in layout.seats:
        number = lettering.text(str(seat.index + 1), 11).rotate(seat.reading_angle)
        found.append(number.translate(layout.outline.numbers[seat.place]))
    return merged([*found, drawing(layout)])


def drawing(layout: Layout) -> CrossSection:
    """The lines that make the lid a ladybird, and its owner's name."""
    spots, face = merged(_button_spots(layout)), shell.face(layout.outline)
    lines = _wings(layout) - spots + _face(layout)
    if layout.name:
        empty_spots = merged(circle(28, centre) for centre in layout.outline.places)
        name = nameplate(layout.name, grown(face, -2) - grown(spots + empty_spots, 7) - grown(_middle(layout), 2))
        left, _, right, _ = name.bounds()
        lines = lines - rectangle((right - left + 6, 10), ((left + right) / 2, 0)) + name
    return lines ^ grown(face, -0.5)


def _middle(layout: Layout) -> CrossSection:
    """What the screen takes of the lid: its window with the bevel, or a whole board with its slots."""
    if layout.panel:
        return grown(window(layout.panel).rotate(layout.turn), _BEVEL + 3)
    assert layout.device
    return rectangle(layout.device.size, corner=3) + grown(slots(layout.device), 2)


def _button_spots(layout: Layout) -> list[CrossSection]:
    return [circle(layout.button.flange + 0.6, seat.centre) for seat in layout.seats]


def _wings(layout: Layout) -> CrossSection:
    neck_x = layout.outline.nose_x - 28.5
    neck = stroke(arc((neck_x + 69, 0), 69, 141.5, 218.5), _LINE)
    parting = stroke(arc((-52, 40), 40, 270, 228), _LINE)
    feeler = stroke(arc((neck_x - 0.5, 20), 15, 275, 185), _LINE) + circle(6, (neck_x - 15.5, 17.5))
    seam = stroke([(-52, 0), (neck_x, 0)], _LINE)
    if not layout.name:  # A name takes the place where the wings part.
        seam += parting + parting.mirror((0, 1))
    neck += feeler + feeler.mirror((0, 1))
    if layout.panel:
        return neck + seam - _middle(layout)
    assert layout.device
    place, wires = rectangle(layout.device.size, corner=3), grown(slots(layout.device), 2)
    return neck + seam - place + outline(place, 1.2) - wires


def _face(layout: Layout) -> CrossSection:
    eye = outline(circle(15, (-14, 16.5)), 1.6) + (circle(10.6, (-13, 15.7)) - circle(3.8, (-14.8, 14.4)))
    smile = stroke(arc((0, 0), 17, -52, 52), _LINE)
    nose = CrossSection() if layout.menu else circle(9)
    return merged([eye, eye.mirror((0, 1)), smile, nose]).translate(layout.outline.nose)


def trial_piece(layout: Layout) -> Manifold:
    """A patch of lid with one button's hole, the menu button's and the panel's mount. Its face is at z = 0."""
    button, panel = layout.button, layout.panel
    frame = CrossSection()
    if panel:
        frame = grown(merged([window(panel), *(circle(panel.boss, at) for at in panel.hole_centres)]).hull(), 4)
    x = max(frame.bounds()[2], panel.centre[0] + panel.panel[0] / 2) + button.nut / 2 + 2 if panel else 0
    holes = [circle(button.hole, (x, 11))]
    if layout.menu:
        holes.append(circle(layout.menu.hole, (x, 9 - (button.nut + layout.menu.nut) / 2)))
    plate = prism((frame + grown(merged(holes), 5)).hull() - merged(holes), -WALL, 0)
    if not panel:
        return plate
    bosses, cuts = _mount(panel, 0)
    return plate + bosses - cuts
