// The toolkit is archived upstream. Only this file imports it, so that it can be replaced here.

import {
  provideVSCodeDesignSystem,
  vsCodeCheckbox,
  type Checkbox,
} from '@vscode/webview-ui-toolkit';

provideVSCodeDesignSystem().register(vsCodeCheckbox());

export interface Toggle {
  readonly element: HTMLElement;
  set(state: { checked: boolean; enabled: boolean }): void;
}

export function createToggle(label: string, onToggle: (checked: boolean) => void): Toggle {
  const element = document.createElement('vscode-checkbox') as Checkbox;
  let shown = false;
  element.textContent = label;
  // The toolkit also fires this when the value is set from code.
  element.addEventListener(
    'change',
    () => element.checked !== shown && onToggle((shown = element.checked)),
  );
  return {
    element,
    set({ checked, enabled }) {
      element.checked = shown = checked;
      element.disabled = !enabled;
    },
  };
}
