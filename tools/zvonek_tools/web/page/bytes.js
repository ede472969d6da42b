// Converts between bytes and binary strings, which are what `atob`, `btoa` and regular expressions work on.

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {string} text */
export const bytesOf = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** A file in the format of docs/storage.md. @param {object} data */
export function storedFile(data) {
  const line = `${JSON.stringify(data)}\n`;
  const encoder = new TextEncoder();
  return encoder.encode(`zvonek 1 ${crc32(encoder.encode(line)).toString(16).padStart(8, "0")}\n${line}`);
}

/** The same CRC-32 as zlib's. @param {Uint8Array} bytes */
export function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
