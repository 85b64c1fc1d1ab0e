declare module '#replace-file' {
  export const replaceFile: typeof import('./platform.js').replaceFile;
}
