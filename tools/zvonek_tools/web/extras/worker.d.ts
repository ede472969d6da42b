declare const EDITION: { version: string; files: string[]; bundlesByBoard: [name: string, urls: string[]][] };
