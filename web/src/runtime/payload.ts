/** The single file's source of parts: base64 blocks that follow the script, read as they are parsed. */

import type { Asset, Bytes, Source } from "./parts.ts";

function decode(base64: string): Bytes {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Bytes };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Settles when the parser has added something or has finished. */
function parserMoves(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(moved);
    function moved() {
      observer.disconnect();
      document.removeEventListener("readystatechange", moved);
      resolve();
    }
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", moved);
  });
}

async function collect(asset: Asset, onProgress: (share: number) => void): Promise<Bytes> {
  const bytes = new Uint8Array(asset.packedSize);
  let length = 0;
  while (length < bytes.length) {
    const block = document.querySelector(`script[data-part="${asset.part}"]`);
    // The parser may still be adding to a block until something follows it.
    if (block?.nextSibling) {
      const chunk = decode(block.textContent ?? "");
      block.remove();
      bytes.set(chunk, length);
      length += chunk.length;
      onProgress(length / bytes.length);
    } else if (document.readyState === "loading") {
      await parserMoves();
    } else {
      throw new Error(`The file ends before its ${asset.part} part does`);
    }
  }
  return bytes;
}

export function payloadSource(): Source {
  // Blocks are consumed as they are read, so each part is collected only once.
  const reads = new Map<Asset, Promise<Bytes>>();
  const whole = new Set<Asset>();
  return {
    fault: "incomplete",
    async read(asset, _signal, onProgress) {
      const read = reads.get(asset) ?? collect(asset, onProgress);
      reads.set(asset, read);
      const bytes = await read;
      whole.add(asset);
      return bytes;
    },
    forget: (asset) => void whole.delete(asset),
    needsReload: async () => whole.size < reads.size,
  };
}
