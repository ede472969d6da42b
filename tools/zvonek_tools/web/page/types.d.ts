/** site.json */
interface SiteIndex {
  colours: string[];
  boards: Board[];
  /** By language, a stored settings file that names it and nothing else. */
  firstSettings: Record<string, string>;
  bundles: { url: string; boards: string[]; files: [path: string, size: number][] }[];
}

interface Board {
  name: string;
  title: Translations;
  /** The version of the build that the site has for it. */
  version: string;
  chip: string;
  /** The CRC-32 of each configuration that a device of this board may hold. */
  fingerprints: number[];
  isDefault: boolean;
  /** The screen's size in pixels, such as "320x240". */
  panel: string;
  /** The screen's diagonal, in inches. */
  diagonal: number;
  playsUnwired: boolean;
  /** The GPIOs of the buttons that the board comes with. */
  builtIn: number[];
  hardware: { glass: { width: number; height: number } };
  /** The GPIO of each seat's button. */
  seats: number[];
  /** The place of each seat's button: 0 is top-left, and the others follow clockwise. */
  places: number[];
  menu: number | null;
}

/** What `advance` in the virtual board's browser.py reports. */
interface News {
  now_ms: number;
  ending: string | null;
  handler_errors: number;
  stored: boolean;
  asleep: boolean;
  tones: [atMs: number, hertz: number, duty: number][];
  changed: boolean;
  brightness: number;
  inverted: boolean;
  swapped: boolean;
}

/** One text, by language. */
type Translations = Record<string, string>;
/** The values for a text's placeholders. */
type Values = Record<string, string | number | Translations>;

interface Navigator {
  audioSession?: { type: "ambient" | "playback" };
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
