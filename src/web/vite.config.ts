import { defineConfig, type Plugin } from "vite";

/** Puts a compressed copy beside each file, so that the server never compresses anything. */
const gzipped: Plugin = {
  name: "gzipped",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        const content = file.type === "chunk" ? file.code : file.source;
        const blob = new Blob([typeof content === "string" ? content : new Uint8Array(content)]);
        const packed = await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
        this.emitFile({ type: "asset", fileName: `${file.fileName}.gz`, source: new Uint8Array(packed) });
      }
    },
  },
};

export default defineConfig({
  // Relative, so that the page also works under a proxy's path prefix.
  base: "./",
  logLevel: "warn",
  plugins: [gzipped],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
