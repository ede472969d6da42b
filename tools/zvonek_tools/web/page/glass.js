// Shows the panel's pixels.

const DIMMEST = 0.35; // A dimmed backlight looks far brighter than its PWM duty suggests.

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

export class Glass {
  #canvas;
  #source = document.createElement("canvas");
  #image;

  /** @param {HTMLCanvasElement} canvas @param {{width: number, height: number}} size */
  constructor(canvas, { width, height }) {
    this.#canvas = canvas;
    this.#image = new ImageData(width, height);
    Object.assign(this.#source, { width, height });
    // Enlarging by a whole number and then shrinking smoothly to fit keeps all pixels sharp and equally wide.
    new ResizeObserver(() => {
      const zoom = Math.ceil((canvas.clientWidth * Math.min(devicePixelRatio, 2)) / width) || 1;
      Object.assign(canvas, { width: width * zoom, height: height * zoom });
      this.#enlarge();
    }).observe(canvas);
  }

  /** @param {Uint8Array} frame big-endian RGB565 @param {News} news */
  show(frame, { brightness, inverted, swapped }) {
    const { data } = this.#image;
    const [red, blue] = swapped ? [2, 0] : [0, 2];
    const flip = inverted ? 0xffff : 0;
    const light = brightness ? 255 * (DIMMEST + ((1 - DIMMEST) * brightness) / 100) : 0;
    for (let from = 0, to = 0; from < frame.length; from += 2, to += 4) {
      const pixel = ((frame[from] << 8) | frame[from + 1]) ^ flip;
      data[to + red] = ((pixel >> 11) * light) / 31;
      data[to + 1] = (((pixel >> 5) & 63) * light) / 63;
      data[to + blue] = ((pixel & 31) * light) / 31;
      data[to + 3] = 255;
    }
    contextOf(this.#source).putImageData(this.#image, 0, 0);
    this.#enlarge();
  }

  #enlarge() {
    const context = contextOf(this.#canvas);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
