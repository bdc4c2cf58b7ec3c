export const SAMPLE_RATE = 24000;
const RINGS = 6; // After this many times `ring`, nothing more can be heard.

/**
 * One thing, struck or rubbed once or more. Times are in seconds.
 * @typedef {object} Layer
 * @property {number[]} hertz Its pitches. Each is softer and shorter than the last.
 * @property {number} rough 0 gives pure tones, and 2 a hiss.
 * @property {number} rise How long it takes to swell,
 * @property {number} ring and to fall to about a third.
 * @property {number[][]} hits Each has its start, its level, and a factor for the pitches.
 */

/** The noise is new each time, so no two steps are alike. @param {Layer[]} layers */
export function synthesise(layers) {
  const ends = layers.flatMap(({ hits, ring }) => hits.map(([start = 0]) => start + RINGS * ring));
  const samples = new Float32Array(Math.ceil(Math.max(...ends) * SAMPLE_RATE));
  for (const { hertz, rough, rise, ring, hits } of layers) {
    for (const [start = 0, level = 1, factor = 1] of hits) {
      for (const [index, pitch] of hertz.entries()) {
        const life = (ring * SAMPLE_RATE) / (index + 1);
        const part = samples.subarray(start * SAMPLE_RATE, start * SAMPLE_RATE + RINGS * life);
        const turn = (2 * Math.PI * pitch * factor) / SAMPLE_RATE;
        const fade = Math.exp(-1 / life);
        for (let n = 0, phase = 0, loudness = level / (index + 1); n < part.length; n++) {
          phase += rough ? turn + rough * (Math.random() - 0.5) : turn;
          loudness *= fade;
          part[n] += loudness * Math.min(1, n / (rise * SAMPLE_RATE)) * Math.sin(phase);
        }
      }
    }
  }
  return samples;
}
