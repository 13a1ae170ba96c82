// Writes the process's peak resident kilobytes to descriptor 3. getrusage would start from its parent's size.
const { readFileSync, writeSync } = require('node:fs');

process.on('exit', () => writeSync(3, /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]));
