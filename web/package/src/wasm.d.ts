/** The build embeds the engine's bytes, so that no bundler or server has to find a second file. */
declare module "engine.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
