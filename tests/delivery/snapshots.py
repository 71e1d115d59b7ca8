"""Scripts that look at the snapshot of Python's memory, and spoil it, in any browser."""

#: What each worker of this page load did first: "restoring", or else "ready" or "failed".
STARTS = "() => workers.map(({ heard }) => heard[0]?.type)"
FIND = """const cache = await caches.open((await caches.keys())[0]);
const key = (await cache.keys()).find(({ url }) => url.endsWith("?snapshot"));
const copy = key && (await cache.match(key));
const headers = new Headers(copy?.headers);
let bytes = copy && new Uint8Array(await copy.arrayBuffer());
const digest = async () => new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();"""
#: Whether it is there, undamaged, and of this build.
IS_SOUND = f"""async () => {{
  {FIND}
  const isOurs = Boolean(copy) && headers.get("Copy-Stamp").startsWith("http");
  return isOurs && (await digest()) === headers.get("Copy-Digest");
}}"""
#: Whether the last restoring has been noted as a success.
IS_PROVEN = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find(({ url }) => url.endsWith("?attempts"));
  const tally = key && (await cache.match(key));
  return (await tally?.text()) === "\\0";
}"""
#: An opening for a worker. Pyodide decodes the snapshot's header as it restores.
HANG = """{
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (...input) {
    const text = decode.apply(this, input);
    while (text.includes("hiwireKeys"));
    return text;
  };
}"""


def spoiling(change):
    return f"""async () => {{
      {FIND}
      {change};
      await cache.put(key, new Response(bytes, {{ headers }}));
    }}"""


DAMAGE = spoiling("bytes[bytes.length >> 1] ^= 1")
CUT_SHORT = spoiling("bytes = bytes.slice(0, bytes.length >> 1)")
RESTAMP = spoiling("headers.set('Copy-Stamp', 'another build')")
#: It passes the checksum, and Python crashes on it.
POISON = spoiling("bytes.fill(0, 2 ** 16); headers.set('Copy-Digest', await digest())")
