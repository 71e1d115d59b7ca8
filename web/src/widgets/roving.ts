/** Makes a group of buttons one tab stop, with the arrows moving inside it. */
import { useState } from "preact/hooks";

interface Roving {
  /** Attributes for the element that holds the buttons, and for the button at each index. */
  group: { onKeyDown(event: KeyboardEvent): void };
  stop(index: number): { tabIndex: number; onFocus(): void };
}

export function useRoving(count: number): Roving {
  const [current, setCurrent] = useState(0);
  return {
    group: { onKeyDown },
    stop: (index) => ({
      tabIndex: index === current % count ? 0 : -1,
      onFocus: () => setCurrent(index),
    }),
  };
}

function onKeyDown(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const to =
    from < 0 || event.altKey || event.metaKey ? undefined : neighbour(buttons, from, event.key);
  if (!to) return;
  event.preventDefault();
  to.focus({ preventScroll: true });
}

/** Up and down go by where the buttons are drawn, which depends on the size of the screen. */
function neighbour(buttons: HTMLElement[], from: number, key: string): HTMLElement | undefined {
  const index = { ArrowLeft: from - 1, ArrowRight: (from + 1) % buttons.length, Home: 0, End: -1 }[
    key
  ];
  if (index !== undefined) return buttons.at(index);
  const direction = { ArrowUp: -1, ArrowDown: 1 }[key];
  const here = buttons[from]?.getBoundingClientRect();
  if (!direction || !here) return undefined;
  const distance = (button: HTMLElement): number => {
    const { x, y } = button.getBoundingClientRect();
    return (y - here.y) * direction > here.height / 2
      ? Math.hypot(x - here.x, y - here.y)
      : Number.MAX_VALUE;
  };
  return [buttons[from] as HTMLElement, ...buttons].reduce((a, b) =>
    distance(b) < distance(a) ? b : a,
  );
}
