import { part } from "../../../platform/prose-page.js";
import { startBoxPage } from "../../../platform/real-box/page.js";
import { showDie } from "./die.js";

startBoxPage((code) => [import(`./texts/${code}/real-box.ftl`)]).then(() =>
  showDie(part("rolled-die")),
);
