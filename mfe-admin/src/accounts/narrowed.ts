import type { AccessRule } from '@precinct/shared-api';

const WRITES = ['create', 'update', 'delete'] as const;

type Write = (typeof WRITES)[number];

/** A resource whose writes take less than the endpoints admit, so that a list offers only what the server will allow. */
export function narrowed<Calls extends Record<Write, AccessRule>>(
  calls: Calls,
  ruleOf: (write: Write) => AccessRule | false,
): Calls {
  const writes = WRITES.map(
    (write) =>
      [write, { ...calls[write], alsoOpenTo: [], ...(ruleOf(write) || { access: 'super-user' }) }] as const,
  );
  return { ...calls, ...Object.fromEntries(writes) };
}
