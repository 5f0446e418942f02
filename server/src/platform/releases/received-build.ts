import { createHash } from 'node:crypto';
import { limits } from '@precinct/shared-api';
import {
  REMOTE_BUILD_FILE,
  REMOTE_ENTRY,
  type RemoteBuild,
  remoteBuild,
} from '@precinct/shared-api/federation';
import { unzipSync } from 'fflate';
import { ApiError, refuse } from '../errors';
import { refuseRelease } from './check-release';

export type BuildFiles = Map<string, Uint8Array>;

export const sha256 = (content: Uint8Array): string => createHash('sha256').update(content).digest('base64');

export const tooLarge = (): never =>
  refuse(
    `A release may have at most ${limits.releaseFiles} files, and ${limits.uploadBytes / 2 ** 20} MB in all`,
  );

export function parseBuild(content: Uint8Array | undefined): RemoteBuild {
  if (!content) refuse(`The release was refused. ${REMOTE_BUILD_FILE} is missing`);
  if (content.length > limits.bodyBytes)
    refuse(`${REMOTE_BUILD_FILE} is larger than ${limits.bodyBytes / 2 ** 20} MB`);
  let json: unknown;
  try {
    json = JSON.parse(Buffer.from(content).toString('utf8'));
  } catch {
    refuse(`The release was refused. ${REMOTE_BUILD_FILE} is not JSON`);
  }
  const { data, error } = remoteBuild.safeParse(json);
  refuseRelease(
    error?.issues.map(({ path, message }) => `${REMOTE_BUILD_FILE}, at ${path.join('.')}: ${message}`) ?? [],
  );
  const build = data as RemoteBuild;
  return Object.keys(build.files).length > limits.releaseFiles ? tooLarge() : build;
}

/** Whether every file that the build lists is there, and is what was built. */
export function checkFiles(build: RemoteBuild, files: BuildFiles): void {
  const listed = Object.keys(build.files);
  const missing = [...new Set([REMOTE_ENTRY, ...listed])].filter(
    (name) => !files.has(name) || !listed.includes(name),
  );
  const changed = [...files].filter(
    ([name, content]) => listed.includes(name) && sha256(content) !== build.files[name],
  );
  refuseRelease([
    ...missing.map((name) => `The file ${name} is missing`),
    ...changed.map(([name]) => `The file ${name} is not the one that was built`),
  ]);
}

/** The limits apply to the sizes that the zip declares, and nothing is unpacked beyond those. */
export function unzipBuild(bundle: Uint8Array): BuildFiles {
  let [count, bytes] = [0, 0];
  try {
    const entries = unzipSync(bundle, {
      filter({ size, originalSize }) {
        count += 1;
        bytes += Math.max(size, originalSize);
        return count > limits.releaseFiles + 1 || bytes > limits.uploadBytes ? tooLarge() : true;
      },
    });
    return new Map(Object.entries(entries));
  } catch (error) {
    throw error instanceof ApiError ? error : refuse('The bundle is not a zip file, or is damaged', 'bundle');
  }
}
