declare module '#retrying-fs' {
  export { default } from 'stubborn-fs';
}
