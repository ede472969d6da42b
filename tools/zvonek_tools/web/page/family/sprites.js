// Writes a picture in the format of the firmware's draw/sprites.py.

const CLEAR = 0xf81f;
const OPAQUE = 16;
// By bits to a pixel: MicroPython's framebuf format, and the bit positions of a byte's pixels from left to right.
const FORMATS = {
  1: { number: 3, shifts: [7, 6, 5, 4, 3, 2, 1, 0] },
  2: { number: 5, shifts: [0, 2, 4, 6] },
  4: { number: 2, shifts: [4, 0] },
};

/** @param {number} value @param {number} length */
export const littleEndian = (value, length = 2) => Array.from({ length }, (_, byte) => (value >>> (8 * byte)) & 255);

/** Returns the sprite of the whole picture, or of some of its rows. @param {Indexed} picture */
export function spriteOf({ width, height, pixels, bits, inks }, top = 0, mostRows = height) {
  const rows = Math.min(mostRows, height - top);
  const { number, shifts } = FORMATS[bits];
  const rowBytes = Math.ceil(width / shifts.length);
  const packed = new Uint8Array(rowBytes * rows);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x++) {
      packed[y * rowBytes + Math.floor(x / shifts.length)] |=
        pixels[(top + y) * width + x] << shifts[x % shifts.length];
    }
  }
  const palette = inks ? paletteOf(inks) : [];
  const sizes = [width, rows, 0, 0, width, rows].flatMap((size) => littleEndian(size));
  return [...sizes, number, palette.length, ...palette, ...littleEndian(packed.length), ...packed];
}

/** @param {NonNullable<Indexed["inks"]>} inks */
function paletteOf(inks) {
  const colours = Array.from({ length: 16 }, (_, index) => (inks[index]?.alpha ? rgb565(inks[index].colour) : CLEAR));
  const translucent = inks.flatMap(({ alpha }, index) =>
    alpha % 1 ? [index + 16 * alpha * OPAQUE, colours[index]] : [],
  );
  return [
    ...colours.flatMap((colour) => littleEndian(colour).reverse()),
    ...[CLEAR, ...translucent].flatMap((value) => littleEndian(value)),
  ];
}

/** A photo may have the very magenta that stands for transparency, and then gets the nearest other colour.
 * @param {Rgb} colour */
function rgb565([red, green, blue]) {
  const value = ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
  return value === CLEAR ? value - 1 : value;
}
