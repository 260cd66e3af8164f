// The toolkit is archived upstream. Only this file imports it, so that it can be replaced here.

import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  type Button,
  type Checkbox,
} from '@vscode/webview-ui-toolkit';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox());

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

export function createButton(
  label: string,
  onPress: () => void,
): HTMLElement & { disabled: boolean } {
  const element = document.createElement('vscode-button') as Button;
  element.textContent = label;
  element.appearance = 'secondary';
  element.addEventListener('click', onPress);
  return element;
}
