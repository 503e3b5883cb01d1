// MP4 and WebM, by the browser's own encoders.

import {
  BufferTarget,
  canEncodeVideo,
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
import type { Size } from "../base/values.js";

/** Best first. They are those of the command, which every player opens. A lower quantizer is finer. */
const CODECS: Record<VideoContainer, { codec: VideoCodec; quantizer: number }[]> = {
  mp4: [{ codec: "avc", quantizer: 18 }],
  webm: [
    { codec: "vp9", quantizer: 20 },
    { codec: "vp8", quantizer: 8 },
  ],
};

/** For an encoder that takes no quantizer. */
const BITS_A_PIXEL = 0.25;
const KEY_FRAME_SECONDS = 10;
/** As `YuvFrame` converts them. */
const COLORS = { matrix: "bt709", primaries: "bt709", transfer: "iec61966-2-1", fullRange: false } as const;

export async function videoEncoder(container: VideoContainer): Promise<EncodeVideo> {
  if (await encodingFor(container, { width: 640, height: 480 }, 25)) return (video) => encode(video, container);
  throw new InputError(`This browser cannot make .${container} video. Make a .gif, or try another browser.`);
}

async function encodingFor(
  container: VideoContainer,
  { width, height }: Size,
  fps: number,
): Promise<{ codec: VideoCodec; quality: Quality } | undefined> {
  for (const { codec, quantizer } of CODECS[container]) {
    const quality = new Quality({ quantizer, bitrate: Math.ceil(BITS_A_PIXEL * width * height * Math.max(fps, 25)) });
    if (await canEncodeVideo(codec, { width, height, quality, frameRate: fps })) return { codec, quality };
  }
  return undefined;
}

async function encode(video: Video, container: VideoContainer): Promise<Uint8Array> {
  const { name, width, height, fps, transparent, title } = video;
  const encoding = await encodingFor(container, video, fps);
  if (!encoding) {
    const asked = `${width}x${height} pixels at ${fps} frames a second`;
    throw new InputError(`${name}: this browser cannot encode ${asked}. Give another size or fps, or make a .gif.`);
  }
  const target = new BufferTarget();
  // The index goes first, so that a browser can play the file while it loads.
  const format = container === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target });
  const alpha = transparent ? "keep" : "discard";
  const source = new VideoSampleSource({ ...encoding, alpha, keyFrameInterval: KEY_FRAME_SECONDS });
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
