import type { FastifyRequest } from 'fastify';

const bodies = new WeakMap<FastifyRequest, string>();

export const keepRawBody = (request: FastifyRequest, body: string): void => void bodies.set(request, body);

/** A JSON body as it was sent, which is what a webhook's signature covers. */
export const rawBodyOf = (request: FastifyRequest): string => bodies.get(request) ?? '';
