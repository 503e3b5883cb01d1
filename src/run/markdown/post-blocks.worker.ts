import * as host from "#host";
import { drawShare, type Queue } from "./threads.js";

await host.serve(async (queue: Queue) => () => drawShare(queue, {}));
