"""Checks that every bought part, modelled as a solid with its plugs, fits in the case of every board."""

import pytest
from manifold3d import CrossSection

from support.board_files import board_file, board_text
from zvonek_tools import boards
from zvonek_tools.case import bottom, lettering, shell, shopping, sizes, top
from zvonek_tools.case.assembly import assemble, collisions
from zvonek_tools.case.components import Part
from zvonek_tools.case.files import notes
from zvonek_tools.case.layout import lay_out
from zvonek_tools.case.shapes import circle, prism, rectangle
from zvonek_tools.errors import ZvonekError
from zvonek_tools.seats import PLACE_NAMES

every_board = pytest.mark.parametrize("name", boards.names())


def solid(case, kind):
    return next(part.solid for part in case.parts if part.kind == kind)


def printed(case):
    return [part for part in case.parts if part.kind in ("top", "bottom", "door")]


def hits_the_case(case, thing):
    return any((thing ^ part.solid).volume() > 0.01 for part in printed(case))


def holes_in_the_lid(case):
    lid = solid(case, "top").slice(case.layout.height - 2.2)
    return [hole.bounds() for hole in (shell.face(case.layout.outline) - lid).decompose()]


def hole_at(case, x, y):
    ((left, low, right, high),) = [b for b in holes_in_the_lid(case) if b[0] < x < b[2] and b[1] < y < b[3]]
    return pytest.approx((right - left, high - low), abs=0.05)


def with_keys(folder, keys, base=boards.DEFAULT, **changes):
    return boards.load(board_file(folder, f"{board_text(base, **changes)}\n[case]\n{keys}"))


@every_board
def test_every_part_is_there_and_none_runs_into_another(case_of, name, bed):
    case, board = case_of(name, bed), boards.load(name)
    kinds = [part.kind for part in case.parts]
    assert kinds.count("button") == len(set(board.buttons.seats) - set(board.buttons.built_in))
    assert "menu" in kinds or "No menu button" in notes(board)[-1].en
    assert "device" in kinds or {"display", "cover", "battery", "door"} <= set(kinds)
    assert board.display.built_in or {"menu", "esp32", "usb", "piezo", "connectors"} <= set(kinds)
    assert all(part.solid.volume() > 1 for part in case.parts)
    assert collisions(case.parts) == []
    assert not (case.layout.panel and case.layout.panel.guessed)


@pytest.mark.parametrize(
    ("kind", "nudge"),
    [
        *(("button", (1, 0, 0)), ("button", (0, 0, -0.5)), ("display", (0, 0, 0.5)), ("piezo", (1, 0, 0))),
        *(("esp32", (-1.5, 0, 0)), ("esp32", (1.5, 0, 0)), ("esp32", (0, 1, 0)), ("esp32", (0, 0, -0.5))),
        *(("battery", (1, 0, 0)), ("battery", (-1, 0, 0)), ("battery", (0, 1, 0))),
        *(("battery", (0, 0, 1.5)), ("battery", (0, 0, -0.5)), ("door", (0, 0, 0.5)), ("top", (0.6, 0, 0))),
    ],
)
def test_the_case_holds_each_part_where_it_is(case_of, kind, nudge, bed):
    case = case_of(boards.DEFAULT, bed)
    moved = Part(kind, kind, [(solid(case, kind).translate(nudge), "")])
    assert any(collisions([moved, part]) for part in printed(case) if part.kind != kind)


@every_board
def test_each_button_is_on_its_cards_side_with_its_number_beside_it(case_of, name, bed):
    case = case_of(name, bed)
    surface = solid(case, "top").slice(case.layout.height - 0.1)
    for seat in case.layout.seats:
        x, y = seat.centre
        side = ("top" if y > 0 else "bottom") + ("-left" if x < 0 else "-right" if x > 0 else "")
        assert side == PLACE_NAMES[case.layout.board.buttons.places[seat.index]]
        assert hole_at(case, x, y) == (30.5, 30.5)
        at = case.layout.outline.numbers[seat.place]
        assert min(case.layout.outline.places, key=lambda place: abs(complex(*place) - complex(*at))) == seat.centre
        digit = lettering.text(str(seat.index + 1), 11).rotate(seat.reading_angle).translate(at)
        grooves = digit.hull() - surface
        assert (grooves - digit).area() + (digit - grooves).area() < 0.5


