// Video, by the browser's own encoders.

import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Film } from "../../generated/library";

/** The codecs that play most widely come first. */
const CONTAINERS = {
  webm: { label: "WebM", format: () => new WebMOutputFormat(), codecs: ["vp9", "vp8"] },
  mp4: { label: "MP4", format: () => new Mp4OutputFormat({ fastStart: "in-memory" }), codecs: ["avc", "av1"] },
} as const;

export type Container = keyof typeof CONTAINERS;

/** Hundreds of small things that each move their own way smear at the usual rates. */
const BITS_PER_PIXEL = 0.25;

export async function encodeVideo(film: Film, container: Container, width: number, onPicture: (film: Film) => void) {
  const { label, format, codecs } = CONTAINERS[container];
  const { height, frameRate } = film;
  const codec = await getFirstEncodableVideoCodec([...codecs], { width, height });
  if (!codec) throw new Error(`this browser cannot write ${label} at this size; try another format`);

  const target = new BufferTarget();
  const output = new Output({ format: format(), target });
  const quality = new Quality({ bitrate: Math.round(width * height * frameRate * BITS_PER_PIXEL) });
  const source = new VideoSampleSource({ codec, quality });
  output.addVideoTrack(source, { frameRate });
  await output.start();

  const shape = { format: "RGBX", codedWidth: width, codedHeight: height, duration: 1 / frameRate } as const;
  for (let index = 0; film.shoot(); index++) {
    const sample = new VideoSample(film.pixels(), { ...shape, timestamp: index / frameRate });
    await source.add(sample);
    sample.close();
    onPicture(film);
  }
  await output.finalize();
  return new Uint8Array(target.buffer as ArrayBuffer);
}
