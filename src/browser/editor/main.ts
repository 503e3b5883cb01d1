// The editor's entry. It builds the whole page in an empty body.

import { element } from "../dom.js";
import "./look.js";

document.body.append(element("main", {}, "gamereel"));
