const { accessSync, constants, statfsSync } = require('node:fs');
const { tmpdir } = require('node:os');

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 2 ** 31;

/** Where tests keep their stores: in memory if there is room, since each is some 2,000 files to copy and sync. */
exports.scratchFolder = () => {
  try {
    accessSync(IN_MEMORY, constants.W_OK);
    const { bavail, bsize } = statfsSync(IN_MEMORY);
    return bavail * bsize > ROOM_NEEDED ? IN_MEMORY : tmpdir();
  } catch {
    return tmpdir();
  }
};
