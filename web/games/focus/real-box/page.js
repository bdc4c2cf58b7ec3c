import { part } from "../../../platform/prose-page.js";
import { NOTES, startBoxPage } from "../../../platform/real-box/page.js";
import { migrate } from "../../../platform/storage/migration.js";
import { startScorePad } from "./score-pad.js";
import { showSecretDraw } from "./secret-draw.js";

await startBoxPage("focus", (code) => [import(`./texts/${code}/real-box.ftl`)]);
for (const id of ["score-pad", "secret-draw"]) {
  await migrate(id, (old) => NOTES.change(id, (now) => ({ ...old, ...now })));
}
startScorePad();
showSecretDraw(part("secret-draw"));
