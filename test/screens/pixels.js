// Runs in the page, and measures screenshots for probe.js.
// The loops are plain, as a callback for each byte or pixel would take most of the time.
{
  async function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d', {
      willReadFrequently: true,
    });
    context.drawImage(picture, 0, 0);
    picture.close();
    return context;
  }

  const LINEAR = Float64Array.from({ length: 256 }, (_, value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  /** WCAG's relative luminance plus 0.05, so that the ratio of two is their contrast. */
  function luminances(picture, { left, top, width, height }) {
    const [x, y] = [Math.max(0, left), Math.max(0, top)];
    const size = [Math.min(left + width, innerWidth) - x, Math.min(top + height, innerHeight) - y];
    if (Math.min(...size) < 1) return undefined;
    const { data } = picture.getImageData(x, y, ...size);
    const values = new Float32Array(data.length / 4);
    for (let i = 0; i < data.length; i += 4)
      values[i / 4] =
        0.2126 * LINEAR[data[i]] + 0.7152 * LINEAR[data[i + 1]] + 0.0722 * LINEAR[data[i + 2]] + 0.05;
    return values;
  }

  function difference(a, b) {
    let most = 0;
    for (let i = 0; i < a.length; i++) most = Math.max(most, a[i] / b[i], b[i] / a[i]);
    return most;
  }

  function spread(values) {
    let [least, most] = [Infinity, 0];
    for (let i = 0; i < values.length; i++) {
      least = Math.min(least, values[i]);
      most = Math.max(most, values[i]);
    }
    return most / least;
  }

  window.screenPixels = { decode, luminances, difference, spread };
}
