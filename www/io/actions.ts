/** What Open, Share and Export do. Not part of the first load. */

import "./dialogs.css";
import "./share/share.css";

export * from "./export/save.js";
export * from "./open.js";
export { showRecent } from "./storage/RecentDialog.js";
