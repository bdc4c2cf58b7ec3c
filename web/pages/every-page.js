// A kiosk stays one on the pages of prose, and goes back to its start when it is left on one.

import { isKiosk } from "../platform/address.js";
import { beginVisit } from "../platform/kiosk/visit.js";
import { followErasures } from "../platform/storage/device.js";

beginVisit("prose");
followErasures();
if (isKiosk) {
  const [{ runKiosk }, { loadPageTexts }] = await Promise.all([
    import("../platform/kiosk/kiosk.js"),
    import("../platform/prose-page.js"),
  ]);
  runKiosk();
  await loadPageTexts();
}
