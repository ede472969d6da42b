"""Films the virtual panel as a GIF."""

from pathlib import Path

from PIL import Image

from zvonek_tools.virtual.handheld import Handheld

_LAST_FRAME_MS = 4000


def enlarged(picture: Image.Image) -> Image.Image:
    """Enlarge a picture from the smallest panels, which is too small to see at its own size."""
    return picture.resize((384, 192), Image.Resampling.NEAREST) if picture.width < 200 else picture


class Camera:
    def __init__(self, device: Handheld) -> None:
        self._device = device
        self._frames: list[Image.Image] = []
        self._times_ms: list[int] = []
        self._bus_bytes = 0

    def look(self) -> None:
        bus_bytes = self._device.counters().bus_bytes
        if bus_bytes != self._bus_bytes and self._device.brightness:
            self._bus_bytes = bus_bytes
            self._frames.append(enlarged(self._device.picture()).quantize(255, Image.Quantize.FASTOCTREE))
            self._times_ms.append(self._device.now_ms // 10 * 10)

    def save(self, path: Path) -> None:
        lengths = [max(20, end - start) for start, end in zip(self._times_ms, self._times_ms[1:], strict=False)]
        first, *rest = self._frames
        first.save(path, "GIF", save_all=True, append_images=rest, duration=[*lengths, _LAST_FRAME_MS], loop=0)
