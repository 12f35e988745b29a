import jsQR from "jsqr";

/** The text of a QR code on the page. */
export async function scan(code) {
  const { pixels, side } = await code.evaluate(async (svg) => {
    const side = 4 * svg.viewBox.baseVal.width;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(image, 0, 0, side, side);
    return { side, pixels: canvas.getImageData(0, 0, side, side).data };
  });
  return jsQR(pixels, side, side).data;
}
