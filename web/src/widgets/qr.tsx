/** A link as a QR code. It is black on white in either theme, as cameras expect. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../text/i18n.ts";

/** The most bytes that a QR code holds. */
const CAPACITY = 2953;

export function QrCode({ link }: { link: string | null }): VNode | null {
  const code = useMemo(
    () => (link && link.length <= CAPACITY ? encode(link, { border: 4 }) : null),
    [link],
  );
  if (!code) return null;
  const squares = code.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("share.qr")}
      viewBox={`0 0 ${code.size} ${code.size}`}
      style={{ "--modules": code.size }}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
