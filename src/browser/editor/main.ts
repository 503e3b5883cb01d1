// The editor's entry. It builds the whole page in an empty body.

import { element } from "../dom.js";
import { attachedFiles } from "./attached.js";
import { acceptDrops } from "./dropping.js";
import { Library } from "./library.js";
import { complain } from "./notices.js";
import { Page } from "./page.js";
import { SceneList, showKeeping } from "./scene-list.js";

/** Fills the page from this browser: a link, the user's own scenes, or an example. */
async function startLibrary(page: Page): Promise<void> {
  const library = new Library(page);
  const gallery = element("section", { class: "gallery" });
  const list = new SceneList(library);
  page.tabs.add("Examples", gallery, async () => {
    const { fillGallery } = await import("./gallery.js");
    if (gallery.childElementCount === 0) fillGallery(gallery, library);
  });
  page.tabs.add("Edit", page.editing);
  page.tabs.add("Your scenes", list.element, async () => list.update());
  page.divider.prepend(attachedFiles(library));
  showKeeping(library);
  acceptDrops(library);
  // A link that is pasted into this tab's address bar loads no page.
  addEventListener("popstate", async () => (await library.openAddress()) && page.tabs.select(page.editing));

  if (await library.openAddress()) return page.tabs.select(page.editing);
  const latest = library.store.all().find(({ deleted }) => !deleted);
  if (latest) library.open(latest);
  else library.show((await import("./gallery.js")).firstExample());
  page.tabs.select(latest ? page.editing : gallery);
}

async function start(page: Page): Promise<void> {
  if (!document.body.hasAttribute("data-preview")) return startLibrary(page);
  const { Follower } = await import("./follow.js");
  new Follower(page).listen();
}

start(new Page()).catch(complain);
