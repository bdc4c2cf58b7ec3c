/** A GameError of the rules. */
export class Refusal extends Error {
  /** @param {import("../generated/protocol.js").RefusalFields} fields */
  constructor({ code, message, details }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** For `catch`: hands a refusal back, and lets any other error go up. @param {unknown} error */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
