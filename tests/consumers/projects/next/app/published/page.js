import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';

// The page does not say that it is dynamic. Next.js must learn that from the clients' requests.
export default async function Page() {
  const open = (Client, options) => Client.open(`${process.env.FOLDERS}/${Client.name}`, options);
  const clients = await Promise.all([
    open(FilterClient, { cacheDir: 'cache' }),
    open(ShardedFilter),
    open(BlocklistClient),
  ]);
  const answers = await Promise.all(clients.map((client) => client.has('new.example')));
  return <pre id="answers">{answers.join(' ')}</pre>;
}
