import { type BlocklistClient, BloomFilter, StaticFilter } from 'maybeset';
import { type GuardStatus, readWarning, startGuard } from 'maybeset/extension';
import { fileStore, type Publication, publish } from 'maybeset/node';
import { StaticFilter as Reader } from 'maybeset/reader';
import { type ScannedLink, scan } from 'maybeset/scan';
import { SeenServer } from 'maybeset/server';

using filter = new BloomFilter({ capacity: 1 });
export const isNew: boolean = filter.add('ada');
export const answers: Uint8Array = Reader.fromBytes(StaticFilter.build([1]).toBytes()).hasMany([1]);
// @ts-expect-error a bare string is one key
StaticFilter.build('abc');
export const detached: Promise<StaticFilter> = Promise.resolve('').then(StaticFilter.fromJSON);
class Named extends BloomFilter {
  name = 'visitors';
}
export const name: string = new Named({ capacity: 1 }).merge(filter).clone().name;
export const published: Promise<Publication> = publish(['ada'], { out: 'site', expires: '1d' });
const histories = new SeenServer({ store: fileStore('histories'), user: async () => 7 });
export const POST: (request: Request) => Promise<Response> = histories.fetch;
startGuard({ unsigned: true, onStatus: (status: GuardStatus) => status.problems[0] });
export const lists: string[] = (await readWarning().lookup).lists;
export const links = (client: BlocklistClient): Promise<ScannedLink[]> => scan(client, 'a.example');
