"""Made-up photos, in the forms in which phones save them."""

import colorsys
import io

import numpy as np
from PIL import ExifTags, Image, ImageDraw, ImageFilter, ImageOps

QUARTERS = ((220, 40, 40), (40, 170, 60), (50, 70, 220), (240, 210, 50))  # These are in reading order.

# A camera that was held this way stores its pixels so, and notes the tag.
_STORED_AS = {
    1: None,
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}


def face(number, size=(900, 1200)):
    """A shaded, grainy face before a wall whose colour is that number's own."""
    wall = tuple(round(255 * part) for part in colorsys.hsv_to_rgb(number / 8, 0.6, 0.8))
    image = Image.new("RGB", (300, 400), wall)
    draw = ImageDraw.Draw(image)
    draw.ellipse((65, 85, 235, 270), (70 + 18 * number, 50 + 12 * number, 30 + 10 * number))
    glow = ImageOps.colorize(Image.radial_gradient("L").resize((150, 175)), (250, 205, 175), (175, 120, 95))
    mask = Image.new("L", glow.size)
    ImageDraw.Draw(mask).ellipse((0, 0, *glow.size), 255)
    image.paste(glow, (75, 120), mask)
    for x in (122, 178):
        draw.ellipse((x - 9, 183, x + 9, 199), (50, 40, 40))
    draw.arc((118, 215, 182, 262), 20, 160, (160, 50, 60), 7)
    smooth = np.asarray(image.filter(ImageFilter.GaussianBlur(1.5)).resize(size), np.int16)
    grain = np.random.default_rng(number).integers(-6, 7, smooth.shape, np.int16)
    return Image.fromarray((smooth + grain).clip(0, 255).astype(np.uint8))


def quartered(size):
    """A picture in which any turn or mirroring shows."""
    return Image.fromarray(np.array(QUARTERS, np.uint8).reshape(2, 2, 3)).resize(size, Image.Resampling.NEAREST)


def saved(image, form="JPEG", orientation=1):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    turn = _STORED_AS[orientation]
    (image if turn is None else image.transpose(turn)).save(file, form, exif=exif)
    return file.getvalue()
