export function append<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  id: string,
  parent: HTMLElement = document.body,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { id }));
}

export function fillList(list: HTMLElement, texts: readonly string[]): void {
  list.replaceChildren(
    ...texts.map((textContent) => Object.assign(document.createElement('li'), { textContent })),
  );
}
