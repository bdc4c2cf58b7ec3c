// The pictures that the build draws for Focus.

import { aimPictures } from "./aim.js";
import { choicePictures } from "./choices.js";
import { FACES } from "./detectives.js";

/** @param {(name: string) => string} icon */
export default (icon) => ({ ...FACES, ...aimPictures(icon), ...choicePictures(icon) });
