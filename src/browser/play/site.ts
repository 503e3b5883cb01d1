// The script that a whole site shares. It plays every game, and the data files of every earlier release.
import { PAGE_LIBRARY } from "../../formats/page/playable/library.js";
import { GAMES } from "../../games/registry.js";
import { LANGUAGES, wordsFor } from "../../locales/index.js";
import { run } from "./main.js";

run({
  games: GAMES,
  library: PAGE_LIBRARY,
  completed({ words, ...data }) {
    const language = LANGUAGES.find((code) => code === words.language.split("-")[0]);
    const { catalogue, grammar } = wordsFor(GAMES, { language }).data;
    return { ...data, words: { grammar, ...words, catalogue: { ...catalogue, ...words.catalogue } } };
  },
});
