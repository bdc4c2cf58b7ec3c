import { part } from "../../../platform/prose-page.js";
import { startBoxPage } from "../../../platform/real-box/page.js";
import { showScorePad } from "./score-pad.js";
import { showSecretDraw } from "./secret-draw.js";

startBoxPage((code) => [import(`./texts/${code}/real-box.ftl`)]).then(() => {
  showScorePad(part("score-pad"));
  showSecretDraw(part("secret-draw"));
});
