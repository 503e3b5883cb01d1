// Reads our files back with decoders that share no code with the encoders.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { decompressFrame, parseGIF } from "gifuct-js";
import { PNG } from "pngjs";

export function readPng(path) {
  return PNG.sync.read(readFileSync(path));
}

export function readGif(path) {
  const gif = parseGIF(readFileSync(path));
  const { width, height } = gif.lsd;
  const images = gif.frames.filter((frame) => frame.image);
  const looping = gif.frames.find((frame) => frame.application?.id === "NETSCAPE2.0")?.application.blocks;
  const repeats = looping && looping[1] + 256 * looping[2];
  return {
    width,
    height,
    plays: repeats === undefined ? 1 : repeats === 0 ? "forever" : repeats + 1,
    /** In hundredths of a second. */
    delays: images.map(({ gce }) => gce.delay),
    boxes: images.map(({ image }) => image.descriptor),
    /** What a viewer shows for each image, as RGBA. */
    *screens() {
      const screen = new Uint8Array(4 * width * height);
      for (const image of images) {
        const { dims, patch, disposalType } = decompressFrame(image, gif.gct, true);
        const [from, to] = [patch, screen].map(({ buffer }) => new Int32Array(buffer));
        const rows = Array.from({ length: dims.height }, (_, row) => (dims.top + row) * width + dims.left);
        let pixel = 0;
        for (const start of rows) {
          for (let at = start; at < start + dims.width; at++, pixel++) if (patch[4 * pixel + 3]) to[at] = from[pixel];
        }
        yield screen.slice();
        if (disposalType === 2) for (const start of rows) to.fill(0, start, start + dims.width);
      }
    },
  };
}

/** Over red, green and blue, in decibels. */
export function psnr(one, other) {
  let sum = 0;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at] && at % 4 !== 3) sum += (one[at] - other[at]) ** 2;
  return 10 * Math.log10((255 ** 2 * one.length * 0.75) / sum);
}

export function hexAt(rgba, pixel) {
  return `#${Buffer.from(rgba.subarray(4 * pixel, 4 * pixel + 3)).toString("hex")}`;
}

/** It needs ffmpeg and ffprobe. */
export function readVideo(path) {
  const { streams, format } = JSON.parse(
    execFileSync("ffprobe", ["-v", "error", "-show_streams", "-show_format", "-of", "json", path]),
  );
  // ffmpeg's own VP9 decoder drops the alpha channel.
  const decoder = streams[0].codec_name === "vp9" ? ["-c:v", "libvpx-vp9"] : [];
  const output = "-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -".split(" ");
  const raw = execFileSync("ffmpeg", ["-v", "error", ...decoder, "-i", path, ...output], { maxBuffer: 2 ** 28 });
  const size = 4 * streams[0].width * streams[0].height;
  const frames = Array.from({ length: raw.length / size }, (_, frame) =>
    raw.subarray(frame * size, (frame + 1) * size),
  );
  return { stream: streams[0], format, frames };
}
