import sharp from 'sharp';

async function png(name: string, [width, height]: [number, number], shapes: string): Promise<File> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return new File([new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer())], name);
}

export const signature = (): Promise<File> =>
  png(
    'signature.png',
    [300, 100],
    '<path d="M20 70c30-70 40-50 25 0s40-60 45-20 25-25 35-5 20-20 40 0 50-10 110-12" fill="none" stroke="#1c2b4a" stroke-width="3"/>',
  );

/** A drawing of a pump set, in place of a photo. */
export const pumpPicture = (): Promise<File> =>
  png(
    'pump-set.png',
    [480, 360],
    `<rect width="480" height="360" fill="#dfe3e6"/><rect y="280" width="480" height="80" fill="#a9b0b6"/>
    <rect x="70" y="262" width="340" height="22" fill="#4a525a"/><rect x="90" y="170" width="150" height="92" rx="14" fill="#2f6690"/>
    <rect x="240" y="206" width="50" height="20" fill="#7b848c"/><circle cx="335" cy="214" r="50" fill="#3a7d6b"/>
    <path d="M335 170V60h145M380 214h100" fill="none" stroke="#3a7d6b" stroke-width="28"/><circle cx="300" cy="100" r="18" fill="#fff" stroke="#4a525a" stroke-width="4"/>`,
  );

/** A drawing of a lift car's ceiling, with its fan and light panels. */
export const liftPicture = (): Promise<File> =>
  png(
    'car-ceiling.png',
    [480, 360],
    `<rect width="480" height="360" fill="#b9c0c6"/><rect x="30" y="24" width="420" height="312" fill="#d9dde1" stroke="#7b848c" stroke-width="6"/>
     <path d="M56 50h100v110H56zM324 50h100v110H324zM56 200h100v110H56z" fill="#fffbe6"/><path d="M324 200h100v110H324z" fill="#9aa1a7"/>
     <circle cx="240" cy="180" r="62" fill="#4a525a"/><path d="M240 128v104M188 180h104M203 143l74 74M277 143l-74 74" stroke="#d9dde1" stroke-width="7"/>`,
  );
