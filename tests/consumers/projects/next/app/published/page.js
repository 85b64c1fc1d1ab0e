import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';

// The page does not say that it is dynamic. Next.js must learn that from the clients' requests.
export default async function Page() {
  const { FOLDERS } = process.env;
  const clients = await Promise.all([
    FilterClient.open(`${FOLDERS}/FilterClient`, { cacheDir: 'cache' }),
    ShardedFilter.open(`${FOLDERS}/ShardedFilter`),
    BlocklistClient.open(`${FOLDERS}/BlocklistClient`),
  ]);
  const answers = await Promise.all(clients.map((client) => client.has('new.example')));
  return <pre id="answers">{answers.join(' ')}</pre>;
}
