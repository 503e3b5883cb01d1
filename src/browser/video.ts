// MP4 and WebM, by the browser's own encoders.

import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { InputError } from "../base/errors.js";
import type { EncodeVideo, Video, VideoContainer } from "../base/host.js";
import { seededRandom } from "../base/random.js";

/** Best first. They are those of the command, which every player opens. */
const CODECS: Record<VideoContainer, VideoCodec[]> = { mp4: ["avc"], webm: ["vp9", "vp8"] };

/** A drawing seldom uses them all. Few encoders take a quantizer instead. */
const BITS_A_PIXEL = 0.25;
const KEY_FRAME_SECONDS = 10;
/** As `YuvFrame` converts them. */
const COLORS = { matrix: "bt709", primaries: "bt709", transfer: "iec61966-2-1", fullRange: false } as const;

const trials: Partial<Record<VideoContainer, Promise<boolean>>> = {};

export async function videoEncoder(container: VideoContainer): Promise<EncodeVideo> {
  trials[container] ??= heedsBitrate(container).catch(() => false);
  if (await trials[container]) return (video) => encode(video, container, BITS_A_PIXEL);
  throw new InputError(`This browser cannot make .${container} video. Make a .gif, or try another browser.`);
}

/** A browser's word is not enough: WebKit on Linux takes any bitrate, and then gives a blur. */
async function heedsBitrate(container: VideoContainer): Promise<boolean> {
  const video = { name: "", title: "", width: 320, height: 240, fps: 25, transparent: false };
  async function* noise(): AsyncGenerator<Uint8Array> {
    const random = seededRandom(1);
    const bytes = new Uint8Array(1.5 * video.width * video.height);
    for (let frame = 0; frame < 4; frame++) yield bytes.map(() => 112 + 32 * random());
  }
  const coarse = await encode({ ...video, frames: noise() }, container, BITS_A_PIXEL / 4);
  const fine = await encode({ ...video, frames: noise() }, container, BITS_A_PIXEL * 8);
  return fine.length !== coarse.length;
}

async function encode(video: Video, container: VideoContainer, bitsAPixel: number): Promise<Uint8Array> {
  const { name, width, height, fps, transparent, title } = video;
  const quality = new Quality({ bitrate: Math.ceil(bitsAPixel * width * height * Math.max(fps, 25)) });
  const codec = await getFirstEncodableVideoCodec(CODECS[container], { width, height, quality });
  if (!codec) {
    throw new InputError(
      `${name}: this browser cannot encode ${width}x${height} pixels. Give another size, or make a .gif.`,
    );
  }
  const target = new BufferTarget();
  // The index goes first, so that a browser can play the file while it loads.
  const format = container === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target });
  const alpha = transparent ? "keep" : "discard";
  const source = new VideoSampleSource({ codec, quality, alpha, keyFrameInterval: KEY_FRAME_SECONDS });
  output.addVideoTrack(source, { frameRate: fps });
  output.setMetadataTags({ title });
  await output.start();
  let index = 0;
  for await (const bytes of video.frames) {
    const frame = new VideoFrame(bytes, {
      format: transparent ? "I420A" : "I420",
      codedWidth: width,
      codedHeight: height,
      colorSpace: COLORS,
      timestamp: Math.round((1e6 * index++) / fps),
      duration: Math.round(1e6 / fps),
    });
    const sample = new VideoSample(frame);
    await source.add(sample);
    sample.close();
  }
  await output.finalize();
  return new Uint8Array(target.buffer as ArrayBuffer);
}
