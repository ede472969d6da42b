/** flashing.json: what `zvonek flash` goes by. */
interface Flashing {
  agent: string;
  probe: string;
  oldest: [major: number, minor: number];
  bytecode: number;
  smallestFlash: number;
  main: string;
  draft: string;
  folder: string;
  store: string;
  signature: string;
  unfinished: string;
  chips: Record<string, { id: number; address: number; url: string }>;
}

/** A file's bytes; a folder has none. */
type Content = Uint8Array<ArrayBuffer> | null | undefined;
/** By absolute path, parents first. */
type Tree = Map<string, Content>;
type Entry = { size: number | null; crc: number | null };
/** Takes the share of a step that is done, from 0 to 1. */
type Progress = (share: number) => void;

/** Whoever watches an installation and answers its questions. Strings are keys of texts.js. */
interface Visitor {
  step(name: string): Progress;
  /** Returns only on a yes. */
  confirm(question: string, yes: string, values?: Values): Promise<void>;
  pickImage(url: string, refusal?: import("./problem.js").Problem): Promise<File>;
}

declare const SparkMD5: { ArrayBuffer: { hash(bytes: ArrayBuffer): string } };
