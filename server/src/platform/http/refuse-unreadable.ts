import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { limits } from '@precinct/shared-api';

const ANSWERS: Record<string, [status: number, message: string]> = {
  HPE_HEADER_OVERFLOW: [
    431,
    `The address and headers are longer than ${limits.addressBytes / 1024} KB. Use a shorter filter`,
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request took too long to arrive'],
};

/** Answers what Node could not read as a request, in the form of every other refusal. */
export function refuseUnreadable({ code }: { code: string }, socket: Socket): void {
  const [status, message] = ANSWERS[code] ?? [400, 'The request is malformed'];
  const body = JSON.stringify({ error: { message } });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'connection: close',
    'content-type: application/json',
    `content-length: ${body.length}`,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
