import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { FORMATS } from "../../src/formats/formats.js";
import { THEMES } from "../../src/picture/themes.js";
import { readVideo } from "../support/decode.js";
import { scratch } from "../support/folders.js";
import { AWKWARD_TITLE, BAR_COLOR, colorAt, colorError, cueShown, gauge, writeAs } from "../support/gauge.js";
import { needs } from "../support/programs.js";

const withFfmpeg = needs("ffmpeg", "ffprobe");
const CLEAR = { ...THEMES.light, transparent: true };

describe.each([
  ["mp4", "h264"],
  ["webm", "vp9"],
] as const)("%s", (kind, codec) => {
  withFfmpeg("has every frame in the right colours, padded to an even size", async () => {
    const path = join(scratch(), `-odd: name 100%d é.${kind}`);
    const written = await writeAs(kind, gauge({ size: [481, 271], theme: THEMES.dark }), path);
    const { stream, format, frames } = readVideo(path);
    expect(stream).toMatchObject({
      codec_name: codec,
      width: 482,
      height: 272,
      pix_fmt: "yuv420p",
      color_space: "bt709",
    });
    expect(format.tags.title).toBe(AWKWARD_TITLE);
    expect([frames.length, Number(format.duration)]).toEqual([50, 2]);
    expect(written).toMatchObject({ frames: 50, duration: 2 });
    // Move k ends after 0.6 k seconds.
    expect([0, 10, 16, 31, 49].map((frame) => cueShown(frames[frame]))).toEqual([0, 0.5, 1, 2, 3]);
    expect(colorError(colorAt(frames[49], 482 * 220 + 100), BAR_COLOR)).toBeLessThan(4);
    expect(colorError(colorAt(frames[49], 482 * 272 - 1), THEMES.dark.colors.background)).toBeLessThan(4);
  });

  withFfmpeg("has the same bytes each time", async () => {
    const paths = ["a", "b"].map((name) => join(scratch(), `${name}.${kind}`));
    for (const path of paths) await writeAs(kind, gauge({ size: [160, 90] }), path);
    expect(readFileSync(paths[0]).equals(readFileSync(paths[1]))).toBe(true);
  });
});

withFfmpeg("keeps a transparent background in WebM, and says that MP4 cannot", async () => {
  const reel = gauge({ size: [161, 91], theme: CLEAR });
  const [webm, mp4] = ["a.webm", "a.mp4"].map((name) => join(scratch(), name));
  const onWarning = vi.fn();
  await writeAs("webm", reel, webm, { onWarning });
  const last = readVideo(webm).frames.at(-1);
  expect(last[4 * (162 * 58 + 2) + 3]).toBeLessThan(3);
  expect(last.at(-1)).toBeLessThan(3);
  expect(last[4 * (162 * 75 + 50) + 3]).toBeGreaterThan(252);
  expect(onWarning).not.toHaveBeenCalled();
  await writeAs("mp4", reel, mp4, { onWarning });
  expect(colorError(colorAt(readVideo(mp4).frames[0], 162 * 58 + 2), "#ffffff")).toBeLessThan(4);
  expect(onWarning).toHaveBeenCalledWith(expect.stringMatching(/cannot be transparent/));
});

it("reports an absent ffmpeg, and how to install it", async () => {
  vi.stubEnv("PATH", scratch());
  vi.stubEnv("GAMEREEL_FFMPEG", "");
  await expect(FORMATS.mp4.check(gauge())).rejects.toThrow(/not on PATH.*apt install ffmpeg.*--ffmpeg/);
  vi.stubEnv("GAMEREEL_FFMPEG", "/no/variable");
  await expect(FORMATS.mp4.check(gauge())).rejects.toThrow("/no/variable");
  await expect(FORMATS.mp4.check(gauge({ options: { ffmpeg: "/no/setting" } }))).rejects.toThrow("/no/setting");
});

describe.skipIf(process.platform === "win32")("with a stand-in for ffmpeg", () => {
  /** It has only libx264, and begins its output before it does as `script` says. */
  function standIn(script) {
    const [tools, folder] = [scratch(), scratch()];
    const [ffmpeg, pid, path] = [join(tools, "ffmpeg"), join(tools, "pid"), join(folder, "a.mp4")];
    const lines = [
      "#!/bin/sh",
      'for last; do :; done; if [ "$last" = -encoders ]; then echo " V....D libx264 H.264"; exit; fi',
      `echo $$ > "${pid}"; echo partial > "\${last#file:}"`,
      script,
    ];
    writeFileSync(ffmpeg, lines.join("\n"), { mode: 0o755 });
    writeFileSync(path, "earlier");
    const expectNoTrace = () => {
      expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["a.mp4"], "earlier"]);
      expect(() => process.kill(Number(readFileSync(pid, "utf8")), 0)).toThrow("ESRCH");
    };
    return { reel: gauge({ options: { ffmpeg } }), path, pid, expectNoTrace };
  }

  it("names the encoder that it lacks", async () => {
    const { reel } = standIn("");
    await FORMATS.mp4.check(reel);
    await expect(FORMATS.webm.check(reel)).rejects.toThrow(/lacks the encoder libvpx-vp9/);
  });

  it.each([
    ["fails at once", "echo No space left >&2; exit 1", /failed with code 1: No space left/],
    ["fails at the end", "cat > /dev/null; exit 3", /failed with code 3/],
    ["dies", "head -c 2000000 > /dev/null; kill -9 $$", /killed by SIGKILL/],
    ["stops early", "exit 0", /stopped early/],
  ])("leaves no trace when it %s", async (_, script, message) => {
    const { reel, path, expectNoTrace } = standIn(script);
    await expect(writeAs("mp4", reel, path)).rejects.toThrow(message);
    expectNoTrace();
  });

  it("draws no further while it does not read, and ends it when the task is stopped", async () => {
    const { reel, path, pid, expectNoTrace } = standIn("exec sleep 100");
    const [stop, onProgress] = [new AbortController(), vi.fn()];
    const writing = writeAs("mp4", reel, path, { signal: stop.signal, onProgress });
    await vi.waitFor(() => expect(readFileSync(pid, "utf8")).toMatch(/\d/), 20_000);
    await sleep(300);
    expect(onProgress).toHaveBeenCalledTimes(1);
    stop.abort();
    await expect(writing).rejects.toThrow(/abort/);
    expectNoTrace();
  });
});
