import type { Measurement } from './measurement';
import { type Outcome, Team } from '../team';

async function secondsFor(command: () => Promise<Outcome>): Promise<number> {
  const start = performance.now();
  const { succeeded, output } = await command();
  if (!succeeded) throw new Error(output);
  return (performance.now() - start) / 1000;
}

/** The whole command, from its start to the portal's answer, on a changed remote with nothing cached. */
export async function measureReleaseTime(portalUrl: string): Promise<Measurement[]> {
  const team = await Team.of('mfe-contracts', portalUrl);
  try {
    team.edit('src/remote.ts', "title: 'Contracts'", "title: 'Estate contracts'");
    return [
      {
        name: 'Build and release mfe-contracts',
        value: await secondsFor(() => team.release()),
        limit: 20,
        unit: 's',
      },
      {
        name: 'Roll it back, by command',
        value: await secondsFor(() => team.release('--rollback')),
        limit: 1,
        unit: 's',
      },
    ];
  } finally {
    team.remove();
  }
}
