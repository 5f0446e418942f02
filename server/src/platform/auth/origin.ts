import Bowser from 'bowser';
import type { FastifyRequest } from 'fastify';

/** Where a sign-in comes from. */
export interface Origin {
  ip: string;
  device: string;
}

export function originOf({ ip, headers }: FastifyRequest): Origin {
  const agent = headers['user-agent']?.slice(0, 300);
  const parsed = agent ? Bowser.parse(agent) : undefined;
  const device = [parsed?.browser.name, parsed?.os.name].filter(Boolean).join(' on ');
  return { ip, device: device.slice(0, 80) || 'Unknown device' };
}
