// Preloaded into a publisher, this kills it just before its change number KILL_AT_STEP to the disk.

import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let steps = 0;
for (const [owner, name] of [
  [fs, 'writeFile'],
  [fs.promises, 'writeFile'],
  [fs.promises, 'rename'],
  [fs.promises, 'rm'],
]) {
  const change = owner[name];
  owner[name] = (path, ...rest) => {
    const isChange = name !== 'rm' || fs.existsSync(path);
    if (isChange && ++steps === Number(process.env.KILL_AT_STEP))
      process.kill(process.pid, 'SIGKILL');
    return change(path, ...rest);
  };
}
syncBuiltinESMExports();
