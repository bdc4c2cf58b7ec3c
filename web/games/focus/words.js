import { html, nothing } from "lit-html";
import { listed, t } from "../../platform/language/texts.js";
import { cardName } from "./cards.js";
import { isTaken, seatsWith } from "./desk-model.js";
import { cardForms, reasonText, subject } from "./names.js";
import { suspects } from "./notes.js";

/** @import { FocusEvent, Reveal, Spared } from "../../generated/focus/protocol.js" */
/** @import { DeskModel, FocusDisplay } from "./types.js" */

/** @param {DeskModel} model @param {number} index A card's place in the deal. */
export function placeName({ columns, gridSize }, index) {
  if (index >= gridSize) return t("focus-at-side");
  return t("focus-in-grid", {
    row: Math.floor(index / columns) + 1,
    column: (index % columns) + 1,
  });
}

/** Who took whose secret. @param {FocusDisplay} display @param {Omit<Spared, "picks">} taken */
function secretTaken(display, { seat, owner, card }) {
  const took = t("focus-event-take", { ...subject(display, seat), ...cardForms([card]) });
  return `${took} ${t("focus-was-secret", subject(display, owner))}`;
}

/** A partner's slip stays told until this seat has picked, as the partner picks again at once. @param {FocusDisplay} display @param {string} seat */
export function partnerSlips({ log, name }, seat) {
  const since = log.findLastIndex((e) => e.kind === "deal" || ("seat" in e && e.seat === seat));
  return log
    .slice(since + 1)
    .flatMap((e) =>
      e.kind === "spared"
        ? t("focus-partner-slipped", { name: name(e.seat), ...cardForms([e.card]) })
        : [],
    );
}

/** Just after a second chance: which clue pointed to the card. @param {FocusDisplay} display */
export function whyWrong(display) {
  const event = display.log.at(-1);
  if (event?.kind !== "spared") return "";
  if (event.owner === event.seat) return t("focus-wrong-own");
  const tell = display.frame.tells.find(({ secret }) => secret === event.card);
  if (!tell) return t("focus-wrong-unlucky");
  return `${t("focus-wrong-clue", cardForms([tell.card]))} ${reasonText(tell)}`;
}

/** @param {FocusDisplay} display @param {Reveal} reveal */
function verdict(display, { ending, right, secrets, clues }) {
  if (ending === "cleared") return t("focus-cleared");
  if (ending === "secret-taken") {
    const [lost] = Object.values(secrets)
      .flat()
      .filter((card) => seatsWith(clues, card).length);
    const [[seat], [owner]] = [seatsWith(clues, lost), seatsWith(secrets, lost)];
    return `${t("focus-oh-no")} ${secretTaken(display, { seat, owner, card: lost })}`;
  }
  const [finder = ""] = right;
  if (right.length === 1) return t("focus-one-right", subject(display, finder));
  return right.length ? t("focus-both-right") : t("focus-none-right");
}

/** @param {FocusDisplay} display @param {DeskModel["secrets"]} secrets */
const secretLines = (display, secrets) =>
  Object.entries(secrets).map(([seat, cards]) =>
    t("focus-secret-of", { name: display.name(seat), ...cardForms(cards) }),
  );

/** @param {FocusDisplay} display @param {FocusEvent} event */
export function narrate(display, event) {
  if (event.kind === "deal") {
    const starter = subject(display, event.starter);
    const start = t("focus-event-start", starter);
    return display.view.rounds > 1
      ? `${t("focus-round", { round: event.round })}. ${start}`
      : start;
  }
  if (event.kind === "reveal") {
    const points = display.view.rounds > 1 ? t("focus-points-won", { score: event.score }) : "";
    return `${verdict(display, event)} ${points}`.trim();
  }
  if (event.kind === "spared") return `${secretTaken(display, event)} ${t("focus-put-back")}`;
  const cards = cardForms(event.kind === "take" ? [event.card] : []);
  return t(`focus-event-${event.kind}`, { ...subject(display, event.seat), ...cards });
}

/** The two secrets of the round just ended. @param {FocusDisplay} display */
export const revealText = (display) =>
  secretLines(display, display.view.last_round?.secrets ?? {}).join(" ");

/** @param {FocusDisplay} display @param {DeskModel} model */
export function words(display, model) {
  const { view, screen } = display;
  const { columns, gridSize } = model;
  /** @param {number} card */
  const cell = (card) => (isTaken(model, card) ? t("focus-gap") : cardName(card));
  const lines = [...Array(columns).keys()];
  const rows = lines.map(
    (row) => html`
      <tr>
        <th scope="row">${row + 1}</th>
        ${model.dealt.slice(row * columns, (row + 1) * columns).map((c) => html`<td>${cell(c)}</td>`)}
      </tr>`,
  );
  const guesses = Object.entries(model.reveal?.guesses ?? {})
    .filter(([, cards]) => cards.length)
    .map(([seat, cards]) => t("focus-guess-of", { name: display.name(seat), ...cardForms(cards) }));
  const marked = suspects(screen).filter((card) => !isTaken(model, card));
  const facts = [
    status(display),
    ...(view.raised_by ? [t("focus-event-raise", subject(display, view.raised_by))] : []),
    ...(view.refused_by ? [t("focus-only-refuser", { name: display.name(view.refused_by) })] : []),
    ...(model.reveal || screen.all_views ? secretLines(display, model.secrets) : []),
    ...(model.reveal ? [] : display.frame.spared).map(({ owner, card }) =>
      t("focus-known-secret", { name: display.name(owner), ...cardForms([card]) }),
    ),
    ...(marked.length ? [t("focus-suspects", cardForms(marked))] : []),
    ...guesses,
  ];
  return html`
    ${facts.map((fact) => html`<p>${fact}</p>`)}
    <table>
      <caption>${t("focus-grid")}</caption>
      <tr><td></td>${lines.map((column) => html`<th scope="col">${column + 1}</th>`)}</tr>
      ${rows}
    </table>
    <h3>${t("focus-side")}</h3>
    <p>${listed(model.dealt.slice(gridSize).map(cell))}</p>
    ${screen.players.map(({ seat }) => {
      const clues = model.clues[seat] ?? [];
      return html`
        <h3>${t("focus-clues-of", { name: display.name(seat) })}</h3>
        ${clues.length ? html`<ol>${clues.map((c) => html`<li>${cardName(c)}</li>`)}</ol>` : nothing}
        ${clues.length ? nothing : html`<p>${t("focus-no-clues")}</p>`}`;
    })}`;
}

/** The round and the points so far. @param {FocusDisplay} display */
export function status({ view, screen, frame }) {
  if (view.chances_left !== undefined && view.rounds === 1) {
    const { casebook } = view.options;
    if (view.outcome && casebook) return t(`focus-case-${casebook}`);
    if (!view.outcome) return t("focus-chances-left", { count: view.chances_left });
  }
  if (view.rounds === 1) return t("focus-cards-left", { count: view.cards_left });
  const score = view.scores.reduce((sum, points) => sum + points, 0);
  const round = screen.result ? view.scores.length : view.round;
  if (frame.day) return t("focus-day-status", { round, rounds: view.rounds });
  return t("focus-status", { round, rounds: view.rounds, score });
}
