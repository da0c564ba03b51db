import assert from "node:assert/strict";
import { crc32, inflateRawSync } from "node:zlib";

/** A zip's files by name, read from its central directory with Node's own zlib. */
export function unzip(zip) {
  const end = zip.length - 22;
  assert.equal(zip.toString("latin1", end, end + 4), "PK\x05\x06");
  const files = {};
  for (let at = zip.readUInt32LE(end + 16); at < end; ) {
    const [name, extra, comment] = [28, 30, 32].map((offset) => zip.readUInt16LE(at + offset));
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const content = inflateRawSync(zip.subarray(start, start + zip.readUInt32LE(at + 20)));
    assert.equal(crc32(content), zip.readUInt32LE(at + 16));
    files[zip.toString("utf8", at + 46, at + 46 + name)] = content;
    at += 46 + name + extra + comment;
  }
  return files;
}