@every_board
def test_a_slap_on_any_button_lands_between_the_feet(case_of, name, bed):
    case = case_of(name, bed)
    ground = min(part.solid.bounding_box()[2] for part in case.parts)
    assert [part.kind for part in case.parts if part.solid.bounding_box()[2] < ground + 2] == ["feet"]
    stance = solid(case, "feet").project().hull()
    for part in case.parts:
        if part.kind in ("button", "menu"):
            cap = part.solid.slice(case.layout.height + 5)
            assert cap.area() > 100
            assert (cap - stance).is_empty(), part.name


@every_board
def test_the_whole_picture_shows_and_parts_can_be_put_in(case_of, name, bed):
    case = case_of(name, bed)
    if case.layout.device:
        assert solid(case, "device").bounding_box()[5] > case.layout.height
        assert "tray" in notes(case.layout.board)[0].en
        return
    assert not hits_the_case(case, prism(rectangle(sizes.visible_area(case.layout.board)), 40, 100))
    way_in = prism(rectangle(case.layout.bay.box[:2], case.layout.bay.centre), -30, case.layout.bay.box[2])
    assert (way_in ^ solid(case, "bottom")).volume() < 0.01
    for y in case.layout.module.sockets if case.layout.module else (0,):
        fat_plug = prism(rectangle((100, 13), (case.layout.usb_x - 50, y)), 2.7, 11)
        assert not hits_the_case(case, fat_plug)


def test_the_test_piece_is_a_patch_of_the_real_lid(case_of):
    case = case_of(boards.DEFAULT)
    piece = top.trial_piece(case.layout).translate((0, 0, case.layout.height))
    under_the_lid = prism(rectangle((90, 52)), 40, case.layout.height - 0.7)
    ours, real = piece ^ under_the_lid, solid(case, "top") ^ under_the_lid
    assert (ours - real).volume() < 0.01
    assert (ours ^ solid(case, "display").translate((0, 0, 0.5))).volume() > 20  # The display rests on all four bosses.
    plate = piece.slice(case.layout.height - 1)
    widths = {round(right - left, 1) for left, _, right, _ in (h.bounds() for h in (plate.hull() - plate).decompose())}
    assert {30.5, 16.3} <= widths
    assert piece.volume() < 0.15 * solid(case, "top").volume()


def test_keys_correct_the_dimensions(tmp_path):
    keys = "Button = 24\nbutton_depth = 40\nmenu_hole = 12.2\nwindow = [50, 40]\nholes = [75, 43]\nesp32 = [52, 25]"
    case = assemble(with_keys(tmp_path, keys + "\nbattery_box = [63, 50, 16]\nglass = 2.8", seats=[4, 13]))
    assert [hole_at(case, 0, y) for y in (62, 0, -62)] == [(24.3, 24.3), (52, 42), (24.3, 24.3)]
    assert hole_at(case, 88, 0) == (12.2, 12.2)
    assert sum(right - left > 20 for left, _, right, _ in holes_in_the_lid(case)) == 3
    assert case.layout.height == 60
    bosses = solid(case, "top").slice(case.layout.height - 5) ^ CrossSection.square((100, 60), center=True)
    left, low, right, high = bosses.bounds()
    assert (right - left, high - low) == pytest.approx((75 + 5.6, 43 + 5.6), abs=0.05)


@pytest.mark.parametrize(("base", "rotation"), [(boards.DEFAULT, 180), ("devkit-st7789", 90)])
def test_a_turned_picture_turns_the_display(tmp_path, base, rotation):
    case = assemble(with_keys(tmp_path, "", base, rotation=rotation))
    plugs = solid(case, "display").slice(case.layout.height - 20)
    assert plugs.bounds()[2] < -10  # The two headers were on the right and at the top, and both are now on the left.
    assert (plugs ^ circle(20)).is_empty()


