import { render } from "lit-html";
import { BOXES } from "../games/games.js";
import { t } from "../platform/language/texts.js";
import { loadPageTexts, part, SITE } from "../platform/prose-page.js";
import { loadSettings } from "../platform/settings/settings.js";
import { offerFile } from "../platform/storage/files.js";
import { showHostCheck } from "./librarians/host-check.js";
import { showLinkBuilder } from "./librarians/link-builder.js";
import { showOwnAddress } from "./librarians/own-address.js";
import { SettingsForm } from "./librarians/settings-form.js";
import { showPreview } from "./librarians/settings-preview.js";
import { findMisnamed, judgeSettings, settingsInUse } from "./librarians/settings-report.js";
import { showZipButton } from "./librarians/site-zip.js";
import { verdictLines } from "./librarians/verdicts.js";
import webConfig from "./librarians/web-config.js";

/** The host's own file, not the device's last copy of it. */
const loading = loadSettings(`${SITE}settings.json`, "no-store");

async function showSettings() {
  render(
    verdictLines([{ name: "settings", hasPassed: null, text: t("librarians-reading") }]),
    part("mistakes"),
  );
  const settings = await loading;
  const isMissing = ["absent", "page"].includes(settings.source.state);
  const misnamed = isMissing ? await findMisnamed(SITE) : null;
  render(verdictLines(judgeSettings(settings, misnamed?.name)), part("mistakes"));
  // Without its host, the device uses the settings that it kept.
  const isUnanswered = ["unreachable", "refused"].includes(settings.source.state);
  const inUse = isUnanswered ? await loadSettings(`${SITE}settings.json`) : settings;
  render(settingsInUse(inUse), part("in-use"));
  nameLabel(inUse.name ?? "");

  const form = new SettingsForm(part("form"), (values) => showPreview(values, part("preview")));
  await form.fill(misnamed?.settings ?? inUse);
  showZipButton(SITE, part("zip"), {
    label: t("librarians-zip"),
    name: "ludotheque.zip",
    isMain: true,
    // Empty settings would replace those of a library that is already online.
    ownFiles: () => form.files() && (form.isEmpty ? {} : form.files()),
  });
  // What the address points to may only just have been drawn.
  if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

await loadPageTexts(
  (code) => [import(`./librarians/texts/${code}/librarians.ftl`)],
  ...BOXES.map((box) => box.texts),
);
const nameLabel = showLinkBuilder(SITE, part("builder"), part("sheet"));
showZipButton(SITE, part("update"), {
  label: t("librarians-update.button"),
  name: "ludotheque-update.zip",
  ownFiles: () => ({}),
});
showOwnAddress(part("own-address"));
part("web-config").addEventListener("click", () =>
  offerFile("web.config", new Blob([webConfig], { type: "application/octet-stream" })),
);
await showSettings();
// Last, because it downloads the whole site.
await showHostCheck(SITE, part("checks"), part("checking"));
