// Runs in the page, and measures screenshots for probe.js.
{
  async function decode(base64) {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d', {
      willReadFrequently: true,
    });
    context.drawImage(picture, 0, 0);
    return context;
  }

  const LINEAR = Array.from({ length: 256 }, (_, value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  /** WCAG's relative luminance plus 0.05, so that the ratio of two is their contrast. */
  function luminances(picture, { left, top, width, height }) {
    const [x, y] = [Math.max(0, left), Math.max(0, top)];
    const size = [Math.min(left + width, innerWidth) - x, Math.min(top + height, innerHeight) - y];
    if (Math.min(...size) < 1) return undefined;
    const { data } = picture.getImageData(x, y, ...size);
    const at = (index) => LINEAR[data[index]];
    return Float32Array.from(
      { length: data.length / 4 },
      (_, i) => 0.2126 * at(4 * i) + 0.7152 * at(4 * i + 1) + 0.0722 * at(4 * i + 2) + 0.05,
    );
  }
  const largest = (values) => values.reduce((most, value) => Math.max(most, value), 0);
  const difference = (a, b) => largest(a.map((value, i) => Math.max(value / b[i], b[i] / value)));
  const spread = (values) => largest(values) * largest(values.map((value) => 1 / value));

  window.screenPixels = { decode, luminances, difference, spread };
}
