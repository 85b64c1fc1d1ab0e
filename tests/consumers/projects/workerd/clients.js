// Lets a test call a client that all requests share. A request is JSON: `open` or `call`, and `args`.

import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';
import { scan } from 'maybeset/scan';

const CLIENTS = { BlocklistClient, FilterClient, ShardedFilter };
let client;

async function perform({ open, call, args = [], each, leaves, waitsUntil }, context) {
  if (open) {
    const waitUntil = waitsUntil && ((work) => context.waitUntil(work));
    client = await CLIENTS[open].open(args[0], { ...args[1], waitUntil });
    return 'opened';
  }
  if (call === 'scan') return scan(client, ...args);
  const result = each ? Promise.all(each.map((key) => client[call](key))) : client[call](...args);
  if (!leaves) return result;
  // Long enough for its download to start.
  await scheduler.wait(100);
  return 'left';
}

export default {
  async fetch(request, _, context) {
    const result = await perform(await request.json(), context).catch((error) => ({
      ...error,
      message: error.message,
    }));
    return Response.json(result ?? null);
  },
};
