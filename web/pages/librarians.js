import { render } from "lit-html";
import { t } from "../platform/language/texts.js";
import { part } from "../platform/prose-page.js";
import { copyField } from "../platform/ui/copy.js";
import { embedLine } from "./librarians/embed-line.js";
import { showLabel } from "./librarians/label.js";
import { showLinkChoice } from "./librarians/link-choice.js";
import { beginPage, whileInView } from "./librarians/page.js";
import { SettingsForm } from "./librarians/settings-form.js";
import { readHostedSettings } from "./librarians/settings-report.js";
import { showZipButton } from "./librarians/site-zip.js";
import { verdictLines } from "./librarians/verdicts.js";
import { showWorkshopLink } from "./librarians/workshop-link.js";

await beginPage();
const form = await SettingsForm.open(part("form"), false);
showZipButton(part("zip"), t("librarians-zip"), "ludotheque.zip", () => form.files());
showLinkChoice(part("builder"), t("librarians-link"), {}, (choice) => {
  render(copyField(t("librarians-embed"), embedLine(choice)), part("embed"));
  showLabel(choice, () => form.values.name, part("code"), part("sheet"));
  showWorkshopLink(choice, part("workshop"));
});
// A link to the decks leads into the folded part of the form.
const target = document.getElementById(location.hash.slice(1));
target?.closest("details")?.setAttribute("open", "");
target?.scrollIntoView();
whileInView(async () => {
  const { settings, verdicts } = await readHostedSettings();
  form.offer(settings);
  render(verdictLines(verdicts.filter(({ hasPassed }) => hasPassed === false)), part("mistakes"));
});
