import { t } from "../../platform/language/texts.js";
import { storeResults, withResults } from "../../platform/players/results.js";
import {
  changeNote,
  findEntry,
  goesOnFrom,
  onShelfChange,
  readNote,
  readRecord,
  setAside,
  shelve,
} from "../../platform/storage/shelf.js";
import { notify, withdraw } from "../../platform/ui/notices.js";

/** @import { Saved } from "../../generated/protocol.js" */
/** @import { Seating } from "../../platform/players/seats.js" */
/** @import { Entry } from "../../platform/storage/shelf.js" */

/** @typedef {Pick<Entry, "key" | "record" | "memory" | "address" | "seats" | "counted" | "press">} Opened */

/** Keeps one open match on the shelf, and never writes over what another tab has put there. */
export class Autosave {
  #key;
  #address;
  #counted;
  #follow;
  #stopListening;
  /** The record that the rules' answers build on. It lags while they open another tab's. */
  #base;
  #isClosed = false;

  /** @param {Opened} entry @param {() => Promise<void>} follow */
  constructor({ key, record, memory, address, seats, counted }, follow) {
    this.record = this.#base = record;
    this.memory = memory;
    /** As the note has them. They are written again if local storage is cleared. */
    this.seats = seats;
    this.#counted = counted;
    this.#key = key;
    this.#address = address;
    this.#follow = follow;
    this.#stopListening = onShelfChange((changed) => changed === key && this.#catchUp());
  }

  /** @param {Saved} saved @returns {boolean} False if another tab's version came first. */
  save(saved) {
    const held = readRecord(this.#key);
    // An answer may come after the players have left. It must not bring back what they gave up.
    if (this.#isClosed && held === null) return false;
    const isNews = saved.record !== this.#base;
    // Two tabs may make the same moves, such as the computer's, which is no clash.
    if (held && held !== this.#base && !(isNews && goesOnFrom(saved.record, held))) {
      const hasClashed = isNews && !goesOnFrom(held, saved.record);
      const own = { seats: this.seats, counted: this.#counted, owed: [] };
      const facts = { address: this.#address, ...withResults(own, saved.screen) };
      if (hasClashed) storeResults(setAside(saved, facts));
      this.#catchUp();
      if (hasClashed) notify("other-tab", () => t("other-tab-clash"));
      return false;
    }
    const note = readNote(this.#key);
    note.seats ??= this.seats;
    note.counted ??= this.#counted;
    const after = withResults(note, saved.screen);
    this.record = this.#base = saved.record;
    this.memory = saved.memory;
    this.seats = after.seats;
    this.#counted = after.counted;
    shelve({ ...saved, key: this.#key }, { address: this.#address, ...after });
    if (after.owed.length > note.owed.length) storeResults(this.#key);
    return true;
  }

  /** @param {Seating} seats */
  seat(seats) {
    this.seats = { ...this.seats, ...seats };
    changeNote(this.#key, { seats: this.seats });
  }

  close() {
    this.#isClosed = true;
    this.#stopListening();
    withdraw("other-tab");
  }

  async #catchUp() {
    const entry = !this.#isClosed && findEntry(this.#key);
    if (!entry) return;
    this.seats = entry.seats ?? this.seats;
    if (entry.record === this.record) return;
    this.#counted = entry.counted;
    this.record = entry.record;
    this.memory = entry.memory;
    notify("other-tab", () => t("other-tab-moved"));
    // An answer that was on its way may be saved meanwhile, and the rules must end on that one.
    do {
      const followed = this.record;
      await this.#follow();
      this.#base = followed;
    } while (this.#base !== this.record && !this.#isClosed);
  }
}
