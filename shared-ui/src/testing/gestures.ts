import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';

/** It may pick any file, as a person can by dropping one or by choosing "All files". */
export const user = userEvent.setup({ applyAccept: false, pointerEventsCheck: 0, skipHover: true });

export async function press(button: string | RegExp, inside: HTMLElement = document.body): Promise<void> {
  await user.click(await within(inside).findByRole('button', { name: button }));
}

/** Replaces what a field holds in one go, which is far quicker than typing it. */
export async function fillIn(label: string, text: string): Promise<void> {
  await user.clear(await screen.findByLabelText(label));
  await user.paste(text);
}

/** Opens a select and clicks an option. A long antd select gives the `option` role only to hidden copies. */
export async function choose(label: string, option: string): Promise<void> {
  await user.click(await screen.findByLabelText(label));
  await user.click(await screen.findByText(option, { selector: '.ant-select-item-option *' }));
}
