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
  title: string;
  chip: string;
  /** The CRC-32 of each configuration that a device of this board may hold. */
  fingerprints: number[];
  isDefault: boolean;
  /** Of the screen, in inches. */
  diagonal: number;
  playsUnwired: boolean;
  /** The GPIOs of the buttons that the board comes with. */
  builtIn: number[];
  hardware: { glass: { width: number; height: number } };
  /** The GPIO of each seat's button. */
  seats: number[];
  /** Where each lies: 0 is top-left, and the others follow clockwise. */
  places: number[];
  menu: number | null;
  /** The seats that can end a light sleep. The first one does. */
  waking: number[];
}

/** What `advance` in the virtual board's browser.py reports. */
interface News {
  now_ms: number;
  ending: string | null;
  handler_errors: number;
  stored: boolean;
  asleep: boolean;
  tones: [atMs: number, hertz: number][];
  changed: boolean;
  brightness: number;
  inverted: boolean;
  swapped: boolean;
}

/** What fills the gaps of a text. */
type Values = Record<string, string | number>;

interface Navigator {
  audioSession?: { type: "ambient" | "playback" };
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
