import { migrations } from './migrations';
import { businessModules } from './modules';
import type { Module } from './platform';
import type { Config } from './platform/config';
import type { Clock } from './platform/context';
import { platformModule } from './platform/platform-module';
import { type Platform, startPlatform } from './platform/start-platform';

export const modules: Module[] = [platformModule, ...businessModules];

/** The whole API on an open, migrated store. */
export function openPrecinct(
  config: Config,
  clock: Clock = () => new Date(),
  options?: { migrates: boolean },
): Promise<Platform> {
  return startPlatform({ config, clock, migrations, modules, ...options });
}
