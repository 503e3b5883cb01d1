// The entry point of a scene's process. Loading the library's entry lets a script scene import "gamereel".
import { check, playAll, render } from "./index.js";
import { checkPreview, preloadPreview, previewData } from "./run/preview/data.js";
import { parametersOf } from "./run/read/load.js";
import { filesOf } from "./run/render.js";
import { serve } from "./run/runner/child.js";

serve({ render, check, playAll, filesOf, parametersOf, previewData, checkPreview });
if (process.argv.includes("--preload")) await preloadPreview();
