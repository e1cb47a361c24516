/** Multiples of the display's pixel ratio. Each has half the pixels of the one before. */
const SCALES = [1, 0.71, 0.5, 0.35, 0.25];
const WINDOW_FRAMES = 24;
const SLOW_FRAME_SECONDS = 1 / 45;
/** One frame time counts as better than another only when it is under this share of it. */
const CLEAR_IMPROVEMENT = 0.87;
const FIRST_RETRY_WINDOWS = 25;

/** Chooses a pixel ratio that the device can keep up with. Each change costs a canvas resize, so they are rare. */
export class DynamicResolution {
  readonly #frames = new Float32Array(WINDOW_FRAMES);
  #count = 0;
  #step = 0;
  /** The frame time before the resolution was last lowered, until it is known whether that helped. */
  #timeBeforeDrop = 0;
  /** A frame time that fewer pixels did not improve, because the display or the processor sets it. */
  #acceptedTime = 0;
  #smoothWindows = 0;
  #retryWindows = FIRST_RETRY_WINDOWS;

  ratio(displayRatio: number): number {
    return Math.max(1, displayRatio * SCALES[this.#step]);
  }

  /** Takes the seconds between two consecutive frames of play. */
  record(seconds: number, displayRatio: number): void {
    this.#frames[this.#count++] = seconds;
    if (this.#count < WINDOW_FRAMES) return;
    this.#count = 0;
    this.#adjust(this.#frameTime(), displayRatio);
  }

  /** The mean without the slowest quarter, so that a hitch counts for nothing. */
  #frameTime(): number {
    const usual = this.#frames.sort().subarray(0, WINDOW_FRAMES * 0.75);
    return usual.reduce((sum, seconds) => sum + seconds) / usual.length;
  }

  #adjust(frameTime: number, displayRatio: number): void {
    const timeBeforeDrop = this.#timeBeforeDrop;
    this.#timeBeforeDrop = 0;
    if (timeBeforeDrop && frameTime > timeBeforeDrop * CLEAR_IMPROVEMENT) {
      this.#acceptedTime = timeBeforeDrop;
      this.#step--;
    } else if (frameTime > SLOW_FRAME_SECONDS && frameTime * CLEAR_IMPROVEMENT > this.#acceptedTime) {
      this.#smoothWindows = 0;
      if (this.ratio(displayRatio) === 1 || this.#step === SCALES.length - 1) return;
      this.#timeBeforeDrop = frameTime;
      this.#step++;
    } else if (this.#step && frameTime <= SLOW_FRAME_SECONDS && ++this.#smoothWindows >= this.#retryWindows) {
      // The load may have passed. If it has not, the next try comes much later.
      this.#smoothWindows = 0;
      this.#retryWindows *= 4;
      this.#step--;
    }
  }
}