def test_lights_fit_beside_the_buttons_and_are_on_the_list(tmp_path):
    board = with_keys(tmp_path, "[lights]\npin = 33")
    case = assemble(board)
    lights, buttons = ([part.solid for part in case.parts if part.kind == kind] for kind in ("light", "button"))
    assert len(lights) == 6
    assert all(light.min_gap(button, 1) < 0.5 for light, button in zip(lights, buttons, strict=True))
    assert [item.count for item in shopping.electronics(board) if "WS2812" in item.name.en] == [6]


def test_the_yellow_board_gets_its_nose_as_the_guide_says(tmp_path):
    board = with_keys(tmp_path, "", "cyd", menu=35, buttons__pulled_up=[35])
    assert hole_at(assemble(board), 88, 0) == (16.3, 16.3)
    assert {"10k resistor", "8 ohm speaker 15mm 1.25"} < {item.search.en for item in shopping.electronics(board)}
    assert any("microSD" in item.name.en for item in shopping.electronics(board))


def test_a_display_that_we_have_no_drawing_of_gets_a_guess_and_a_word(tmp_path):
    board = with_keys(tmp_path, "", diagonal=2.4)
    assert hole_at(assemble(board), 0, 0) == (50.77, 38.58)
    assert "guess" in notes(board)[0].en
    assert notes(with_keys(tmp_path, "panel = [77, 43]\nholes = [67, 37]", diagonal=2.4)) == []


def test_it_says_which_buttons_the_case_would_hide(tmp_path):
    board = with_keys(tmp_path, "", seats=[0, 4, 13], menu=None, buttons__built_in=[0])
    assert [seat.index for seat in lay_out(board).seats] == [1, 2]
    assert [note.en.split(",")[0] for note in notes(board)] == ["Button 1 is built in", "No menu button can be wired"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("battery_box = [69, 90, 19]", "would collide. Check battery_box under"),
        ("battery_box = [110, 60, 19]", "too long, end to end. Check battery_box under"),
        ("battery_box = [6.9, 6.5, 5]", "under 30 mm"),
        ("panel = [60, 50]", r"holes lie outside its board. Check panel under \[case\], in millimetres\.$"),
        ("window_offset = [30, 0]", "window lies outside"),
        ("holes = [50, 40]", "screws lie in its window. Check holes under"),
        ("button = 28", "case.button cannot be 28. .* button_hole"),
        ("button_hole = 3.05", "case.button_hole cannot be 3.05. .* 12 to 32"),
        ("button_hole = nan", "case.button_hole cannot be"),
        ('panel = "86 x 50"', r"case.panel cannot be .* like \[86, 50\]"),
        ("panel = [86]", "case.panel cannot be"),
        ("windw = [50, 40]", "Did you mean window"),
    ],
)
def test_a_size_that_cannot_be_is_refused_by_its_key(tmp_path, keys, words):
    with pytest.raises(ZvonekError, match=words):
        assemble(with_keys(tmp_path, keys))


@pytest.mark.parametrize("box", [(69, 48, 18), (69, 33, 18), (58, 31, 15)])
def test_a_smaller_battery_box_gets_a_bay_that_holds_it(tmp_path, box):
    case = assemble(with_keys(tmp_path, f"battery_box = {list(box)}"))
    battery = solid(case, "battery")
    for nudge in ((0, 1, 0), (0, -1, 0), (1, 0, 0), (0, 0, 1.5)):
        assert (battery.translate(nudge) ^ solid(case, "bottom")).volume() > 0.1, nudge
    assert (battery.translate((0, 0, -0.5)) ^ solid(case, "door")).volume() > 100
    assert bottom.door_engraving(case.layout.bay).is_empty(), "it holds fewer than four AA cells"


@pytest.mark.parametrize(("diagonal", "keys"), [(3.5, ""), (3.5, "button_hole = 28.3"), (7, "")])
def test_a_display_that_is_too_large_is_refused_by_its_diagonal(tmp_path, diagonal, keys):
    with pytest.raises(ZvonekError, match=rf"as the display .* diagonal = {diagonal} under \[display\]") as raised:
        assemble(with_keys(tmp_path, keys, diagonal=diagonal))
    assert "button_" not in str(raised.value)
