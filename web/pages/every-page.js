// A kiosk stays one on the pages of prose, and goes back to its start when it is left on one.

import { isKiosk } from "../platform/address.js";
import { confine } from "../platform/kiosk/confine.js";
import { beginVisit } from "../platform/kiosk/visit.js";
import { followErasures } from "../platform/storage/device.js";

beginVisit("prose");
followErasures();
if (isKiosk) {
  const kiosk = import("../platform/kiosk/kiosk.js");
  const texts = import("../platform/prose-page.js").then((page) => page.loadPageTexts());
  confine(() => texts.then(async () => (await kiosk).refuseFile()));
  (await kiosk).runKiosk();
}
