// What teams see of a vote: their own on each offer, and everyone's turnout.

import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { icon } from "../../platform/ui/icons.js";

/** @import { AnyScreen } from "../../generated/protocol.js" */
/** @import { Display } from "../types.js" */

/** @typedef {{ screen: AnyScreen, acting: unknown }} Shown */
/** @typedef {{ seat?: string, move?: string, label: unknown } | undefined} Pressed */

/** @param {Shown} display @param {Pressed} offer */
function votesFor({ screen, acting }, offer) {
  const found = screen.votes?.offers.find((v) => v.seat === offer?.seat && v.move === offer.move);
  if (!found || acting) return null;
  return { count: found.count, own: screen.own_vote?.includes(found.move) ? "yes" : "no" };
}

/** For a button whose label hides its content. @param {Shown} display @param {Pressed} offer */
export function votesInWords(display, offer) {
  const votes = votesFor(display, offer);
  return votes ? t("votes-for", votes) : nothing;
}

/** @param {Shown} display @param {Pressed} offer */
export function voteBadge(display, offer) {
  const votes = votesFor(display, offer);
  if (!votes) return nothing;
  return html`<b class="votes" data-own=${votes.own} data-count=${votes.count}
    role="img" aria-label=${t("votes-for", votes)}>
    ${votes.own === "yes" ? icon("check") : nothing}</b>`;
}

/** @param {Display} display */
export function turnout({ screen, mode, text, picture }) {
  const teams = mode.name === "choosing" || mode.name === "waiting" ? screen.votes?.teams : [];
  const rows = teams?.map(({ seat, voted, voters }) => {
    const player = screen.players.find((each) => each.seat === seat);
    const said = t("turnout", { name: text(player?.label), voted, voters });
    return html`
      <p data-turnout=${seat} role="img" aria-label=${said}
        .style=${`--seat:${player?.colour};--voted:${voted};--voters:${voters}`}>
        <img src=${picture(player?.face ?? seat)} alt="" />${icon("check")}${voted}/${voters}
      </p>`;
  });
  return rows?.length ? html`<div class="turnout">${rows}</div>` : nothing;
}

/** On the host. It stays in its place while there is no vote to count. @param {Display} display */
export function closeVoteButton({ screen, mode, dispatch }) {
  const mayClose = screen.votes?.may_close;
  if (mayClose === undefined || (mode.name !== "choosing" && mode.name !== "waiting"))
    return nothing;
  return html`
    <button class=${screen.seats.length ? "" : "primary"} data-close-vote ?disabled=${!mayClose}
      @click=${() => dispatch({ type: "close-vote" })}>${t("close-vote")}</button>`;
}
