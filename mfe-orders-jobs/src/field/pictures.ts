import jsQR from 'jsqr';

const PHOTO_PIXELS = 2000;

async function drawn(file: File, longestSide: number): Promise<CanvasRenderingContext2D> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width = 1, height = 1] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser cannot draw');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  return pen;
}

/** A JPEG that is quick to send on one bar of signal. It fails now if the file is no picture, and not hours later. */
export async function shrunk(file: File): Promise<File> {
  const { canvas } = await drawn(file, PHOTO_PIXELS);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.82));
  if (!blob) throw new Error('The picture could not be read');
  return new File([blob], `${file.name.replace(/\.\w+$/, '')}.jpg`, { type: 'image/jpeg' });
}

/** The text of the QR code in a photo. A small copy reads best from near, and a large one from afar. */
export async function qrCodeIn(file: File): Promise<string | undefined> {
  for (const side of [600, 1200, PHOTO_PIXELS]) {
    const pen = await drawn(file, side);
    const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    const code = jsQR(data, width, height);
    if (code) return code.data;
  }
  return undefined;
}
