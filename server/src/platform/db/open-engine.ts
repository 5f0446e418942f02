import type { Config } from '../config';
import { openEmbedded } from './embedded-engine';
import type { Engine } from './engine';
import { openPostgres } from './postgres-engine';

export function openEngine(
  { databaseUrl, dataDir }: Config,
  onError: (error: Error) => void,
): Promise<Engine> {
  return databaseUrl ? openPostgres(databaseUrl, onError) : openEmbedded(dataDir, onError);
}
