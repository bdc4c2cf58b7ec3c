// A guest's way through live play: the welcome, the reply, the table, and the end of the link.

import { html } from "lit-html";
import { findBox } from "../../games/games.js";
import { hasText, loadTexts, t } from "../../platform/language/texts.js";
import { keepOffline } from "../../platform/offline/register.js";
import { preference, setPreference } from "../../platform/storage/preferences.js";
import { closeDialogs, confirmed } from "../../platform/ui/dialog.js";
import { onSubmit } from "../../platform/ui/fields.js";
import { notify, withdraw } from "../../platform/ui/notices.js";
import { codeView } from "./code-view.js";
import { CodeError, formatReply, invitationId, parseInvitation } from "./codes.js";
import { answer, release } from "./connection.js";
import { liveTexts } from "./entry.js";
import { GuestTable, loadGuestGame } from "./guest-table.js";
import { picture } from "./pictures.js";
import { markLink } from "./status.js";
import { stayAwake } from "./wake-lock.js";
import { showGuestPage, showWelcome } from "./welcome.js";

/** @import { Settings } from "../../platform/settings/settings.js" */
/** @import { Box } from "../../platform/types.js" */
/** @import { Invitation } from "./codes.js" */
/** @import { Link } from "./link.js" */

/** By then, a pairing that works has usually worked. */
const ADVICE_MS = 30_000;

/** Takes the invitation out of the address, and notes whether a reload breaks a link. @param {boolean} isGuest */
const markGuest = (isGuest) =>
  history.replaceState({ ...history.state, isGuest }, "", location.pathname + location.search);

/** A fresh load, which starts the Python that a guest has done without. */
function goHome() {
  markGuest(false);
  location.reload();
}

/** The page follows its address's new fragment, as it would a scanned code. */
const followPasted = onSubmit((text) => {
  location.hash = `join=${/#join=([\w-]*)/i.exec(text.replace(/\s/g, ""))?.[1] ?? ""}`;
});

export class Guest {
  #settings;
  /** Draws the present page again, unless it is the table. */
  redraw = () => {};
  /** @type {Link | null} */
  #link = null;
  /** @type {GuestTable | null} */
  #table = null;
  #letSleep = () => {};
  #isClosed = false;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /** Follow the invitation in the page's address, or say that a reload has broken the link. */
  async arrive() {
    await loadTexts(liveTexts);
    if (!location.hash) return this.#end("lost");
    try {
      await this.#welcome(parseInvitation(location.hash, release()));
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      if (error.fault === "used") return this.#refuse(() => t("live-invitation-used"));
      if (error.fault !== "release") return this.#refuse(() => t("live-invitation-damaged"));
      // If this device's offline copy is the old one, the page reloads once the new one is in.
      if (navigator.serviceWorker?.controller) keepOffline({ onStatus() {}, isIdle: () => true });
      this.#refuse(() => t("live-reply-release"));
    }
  }

  close() {
    this.#isClosed = true;
    this.#hangUp();
    markLink(null);
  }

  /** @param {() => void} draw */
  #show(draw) {
    if (this.#isClosed) return;
    this.redraw = draw;
    draw();
  }

  /** @param {Invitation} invitation */
  async #welcome(invitation) {
    const { game, seat, isReturn, endpoint } = invitation;
    const box = findBox(game);
    if (!box || (seat && !hasText(`${game}-seat-${seat}`))) throw new CodeError("damaged");
    if (preference("used-invitation") === String(invitationId(endpoint)))
      throw new CodeError("used");
    // The board is fetched now, as the player may move to a hotspot that has no internet.
    const parts = loadGuestGame(box);
    const host = invitation.host || (this.#settings.name ?? "");
    let hasJoined = false;
    /** @param {string} name */
    const join = async (name) => {
      if (hasJoined) return;
      hasJoined = true;
      this.#join(box, invitation, name, await parts);
    };
    this.#show(() => showWelcome(box, { host, seat, isReturn }, join));
    if (!this.#isClosed) markLink("waiting");
  }

  /**
   * @param {Box} box @param {Invitation} invitation @param {string} name
   * @param {Awaited<ReturnType<typeof loadGuestGame>>} parts
   */
  async #join(box, { endpoint: host }, name, parts) {
    if (this.#isClosed) return;
    const id = invitationId(host);
    try {
      const { link, endpoint } = answer(this.#settings.iceServers ?? [], host);
      this.#link = link;
      this.#table = new GuestTable(link, parts, { home: () => this.#leave() });
      this.#letSleep = stayAwake();
      link.onState = () => {
        if (link.state === "closed") return this.#refuse(() => t("live-failed"));
        link.send({ type: "hello", name });
        setPreference("used-invitation", String(id));
        markGuest(true);
        this.redraw = () => {};
        link.onState = () => this.#follow(link);
        this.#follow(link);
      };
      this.#showReply(box, formatReply(release(), { invitation: id, endpoint: await endpoint }));
    } catch {
      // A policy or an extension can switch WebRTC off.
      this.#refuse(() => t("live-unsupported"));
    }
  }

  /** @param {Box} box @param {string} reply */
  #showReply(box, reply) {
    let isLate = false;
    const draw = () =>
      showGuestPage(
        { game: box.name },
        t("live-show-code"),
        html`
          ${picture("hostScans")}
          <div class="code" data-reply=${reply}>
            ${codeView(reply, t("live-reply"), t("live-copy-code"))}
          </div>
          <p>${t("live-show-code-next")}</p>
          <details ?open=${isLate}>
            <summary>${t("live-stuck")}</summary>
            <p>${t("live-stuck-advice")}</p>
          </details>`,
      );
    this.#show(draw);
    setTimeout(() => {
      isLate = true;
      if (this.redraw === draw) this.#show(draw);
    }, ADVICE_MS);
  }

  /** @param {Link} link */
  #follow({ state }) {
    if (state === "closed") return this.#end(this.#table?.goodbye ?? "lost");
    markLink(state === "open" ? "connected" : "lost");
    if (state === "open") withdraw("link");
    else notify("link", () => t("live-host-silent"));
  }

  async #leave() {
    const isOver = document.documentElement.dataset.outcome;
    if (!isOver && !(await confirmed(t("live-leave-question"), t("live-leave")))) return;
    this.close();
    goHome();
  }

  #hangUp() {
    if (this.#link) this.#link.onState = () => {};
    this.#link?.close();
    this.#table?.close();
    this.#letSleep();
    withdraw("link");
  }

  /** @param {"lost" | "closed" | "replaced"} why */
  #end(why) {
    markLink("lost");
    this.#showTrouble(
      () => t("live-ended"),
      () => t(`live-ended-${why}`),
    );
  }

  /** @param {() => string} why */
  #refuse(why) {
    markLink(null);
    this.#showTrouble(() => t("live-cannot-join"), why);
  }

  /** @param {() => string} title @param {() => string} text */
  #showTrouble(title, text) {
    this.#hangUp();
    closeDialogs();
    this.#show(() =>
      showGuestPage(
        {},
        title(),
        html`
          ${picture("broken")}
          <p class="lead" role="alert">${text()}</p>
          <details>
            <summary>${t("live-paste-invitation")}</summary>
            <form @submit=${followPasted}>
              <label class="field">${t("live-new-invitation")}
                <input data-take-invitation required autocomplete="off" autocapitalize="off"
                  spellcheck="false" />
              </label>
              <button>${t("live-join")}</button>
            </form>
          </details>
          <button class="quiet" @click=${goHome}>${t("all-games")}</button>`,
      ),
    );
  }
}
