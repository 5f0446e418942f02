import { refuse } from '../errors';

const TIMEOUT_MS = 15_000;

/** Why a call failed. Node's own message for any fault of the network is "fetch failed". */
export function reasonOf(error: unknown): string {
  const { name, message, cause } = error as Error & { cause?: { code?: string; message?: string } };
  if (name === 'TimeoutError') return 'It took too long to answer';
  return message === 'fetch failed' ? cause?.message || cause?.code || message : message;
}

/** Calls another service, outside any transaction. It follows no redirect, which could carry a secret elsewhere. */
export async function callOut(url: string | URL, request: RequestInit = {}): Promise<Response> {
  try {
    return await fetch(url, { ...request, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    return refuse(`${new URL(url).host} cannot be reached: ${reasonOf(error)}`);
  }
}

/** The body, unless it is longer than this. */
export async function bodyOf({ body, url }: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`It is larger than ${maxBytes / 2 ** 20} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    refuse(`The answer of ${new URL(url).host} could not be read. ${reasonOf(error)}`);
  }
  return Buffer.concat(chunks);
}

/** For an address that is sent a secret. */
export function requireEncrypted(address: string, field: string): void {
  const { protocol, hostname } = new URL(address);
  if (protocol !== 'https:' && !['127.0.0.1', 'localhost', '[::1]'].includes(hostname))
    refuse('Enter an address that starts with https://', field);
}
