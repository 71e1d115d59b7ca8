/** JSON behind a checksum, for what the board reads back without the engine there to check it. */

/** `context` is covered by the checksum but not stored: the value is good only beside it. */
export function withChecksum(value: object, context = ""): string {
  const json = JSON.stringify(value);
  return `${checksum(context + json)}${json}`;
}

export function readChecked<T>(text: string | null, context = ""): T | null {
  const json = text?.slice(8) ?? "";
  return text?.startsWith(checksum(context + json)) && json ? JSON.parse(json) : null;
}

/** FNV-1a, as eight hexadecimal digits. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
