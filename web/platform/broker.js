// A connection to the library's MQTT broker, which mends itself. Nothing that it carries is trusted.

/** `down` is still trying, but people should be told. @typedef {"trying" | "up" | "down"} BrokerState */

const PATIENCE_MS = 6000;

/** @type {import("mqtt").IClientOptions} */
const OPTIONS = {
  // After a change of network the old socket says nothing. It is given up after 1.5 times this.
  keepalive: 2,
  connectTimeout: 3500,
  reconnectPeriod: 500,
  reconnectOnConnackError: true,
  resubscribe: false,
  queueQoSZero: false,
  timerVariant: "native",
};

export class Broker {
  /** @type {BrokerState} */
  state = "trying";
  /** @type {import("mqtt").MqttClient | undefined} */
  #client;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isClosed = false;
  #onState;

  /**
   * @param {string} address @param {string} filter The topics to hear, with at most one "+".
   * @param {(topic: string, frame: Uint8Array) => void} onFrame @param {() => void} onState
   */
  constructor(address, filter, onFrame, onState) {
    this.#onState = onState;
    this.#wait();
    this.#connect(address, filter, onFrame).catch(() => this.#enter("down"));
  }

  /** It may never arrive. @param {string} topic @param {Uint8Array} frame */
  publish(topic, frame) {
    if (this.#client?.connected) this.#client.publish(topic, /** @type {any} */ (frame));
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#client?.end(true);
  }

  /** @param {string} address @param {string} filter @param {(topic: string, frame: Uint8Array) => void} onFrame */
  async #connect(address, filter, onFrame) {
    const { default: mqtt } = await import("mqtt");
    if (this.#isClosed) return;
    const client = mqtt.connect(address, { ...OPTIONS });
    this.#client = client;
    // A broker may accept a subscription and then carry nothing, so only an echo counts.
    const askForEcho = () => this.publish(filter.replace("+", "echo"), new Uint8Array());
    client.on("connect", () => client.subscribe(filter, askForEcho));
    client.on("message", (topic, frame) => {
      this.#enter("up");
      if (frame.length) onFrame(topic, frame);
    });
    client.on("close", () => this.state === "up" && this.#wait());
    client.on("error", () => {}); // It tries again, and the timer tells people.
  }

  #wait() {
    this.#enter("trying");
    if (!this.#isClosed) this.#timer = setTimeout(() => this.#enter("down"), PATIENCE_MS);
  }

  /** @param {BrokerState} state */
  #enter(state) {
    if (state === this.state || this.#isClosed) return;
    clearTimeout(this.#timer);
    this.state = state;
    this.#onState();
  }
}
