declare function refuse(): never;
export { refuse as diskCache, refuse as diskReader, refuse as fileUrlOf };
