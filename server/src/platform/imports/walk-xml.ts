import { setImmediate } from 'node:timers/promises';
import { limits } from '@precinct/shared-api';
import { SaxesParser } from 'saxes';

const CHUNK = 256 * 1024;

export type Attributes = Record<string, string | undefined>;

/** Elements are named without their prefixes. */
interface Visitor {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is that of an element without children. */
  close?: (name: string, text: string, parent: string | undefined) => void;
}

/** Reads XML that is too large to hold as a tree, and lets other requests in meanwhile. It throws on any fault. */
export async function walkXml(bytes: Buffer, { open, close }: Visitor): Promise<void> {
  const [parser, decoder] = [new SaxesParser({ position: false, xmlns: false } as const), new TextDecoder()];
  const path: string[] = [];
  let [text, chunksWithoutTag] = ['', 0];
  parser.on('opentag', ({ name, attributes }) => {
    const bare = name.slice(name.indexOf(':') + 1);
    if (path.push(bare) > limits.xmlDepth) throw new Error('The XML is nested too deep');
    [text, chunksWithoutTag] = ['', 0];
    open?.(bare, attributes);
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    close?.(name, text, path.at(-1));
  });
  for (let at = 0; at < bytes.length; at += CHUNK) {
    if (at > 0) await setImmediate();
    if (chunksWithoutTag++ > 2) throw new Error('An element of the XML is too long');
    parser.write(decoder.decode(bytes.subarray(at, at + CHUNK), { stream: true }));
  }
  parser.close();
}
