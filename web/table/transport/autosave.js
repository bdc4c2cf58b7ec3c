import { t } from "../../platform/language/texts.js";
import {
  findEntry,
  onShelfChange,
  readRecord,
  setAside,
  shelve,
} from "../../platform/storage/shelf.js";
import { notify, withdraw } from "../../platform/ui/notices.js";

/** @import { Memory, Saved } from "../../generated/protocol.js" */

/** Keeps one open match on the shelf, and never writes over what another tab has put there. */
export class Autosave {
  #key;
  #address;
  #follow;
  #stopListening;
  /** The record that the rules' answers build on. It lags while they open another tab's. */
  #base;
  #isClosed = false;

  /**
   * @param {{ key: string, record: string, memory: Memory | null, address: string }} entry
   * @param {() => Promise<void>} follow
   */
  constructor({ key, record, memory, address }, follow) {
    this.record = this.#base = record;
    this.memory = memory;
    this.#key = key;
    this.#address = address;
    this.#follow = follow;
    this.#stopListening = onShelfChange((changed) => changed === key && this.#catchUp());
  }

  /** @param {Saved} saved @returns {boolean} False if another tab's version came first. */
  save(saved) {
    // An answer may come after the players have left. It must not bring back what they gave up.
    if (this.#isClosed && readRecord(this.#key) === null) return false;
    // The computer makes the same move in both tabs, which is no clash.
    if (this.#differsFrom(this.#base) && this.#differsFrom(saved.record)) {
      const hasClashed = saved.record !== this.#base;
      if (hasClashed) setAside(saved, this.#address);
      this.#catchUp();
      if (hasClashed) notify("other-tab", () => t("other-tab-clash"));
      return false;
    }
    this.record = this.#base = saved.record;
    this.memory = saved.memory;
    shelve({ ...saved, key: this.#key }, this.#address);
    return true;
  }

  close() {
    this.#isClosed = true;
    this.#stopListening();
    withdraw("other-tab");
  }

  /** Whether the shelf holds another record than this. @param {string} record */
  #differsFrom(record) {
    return (readRecord(this.#key) ?? record) !== record;
  }

  async #catchUp() {
    const entry = this.#differsFrom(this.record) && !this.#isClosed && findEntry(this.#key);
    if (!entry) return;
    this.record = entry.record;
    this.memory = entry.memory;
    notify("other-tab", () => t("other-tab-moved"));
    await this.#follow();
    this.#base = entry.record;
  }
}
