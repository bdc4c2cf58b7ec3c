import { html, nothing } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { icon } from "../../platform/ui/icons.js";
import { svgUrl } from "../../table/canvas/pictures.js";
import { confirmButtons, continueButton, offerButton } from "../../table/view/buttons.js";
import { colourOf, PORTRAITS, partner } from "./detectives.js";
import { cardForms, subject } from "./names.js";
import { mayTakeNotes, suspects } from "./notes.js";
import { partnerSlips, revealText, whyWrong } from "./words.js";

/** @import { FocusFacts } from "../../generated/focus/protocol.js" */
/** @import { FocusDisplay, Noting } from "./types.js" */

/** @param {FocusDisplay} display */
const choosesOwnSecret = ({ chosen }) => Boolean(chosen?.facts.own_secret);

/** @param {FocusDisplay} display @param {FocusFacts["kind"]} kind */
const offersOf = ({ offers }, kind) => offers.filter(({ facts }) => facts.kind === kind);

/** A secret is spoken only on request. @param {FocusDisplay} display */
function secretButton({ view, dispatch }) {
  const sentence = () => t("focus-secret-is", cardForms(view.secrets));
  if (!view.secrets.length) return nothing;
  return html`
    <button @click=${() => dispatch({ type: "say", sentence })}>
      ${icon("sound")}${t("focus-my-card", { count: view.secrets.length })}
    </button>`;
}

/** @param {FocusDisplay} display @param {Noting} noting */
function notesButton({ screen }, { isOn, toggle }) {
  if (!mayTakeNotes(screen)) return nothing;
  return html`
    <button class=${isOn ? "primary" : ""} data-notes aria-pressed=${isOn} @click=${toggle}>
      <b class="note-mark" aria-hidden="true">?</b>${isOn ? t("focus-notes-done") : t("focus-notes")}
    </button>`;
}

/** On the open table that two people share. @param {FocusDisplay} display @param {string} seat */
function ownButtons(display, seat) {
  const { screen, dispatch } = display;
  const raise = offersOf(display, "raise").find((offer) => offer.seat === seat);
  /** @param {"eye" | "hand"} picture @param {string} label */
  const face = (picture, label) => html`
    <img src=${svgUrl(PORTRAITS[seat])} alt=${display.name(seat)} />${icon(picture)}
    <span class="label">${label}</span>`;
  const place = screen.players.findIndex((player) => player.seat === seat);
  return html`
    <div class="own-buttons" .style=${`order:${place};--seat:${colourOf(seat)}`}>
      <button data-peek=${seat} @click=${() => dispatch({ type: "peek", seat })}>
        ${face("eye", t("focus-my-card", { count: display.view.options.secrets }))}
      </button>
      ${raise ? offerButton(display, raise, face("hand", t("focus-raise-short"))) : nothing}
    </div>`;
}

/** @param {FocusDisplay} display @param {Noting} noting */
export function controls(display, noting) {
  const { screen, mode, chosen, dispatch } = display;
  if (mode.name === "result") return continueButton(display, t("focus-next-round"));
  if (mode.name === "over") return nothing;
  if (noting.isOn) return notesButton(display, noting);
  if (chosen?.whole && choosesOwnSecret(display)) {
    const isForgiven = chosen.facts.kind === "point" || display.view.chances_left;
    const label = isForgiven ? t("focus-choose-anyway") : t("focus-take-anyway");
    // The usual place of Confirm now backs out, so that habit cannot lose the game.
    return html`
      ${continueButton(display, label, "confirm", "quiet")}
      <button class="primary" data-focus @click=${() => dispatch({ type: "cancel" })}>
        ${t("cancel")}
      </button>`;
  }
  if (chosen) {
    return confirmButtons(
      display,
      chosen.facts.kind === "point" ? t("focus-point") : t("focus-take"),
    );
  }
  if (screen.secret && screen.secret.purpose !== "move") {
    const notes = screen.secret.purpose === "peek" ? notesButton(display, noting) : nothing;
    return html`${secretButton(display)}${notes}${continueButton(display, t("focus-got-it"))}`;
  }
  const [[accept], [refuse], [raise]] = /** @type {const} */ (["accept", "refuse", "raise"]).map(
    (kind) => offersOf(display, kind),
  );
  if (accept) {
    return html`
      ${offerButton(display, refuse, t("focus-refuse"))}
      ${offerButton(display, accept, t("focus-accept"), "primary")}`;
  }
  // Programs are promised that the player on turn comes first.
  const onTurnFirst = [...screen.may_peek].sort(
    (a, b) => Number(b === screen.actor) - Number(a === screen.actor),
  );
  if (onTurnFirst.length) return onTurnFirst.map((seat) => ownButtons(display, seat));
  return html`
    ${secretButton(display)} ${notesButton(display, noting)}
    ${raise ? offerButton(display, raise, html`${icon("hand")}${t("focus-raise")}`) : nothing}`;
}

/** On another device, the partner may play on while this one shows the result. @param {FocusDisplay} display */
function partnerStarted({ view, log, name }) {
  const later = view.log.slice(log.length).find((event) => "seat" in event);
  return later ? t("focus-partner-started", { name: name(later.seat) }) : "";
}

/** @param {FocusDisplay} display */
export function prompt(display) {
  const { screen, view, mode, chosen } = display;
  const seat = screen.secret?.seat ?? screen.actor;
  const other = { name: display.name(partner(display, seat ?? "")), count: view.options.secrets };
  if (screen.result) return `${revealText(display)} ${partnerStarted(display)}`.trim();
  if (mode.name === "secret") return t("focus-briefing", other);
  if (chosen && choosesOwnSecret(display)) {
    if (chosen.facts.kind === "point") return t("focus-own-point", other);
    return view.chances_left ? t("focus-own-chance") : t("focus-own-secret");
  }
  if (chosen) {
    const cards = cardForms(chosen.facts.cards);
    if (!chosen.whole) return t("focus-point-another", cards);
    if (chosen.facts.kind === "point") return t("focus-point-sure", cards);
    const isSuspect = chosen.facts.cards.some((card) => suspects(screen).includes(card));
    return `${isSuspect ? t("focus-take-suspect") : ""} ${t("focus-take-sure", cards)}`.trim();
  }
  const refusal =
    view.refused_by && view.phase === "picking"
      ? [t("focus-refusal-stands", subject(display, view.refused_by))]
      : [];
  if (!seat) {
    const thinking = t("focus-thinking", { name: display.name(view.to_move[0] ?? "") });
    return [thinking, ...refusal].join(" ");
  }
  if (view.phase === "answering") return t("focus-ask-answer");
  if (view.phase === "pointing") return t("focus-ask-point", other);
  // The guided match says it in its lesson.
  if (whyWrong(display) && !display.lesson)
    return `${whyWrong(display)} ${t("focus-take-another")}`;
  const take =
    view.rounds > 1
      ? t("focus-ask-take", other)
      : t("focus-ask-clear", { ...other, count: display.frame.to_clear });
  const isFrameNews = view.secrets.length && view.round === 1 && !display.parameters.tutorial;
  const side = isFrameNews ? t("focus-ask-side-framed", other) : t("focus-ask-side", other);
  return [
    ...(screen.viewer ? partnerSlips(display, seat) : []),
    view.clues[seat]?.length ? take : side,
    ...refusal,
  ].join(" ");
}
