/** The part of MicroPython's WebAssembly build that the page uses. */

export interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  unlink(path: string): void;
  writeFile(path: string, content: Uint8Array): void;
}

export interface VirtualBoard {
  start(hardware: string, files: string, storage: string, frameFile: string): void;
  edge(atMs: number, gpio: number, level: number): void;
  advance(untilMs: number): string;
  write_frame(): void;
  interrupt(): void;
  choose_language(code: string): void;
  power_off(): void;
}

export interface Python {
  FS: Files;
  pyimport(name: string): VirtualBoard;
}

export function loadMicroPython(options: {
  heapsize: number;
  pystack: number;
  stdout(line: string): void;
  stderr(line: string): void;
}): Promise<Python>;
