/** The label on screen of the field at an input's path. antd builds a control's id from its form's name and that path. */
export function fieldLabel(formName: string, path: string): string | undefined {
  const id = `${formName}_${path.replaceAll('.', '_')}`;
  const label = [...document.querySelectorAll('label')].find(({ htmlFor }) => htmlFor === id);
  const text = label?.textContent ?? document.getElementById(id)?.getAttribute('aria-label');
  // An item of a list goes by the list's label, if it has none of its own.
  return text ?? (/\.\d+$/.test(path) ? fieldLabel(formName, path.replace(/\.\d+$/, '')) : undefined);
}
