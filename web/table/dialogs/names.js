import { html } from "lit-html";
import { t } from "../../platform/language/texts.js";
import { playersAt, seatPlayers } from "../../platform/players/seats.js";
import { openDialog } from "../../platform/ui/dialog.js";
import { face, playerName } from "../../platform/ui/faces.js";
import { icon, iconButton } from "../../platform/ui/icons.js";
import { changeFaceAndName, pickPlayer } from "../../platform/ui/who.js";

/** Which player has each seat at this device. @param {import("../types.js").Display} display */
export async function openNames({ screen, dispatch }) {
  /** @param {string} seat */
  const question = (seat) => t("who-in-seat", { seat: t(`${screen.game}-seat-${seat}`) });
  /** A player who has another seat swaps with this one's. @param {string} seat */
  async function choose(seat) {
    const before = playersAt(screen);
    const player = await pickPlayer(() => question(seat), { chosen: () => before[seat]?.id });
    if (!player) return;
    const left = screen.seats.find((other) => before[other]?.id === player.id) ?? seat;
    seatPlayers(screen.id, { [left]: before[seat]?.id ?? "", [seat]: player.id });
  }
  /** @param {string} seat @param {() => void} refresh */
  function row(seat, refresh) {
    const player = playersAt(screen)[seat];
    const change = () => changeFaceAndName(player.id).then(refresh);
    return html`
      <div class="seated" role="group" aria-label=${question(seat)}>
        <button @click=${() => choose(seat).then(refresh)}>
          ${player ? face(player) : icon("plus")}
          <span><small>${question(seat)}</small> ${player && playerName(player)}</span>
        </button>
        ${player && iconButton("pencil", t("player-change"), change)}
      </div>`;
  }
  await openDialog(
    () => t("who-sits"),
    ({ close, refresh }) => html`
      ${screen.seats.map((seat) => row(seat, refresh))}
      <button class="primary" @click=${close}>${t("done")}</button>`,
  ).closed;
  const seated = playersAt(screen);
  const names = Object.fromEntries(screen.seats.map((seat) => [seat, seated[seat]?.name ?? ""]));
  dispatch({ type: "rename", names });
}
