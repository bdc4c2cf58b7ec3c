import { part } from "../../../platform/prose-page.js";
import { startBoxPage } from "../../../platform/real-box/page.js";
import { showDie } from "./die.js";

await startBoxPage("spiderwick", (code) => [import(`./texts/${code}/real-box.ftl`)]);
showDie(part("rolled-die"));
