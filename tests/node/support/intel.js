// STIX and MISP documents, built by hand.

let count = 0;
const newUuid = () => `${(++count).toString(16).padStart(8, '0')}-0000-4000-8000-000000000000`;

export const stixObject = (type, members) => ({ type, id: `${type}--${newUuid()}`, ...members });

export const indicator = (pattern, members) =>
  stixObject('indicator', { modified: '2020-01-01T00:00:00.000Z', pattern, ...members });

export const domainIndicator = (name, members) =>
  indicator(`[domain-name:value = '${name}']`, members);

export const bundle = (...objects) => stixObject('bundle', { objects });

export const attribute = (type, value, members) => ({
  uuid: newUuid(),
  type,
  value,
  to_ids: true,
  ...members,
});

export const event = (attributes, members) => ({
  Event: { uuid: newUuid(), info: 'A campaign', Attribute: attributes, ...members },
});
