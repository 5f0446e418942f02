import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file system of its own, in memory. Mounting it takes root. */
export class SmallDisk {
  constructor(readonly folder: string) {
    mkdirSync(folder);
    try {
      execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=400m', 'tmpfs', folder], { stdio: 'pipe' });
    } catch (cause) {
      throw new Error('The full-disk tests need the right to mount a tmpfs. Run them as root', { cause });
    }
  }

  fill(bytesLeft: number) {
    const { bavail, bsize } = statfsSync(this.folder);
    try {
      writeFileSync(join(this.folder, 'filler'), Buffer.alloc(bavail * bsize - bytesLeft));
    } catch (error) {
      // The server took some of the room meanwhile.
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }

  makeRoom() {
    rmSync(join(this.folder, 'filler'));
  }

  unmount() {
    execFileSync('umount', ['--lazy', this.folder]);
  }
}
