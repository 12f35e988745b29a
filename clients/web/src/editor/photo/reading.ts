// Turns a photograph, as a phone saves it, into a picture small enough to keep in a scenario file.

/** In pixels. It is enough to trace from, and to read the names on a map. */
const LONGEST_SIDE = 2400;
/** Of the data URL. It is well inside the server's limit. */
const MOST_CHARACTERS = 2_000_000;
/** In pixels, each way. Even as a PNG it is well inside the limit for a piece's picture. */
const TOKEN_SIDE = 192;
const QUALITY = 0.82;

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  const context = canvas.getContext("2d");
  if (context === null) {
    throw new Error("This browser cannot scale pictures down.");
  }
  context.imageSmoothingQuality = "high";
  return context;
}

function encoded(bitmap: ImageBitmap, longest: number): string {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const context = canvasOf(bitmap.width * scale, bitmap.height * scale);
  const { canvas } = context;
  // JPEG would make a clear background black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const image = canvas.toDataURL("image/jpeg", QUALITY);
  return image.length > MOST_CHARACTERS ? encoded(bitmap, Math.max(canvas.width, canvas.height) * 0.75) : image;
}

export interface Photo {
  /** A data URL. */
  image: string;
  /** Its height as a share of its width. */
  aspect: number;
}

/** It is always drawn afresh, which stands it upright and drops the camera's note of where it was taken. */
async function redrawn<Result>(file: File, draw: (bitmap: ImageBitmap) => Result): Promise<Result> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`“${file.name}” is not a picture that this browser can read. Save it as JPEG, PNG or WebP.`);
  });
  try {
    return draw(bitmap);
  } finally {
    bitmap.close();
  }
}

export function readPicture(file: File): Promise<Photo> {
  return redrawn(file, (bitmap) => ({ image: encoded(bitmap, LONGEST_SIDE), aspect: bitmap.height / bitmap.width }));
}

/** The square in its middle, as a data URL for a piece to wear. A browser that cannot write WebP gives a PNG. */
export function readToken(file: File): Promise<string> {
  return redrawn(file, (bitmap) => {
    const { width, height } = bitmap;
    const side = Math.min(width, height);
    const context = canvasOf(TOKEN_SIDE, TOKEN_SIDE);
    context.drawImage(bitmap, (width - side) / 2, (height - side) / 2, side, side, 0, 0, TOKEN_SIDE, TOKEN_SIDE);
    return context.canvas.toDataURL("image/webp", QUALITY);
  });
}
