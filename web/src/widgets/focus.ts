/** Never scrolls: in a frame, that would move the host's page. */
export function focus(selector: string, within: ParentNode | null = document): void {
  within?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

export function focusBoard(): void {
  focus("[data-entry], [data-keys], [data-outcome]");
}
