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

/** The first block of that name, once all of it is parsed. */
async function nextBlock(name: string): Promise<Element> {
  for (;;) {
    const block = document.querySelector(`script[data-part="${name}"]`);
    // The parser may still be adding to a block until something follows it.
    if (block?.nextSibling) return block;
    if (document.readyState !== "loading") throw new Error(`The file ends before ${name} does`);
    await parserMoves();
  }
}

/** A text, which is one block and may be read again. */
export async function payloadBlock(name: string): Promise<Bytes> {
  return decode((await nextBlock(name)).textContent);
}

async function collect(asset: Asset, onArrival: (soFar: Bytes) => void): Promise<Bytes> {
  const bytes = new Uint8Array(asset.packedSize);
  for (let length = 0; length < bytes.length; ) {
    const block = await nextBlock(asset.part);
    const chunk = decode(block.textContent);
    block.remove();
    bytes.set(chunk, length);
    length += chunk.length;
    onArrival(bytes.subarray(0, length));
  }
  return bytes;
}

export function payloadSource(): Source {
  // Blocks are consumed as they are read, so each part is collected only once.
  const reads = new Map<Asset, Promise<Bytes>>();
  const whole = new Set<Asset>();
  // Damage may show before the rest of its part has been read.
  let damaged = false;
  return {
    fault: "incomplete",
    async read(asset, _signal, onArrival) {
      const read = reads.get(asset) ?? collect(asset, onArrival);
      reads.set(asset, read);
      const bytes = await read;
      whole.add(asset);
      return bytes;
    },
    forget() {
      damaged = true;
    },
    needsReload: async () => damaged || whole.size < reads.size,
  };
}
