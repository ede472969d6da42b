declare const EDITION: { version: string; files: string[]; whenUsed: string[] };
