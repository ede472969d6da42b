// Lets a reader enlarge any picture of the page, and scroll round it.

import { all, element } from "../dom.js";
import { TEXTS } from "../texts.js";

export function offerEnlarging() {
  const texts = TEXTS[document.documentElement.lang];
  const large = element("img");
  const scroller = element("div", { tabIndex: 0 }, large);
  const close = element("button", { className: "action", type: "button" }, texts.closePicture);
  const box = element("dialog", { id: "enlarged", ariaLabel: texts.enlarged }, scroller, close);
  box.addEventListener("click", () => box.close());
  document.body.append(box);

  for (const picture of /** @type {HTMLImageElement[]} */ (all("main img"))) {
    const button = element("button", { className: "picture", type: "button", title: texts.enlarge });
    picture.replaceWith(button);
    button.append(picture);
    button.addEventListener("click", async () => {
      Object.assign(large, { src: picture.src, alt: picture.alt });
      large.style.width = `${Math.max(picture.naturalWidth, 2 * picture.clientWidth)}px`;
      await large.decode();
      box.showModal();
      scroller.scrollTo((scroller.scrollWidth - scroller.clientWidth) / 2, 0);
    });
  }
}
