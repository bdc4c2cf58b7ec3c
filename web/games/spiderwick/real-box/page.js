import { part } from "../../../platform/prose-page.js";
import { startBoxPage } from "../../../platform/real-box/page.js";
import { showDie } from "./die.js";

startBoxPage().then(() => showDie(part("rolled-die")));
