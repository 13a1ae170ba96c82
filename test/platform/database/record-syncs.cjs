// Preloaded into the database's thread: notes the inode of every file that is synced.
const fs = require('node:fs');

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  fs.appendFileSync(process.env.SYNC_RECORD, `${fs.fstatSync(descriptor).ino}\n`);
};
require('node:module').syncBuiltinESMExports();
