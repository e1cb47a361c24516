/** Resolves once the browser has painted its next frame, so that work which can wait does not delay that. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
