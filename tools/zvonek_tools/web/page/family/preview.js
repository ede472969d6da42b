// Shows a picture on the page with the pixels and the colours that the screen will give it.

const LIGHT_TEXT = [0xf8, 0xf4, 0xe0];
const ZOOM = 1.5;

/** @param {HTMLElement} target a canvas @param {Indexed | null} picture */
export function preview(target, picture) {
  const canvas = /** @type {HTMLCanvasElement} */ (target);
  canvas.hidden = !picture;
  if (!picture) return;
  const { width, height, pixels, bits, inks } = picture;
  const image = new ImageData(width, height);
  for (const [at, value] of pixels.entries()) {
    const { colour, alpha } = inks?.[value] ?? { colour: LIGHT_TEXT, alpha: value / (2 ** bits - 1) };
    image.data.set([...colour, 255 * alpha], 4 * at);
  }
  Object.assign(canvas, { width, height });
  canvas.style.setProperty("--width", `${width * ZOOM}px`);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
